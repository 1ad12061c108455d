// Takes the independent physics cases through the kinds' own operations.
import { fail, ok, type Result } from '../../contract/result.ts';
import { contextOf, type Instance, type Stage, type Surroundings } from './context.ts';
import type { ComponentKind } from './kind.ts';
import type { Nrtl } from './nrtl.ts';
import type { Args } from './operation.ts';
import type { Species } from './substances.ts';
import { equilibrated } from './time.ts';
import { freshVessel, MAIN, type Vessel } from './vessel.ts';

/** Maps a case's input onto what an operation runs, and the result onto the expected fields. `undefined`: not its case. */
export type OracleDriver = (input: never) => Result<object> | undefined;

/** An `oracles.ts` exports these as `models`, by the cases' model names. A case must hold in every driver of its name. */
export type OracleModels = Readonly<Record<string, OracleDriver | readonly OracleDriver[]>>;

/** A wall that no heat of a case can warm. */
export const THERMOSTAT_J_K = 1e15;

/** It has no mass, volume or heat capacity unless it is given them. */
export function substance(id: string, given: Partial<Species> = {}): Species {
  return {
    id,
    role: 'spectator',
    elements: { C: 1 },
    charge: 0,
    molarMass_kg_mol: 0,
    feedRatio: 0,
    initial_mol: 0,
    ...given,
  };
}

/** Its moles are litres. */
export const SOLVENT = substance('(solvent)', { volume_L_mol: 1 });

export function idealMixing(species: readonly unknown[]): Nrtl {
  const zeros = species.map(() => species.map(() => 0));
  return { b_K: zeros, alpha: zeros };
}

export interface Rig {
  readonly species: readonly Species[];
  readonly mol: readonly number[];
  /** Each kind with its laws. They are not checked, since a case need not keep to a world's ranges or have formulas. */
  readonly stages: readonly (readonly [kind: ComponentKind, laws: unknown, state?: unknown])[];
  readonly nrtl?: Nrtl;
  readonly vessel?: Partial<Vessel>;
}

/** One vessel of any size, with no wires, no task and no instruments. */
export function assembled({ species, mol, stages: placed, nrtl = idealMixing(species), vessel }: Rig): Surroundings {
  const kinds = placed.map(([kind]) => kind);
  const stages = placed.map(([kind, laws]): Stage => {
    const inputs = Object.fromEntries(kind.inputs.map(({ name }) => [name, []]));
    const feeds = kinds.slice(kinds.indexOf(kind) + 1).map(({ name }) => name);
    return { kind, laws, parameters: {}, links: { inputs, feeds, upstream: [], kinds } };
  });
  const vessels = new Map<string, Instance>();
  const physical: Partial<Instance> = { vesselName: MAIN, plant: { vessels, lines: [] }, species, nrtl, stages };
  const world = physical as Instance;
  vessels.set(MAIN, world);
  const states = Object.fromEntries(placed.map(([kind, , state = kind.initialState]) => [kind.name, state]));
  const fresh = { ...freshVessel(species, mol, THERMOSTAT_J_K, states), capacity_L: Number.MAX_VALUE, ...vessel };
  return withVessel({ world, vessel: fresh, experiment: 0, trace: undefined }, fresh);
}

/** As the candidate gate leaves a vessel. */
export function withVessel(around: Surroundings, vessel: Vessel): Surroundings {
  return { ...around, vessel: equilibrated({ ...around, vessel }) };
}

export type Step = readonly [operation: string, args?: Args];

/** The rig after each operation in turn. */
export function performed(start: Surroundings, steps: readonly Step[]): Result<Surroundings[]> {
  const course: Surroundings[] = [];
  for (const [name, args = {}] of steps) {
    const around = course.at(-1) ?? start;
    const stage = around.world.stages.find(({ kind }) => kind.operations.some((one) => one.name === name));
    const effect = stage?.kind.operations.find((one) => one.name === name)?.apply(contextOf(stage, around), args);
    if (!effect?.ok) return effect ?? fail(`No stage has the operation ${name}.`);
    course.push(withVessel(around, effect.value.vessel));
  }
  return ok(course);
}

/** The vessel after each of these steps, every one taken from the start. */
export function eachFrom(start: Surroundings, steps: readonly Step[]): Result<Vessel[]> {
  const vessels: Vessel[] = [];
  for (const step of steps) {
    const course = performed(start, [step]);
    if (!course.ok) return course;
    vessels.push(course.value[0].vessel);
  }
  return ok(vessels);
}
