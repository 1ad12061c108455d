// A batch for a plot. It is worked by the operations of a run, with none of a run's limits.
import type { JsonObject } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import { instantiate, type Scenario } from '../kernel/compiler/instance.ts';
import { type Context, lookingAt, neighbour, type Surroundings } from '../kernel/model/context.ts';
import { bringTo } from '../kernel/model/handling.ts';
import { solventVolume } from '../kernel/model/stream.ts';
import { equilibrated, passTime } from '../kernel/model/time.ts';
import { TRACE, volumeIn } from '../kernel/model/vessel.ts';
import { dot } from '../kernel/numerics/math.ts';

export interface Course {
  readonly times_s: readonly number[];
  readonly c_mol_L: Readonly<Record<string, readonly number[]>>;
  /** Reactants that are left out, since they are in large excess. */
  readonly excess?: readonly string[];
}

export type Rows = readonly { readonly time_s: number; readonly c_mol_L: readonly number[] }[];
export type Step = readonly [operation: string, args: Record<string, number>];

/** It has a plain task, and no wires but the default ones. */
export function instanceOf(document: JsonObject, seed: number): Result<Scenario> {
  const kept = ['schema_version', 'world_split', 'components', 'capacity_L', 'shelf', 'laws'].filter(
    (key) => document[key],
  );
  const world = { composition_id: 'plot', task: {}, ...Object.fromEntries(kept.map((key) => [key, document[key]])) };
  const compilation = compileWorld(world);
  if (compilation.accepted) return ok(instantiate(compilation.world, seed));
  return fail(`${compilation.diagnostics[0].path}: ${compilation.diagnostics[0].message}`);
}

export function operate(world: Scenario, around: Surroundings, [name, args]: Step): Result<Surroundings> {
  const bound = world.operations.find(({ operation }) => operation.name === name);
  if (!bound) return fail(`This world has no operation ${name}.`);
  const effect = bound.operation.apply(neighbour(around, bound.owner), args);
  if (!effect.ok) return effect;
  const locks = Object.fromEntries((bound.operation.locks ?? []).map((field) => [field, args[field]]));
  const { vessel } = effect.value;
  return ok({
    ...around,
    vessel: equilibrated({ ...around, vessel: { ...vessel, locks: { ...vessel.locks, ...locks } } }),
  });
}

/** From an empty vessel. */
export function operateAll(world: Scenario, steps: readonly Step[]): Result<Surroundings> {
  return steps.reduce(
    (around, step) => (around.ok ? operate(world, around.value, step) : around),
    ok({ world, vessel: world.initialVessel, experiment: 0, trace: undefined }) as Result<Surroundings>,
  );
}

export function heldAt(context: Context, temperature_K: number, duration_s: number): Result<unknown> {
  const warm = lookingAt(context, bringTo(context.vessel, temperature_K, 'jacket_J'));
  return passTime(warm, duration_s, { temperatureAt: () => temperature_K });
}

/** The concentrations of what is dissolved, while `pass` lets time pass. */
export function traced(start: Surroundings, pass: (around: Surroundings) => Result<unknown>): Result<Rows> {
  const { vessel } = start;
  if (volumeIn(vessel) <= TRACE) return fail('There is no liquid for it to react in.');
  if (volumeIn(vessel) > vessel.capacity_L) return fail(`The vessel holds only ${1000 * vessel.capacity_L} mL.`);
  const rows: Rows[number][] = [];
  const passed = pass({
    ...start,
    trace({ time_s, mol, solid_mol }) {
      const dissolved = mol.map((n, i) => n - (solid_mol?.[i] ?? 0));
      const volume_L = solventVolume(vessel.batch) + dot(vessel.molar.volume_L, dissolved);
      rows.push({ time_s, c_mol_L: dissolved.map((n) => n / volume_L) });
    },
  });
  return passed.ok ? ok(rows) : passed;
}

export function courseFrom({ species }: Scenario, rows: Rows): Course {
  return {
    times_s: rows.map(({ time_s }) => time_s),
    c_mol_L: Object.fromEntries(species.map(({ id }, i) => [id, rows.map(({ c_mol_L }) => c_mol_L[i])])),
  };
}
