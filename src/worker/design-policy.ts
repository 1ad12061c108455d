import type { Action } from '../contract/action.ts';
import { type JsonObject, withValueAt } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { parseSource } from '../formats/source.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import { mostIn, timePolicy } from '../kernel/compiler/time-policy.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { runActions } from '../study/run.ts';

/** The protocol is timed by running it, which the limits that are about to be replaced must not hinder. */
function withoutTimeLimits(text: string): CompiledWorld | undefined {
  const source = parseSource(text);
  if (!source.ok) return undefined;
  const unlimited = withValueAt(source.value, ['task', 'resources', 'process_time_policy'], undefined);
  const compilation = compileWorld(withValueAt(unlimited, ['task', 'resources', 'time_s'], undefined));
  return compilation.accepted ? compilation.world : undefined;
}

/** The steps that commit, in the card's order of operations, each with the whole seconds that it took. */
function commitsOf(world: CompiledWorld, protocol: string): Action[] {
  const run = runActions(world, world.protocols[protocol] ?? [], { seed: world.card.task.seeds[0] });
  const commits = run.records
    .map((record) => record.environment_outcome)
    .filter((step) => step.transaction_status === 'committed');
  return world.card.operations.flatMap(({ name, fields }) =>
    commits
      .filter(({ operation }) => operation === name)
      .map(({ receipt }) => ({
        operation: name,
        ['duration_s' in fields ? 'duration_s' : 'implicit_s']: Math.ceil(receipt.charged.time_s - 1e-6) + 0,
      })),
  );
}

/** A policy that admits a saved protocol, with `repeats` more uses of each timed operation at its longest. */
export function deriveTimePolicy(text: string, protocol: string, repeats: number): Result<JsonObject> {
  const world = withoutTimeLimits(text);
  if (!world) return fail('The protocol is timed by running it, so mend the errors under Problems first.');
  const commits = commitsOf(world, protocol);
  if (commits.length === 0) return fail(`No action of "${protocol}" commits, so there is nothing to time.`);
  const timed = commits.filter((step) => 'duration_s' in step);
  return ok(
    timePolicy({
      policy_id: `${world.card.task.id}-${protocol}`,
      pattern_id: world.card.task.components.map(({ kind }) => kind).join('-'),
      workflows: [commits],
      implicit_s: mostIn([commits], (uses) =>
        uses.reduce((most, use) => Math.max(most, Number(use.implicit_s ?? 0)), 0),
      ),
      repeats: Object.fromEntries(timed.map(({ operation }) => [operation, repeats])),
    }),
  );
}
