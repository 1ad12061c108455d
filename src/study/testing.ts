// Shorthand for tests.
import type { JsonObject } from '../contract/json.ts';
import type { Observation, TransactionStatus } from '../contract/reply.ts';
import { bundledDocument } from '../formats/bundled.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import { type Diagnostic, isNotice } from '../kernel/compiler/diagnostics.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { WORLD_VERSION } from '../kernel/editions/world-1/versions.ts';
import { WORLD_2 } from '../kernel/editions/world-2/edition.ts';
import type { ComponentKind } from '../kernel/model/kind.ts';
import type { Vessel } from '../kernel/model/vessel.ts';
import { type Run, runActions } from './run.ts';

export function documentOf(id: string): JsonObject {
  const bundled = bundledDocument(id);
  if (!bundled) throw new Error(`No world is bundled as ${id}.`);
  return bundled;
}

export function compiled(world: string | object, kinds?: readonly ComponentKind[]): CompiledWorld {
  const compilation = compileWorld(typeof world === 'string' ? documentOf(world) : world, kinds);
  if (compilation.accepted) return compilation.world;
  throw new Error(
    compilation.diagnostics.map(({ code, path, message }) => `${code} at ${path}: ${message}`).join('\n'),
  );
}

/** Its warnings, but for the notices. */
export function warningsOf(document: unknown): Diagnostic[] {
  return compileWorld(document).warnings.filter((warning) => !isNotice(warning));
}

/** A world document of these components, each a kind's name or a whole entry. */
export function worldOf(components: readonly (string | object)[], sections: object = {}): JsonObject {
  const entries = components.map((entry) => (typeof entry === 'string' ? { kind: entry } : entry));
  return {
    schema_version: WORLD_VERSION,
    composition_id: 'test',
    components: entries,
    task: {},
    ...sections,
  } as JsonObject;
}

/** The same in world 2. Its laws are as written, unless `sections` gives them a spread. */
export function realWorldOf(
  components: readonly (string | object)[],
  sections: { readonly laws?: object; readonly [section: string]: unknown } = {},
): JsonObject {
  const laws = { instance: { spread: 0 }, ...sections.laws };
  return worldOf(components, { schema_version: WORLD_2.version, ...sections, laws });
}

export const ISOMERS = { A: { formula: 'C4H8', role: 'reactant' }, P: { formula: 'C4H8', role: 'product' } };

/** One step in a bath, with a bottle `feed` of 0.5 mol/L of A in water. */
export function oneStep(step: object, substances: object = {}): JsonObject {
  return realWorldOf(['reaction', 'observation'], {
    shelf: { feed: { solvent: 'water', solutes: { A: 0.5 } } },
    laws: {
      substances: { ...ISOMERS, ...substances },
      reaction: { reactions: { main: { equation: 'A => P', ...step } } },
    },
  });
}

/** Wires from text such as `thermal.heat > reaction.heat`. */
export function wires(...pairs: string[]): JsonObject[] {
  return pairs.map((pair) => ({ from: pair.split(' > ')[0], to: pair.split(' > ')[1] }));
}

export interface Played {
  readonly run: Run;
  readonly statuses: readonly TransactionStatus[];
  /** After the last step. */
  readonly vessel: Vessel;
  readonly observation: Observation;
  /** The true values behind the last measurement. */
  readonly truth: Readonly<Record<string, number>>;
}

export function play(world: string | object, actions: readonly unknown[], seed = 0): Played {
  const ready = typeof world === 'object' && 'worldId' in world ? (world as CompiledWorld) : compiled(world);
  const run = runActions(ready, actions, { seed });
  const outcomes = run.records.map((record) => record.environment_outcome);
  const readings = outcomes.filter((outcome) => outcome.readings).at(-1)?.readings ?? {};
  return {
    run,
    statuses: outcomes.map((outcome) => outcome.transaction_status),
    vessel: run.inspect(outcomes.length).after,
    observation: outcomes[outcomes.length - 1].observation,
    truth: Object.fromEntries(Object.entries(readings).map(([channel, { true_value }]) => [channel, true_value])),
  };
}
