import { type JsonObject, withValueAt } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { parseSource } from '../formats/source.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import { POLICY_VERSION } from '../kernel/compiler/sections.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { sum } from '../kernel/numerics/math.ts';
import { runActions } from '../study/run.ts';

/** How a protocol used one operation. */
interface Use {
  readonly name: string;
  /** It has a duration field. Any other takes the time that its model gives. */
  readonly timed: boolean;
  readonly times_s: readonly number[];
}

/** The protocol is timed by running it, which the limits that are about to be replaced must not hinder. */
function withoutTimeLimits(text: string): CompiledWorld | undefined {
  const source = parseSource(text);
  if (!source.ok) return undefined;
  const unlimited = withValueAt(source.value, ['task', 'resources', 'process_time_policy'], undefined);
  const compilation = compileWorld(withValueAt(unlimited, ['task', 'resources', 'time_s'], undefined));
  return compilation.accepted ? compilation.world : undefined;
}

function usesOf(world: CompiledWorld, protocol: string): Use[] {
  const run = runActions(world, world.protocols[protocol] ?? [], { seed: world.card.task.seeds[0] });
  const commits = run.records
    .map((record) => record.environment_outcome)
    .filter((step) => step.transaction_status === 'committed');
  return world.card.operations
    .map(({ name, fields }) => ({
      name,
      timed: 'duration_s' in fields,
      times_s: commits
        .filter(({ operation }) => operation === name)
        .map(({ receipt }) => Math.ceil(receipt.charged.time_s - 1e-6) + 0),
    }))
    .filter(({ times_s }) => times_s.length > 0);
}

function byName(uses: readonly Use[], figure: (use: Use) => number): JsonObject {
  return Object.fromEntries(uses.map((use) => [use.name, figure(use)]));
}

function longest_s({ times_s }: Use): number {
  return times_s.reduce((most, time_s) => Math.max(most, time_s));
}

/** A policy that admits a saved protocol, with `repeats` more uses of each timed operation at its longest. */
export function deriveTimePolicy(text: string, protocol: string, repeats: number): Result<JsonObject> {
  const world = withoutTimeLimits(text);
  if (!world) return fail('The protocol is timed by running it, so mend the errors under Problems first.');
  const uses = usesOf(world, protocol);
  if (uses.length === 0) return fail(`No action of "${protocol}" commits, so there is nothing to time.`);
  const timed = uses.filter((use) => use.timed);
  const implicit = uses.filter((use) => !use.timed && longest_s(use) > 0);
  const timed_s = sum(timed.flatMap(({ times_s }) => times_s));
  const reserve_s = sum(implicit.map((use) => use.times_s.length * longest_s(use)));
  const repeat_s = repeats * sum(timed.map(longest_s));
  return ok({
    schema_version: POLICY_VERSION,
    policy_id: `${world.card.task.id}-${protocol}`,
    pattern_id: world.card.task.components.map(({ kind }) => kind).join('-'),
    timed_stage_max_s: timed_s,
    implicit_stage_reserve_s: reserve_s,
    required_stage_max_s: timed_s + reserve_s,
    repeat_allowance_s: repeat_s,
    process_time_limit_s: timed_s + reserve_s + repeat_s,
    implicit_operation_allowance_s: byName(implicit, longest_s),
    required_operation_counts: byName(uses, (use) => use.times_s.length),
    additional_repeat_limits: byName(timed, () => repeats),
    operation_repeat_limits: byName(uses, (use) => use.times_s.length + (use.timed ? repeats : 0)),
    operation_reference_max_s: byName([...timed, ...implicit], longest_s),
  });
}
