import type { Json } from '../../contract/json.ts';
import type { Edition, Identities, Seeds } from '../editions/edition.ts';
import type { Instance, Matter, Stage } from '../model/context.ts';
import { plantOf } from '../model/plant.ts';
import type { LawDomain } from '../model/schema.ts';
import { freshVessel, MAIN, type Vessel, vesselWith } from '../model/vessel.ts';
import { liquidVolatilities, type VesselLaws } from '../model/vessel-laws.ts';
import { clamp, exp } from '../numerics/math.ts';
import { type KeyEnd, keyEnd, normalsUnder } from '../numerics/noise.ts';
import { notedValues } from './schema-walk.ts';
import type { BoundOperation, CompiledVessel, CompiledWorld } from './world.ts';

/** A world that is ready to run. */
export interface Scenario extends Instance {
  readonly edition: Edition;
  readonly operations: readonly BoundOperation[];
  readonly initialVessel: Vessel;
}

interface Varying extends Pick<LawDomain, 'min' | 'max'> {
  readonly varies: number;
  readonly initial: boolean;
  readonly at: readonly (string | number)[];
  readonly value: number;
  /** Its own part of the key of its draw. */
  readonly key: KeyEnd;
}

type Branch = Record<string | number, unknown>;

const varyingLaws = new WeakMap<Stage, Varying[]>();

export function varyingIn(stage: Stage, covered: Json): Varying[] {
  const known = varyingLaws.get(stage);
  if (known) return known;
  const { kind, parameters } = stage;
  const found = notedValues(kind.laws, covered).flatMap(({ at, note, value }): Varying[] => {
    if (note.type !== 'number' || !note.varies || value === 0) return [];
    const { min, max, varies, initial = false } = note;
    const key = keyEnd([kind.name, kind.variant?.(parameters) ?? '', ...at]);
    return [{ min, max, varies, initial, at, value: value as number, key }];
  });
  varyingLaws.set(stage, found);
  return found;
}

/** A copy of only the branches on the way to `at`. Those that are no longer the world's own are copies already. */
function ownBranch(laws: Branch, shared: Branch, at: Varying['at']): Branch {
  let [branch, original] = [laws, shared];
  for (let i = 0; i < at.length - 1; i++) {
    original = original[at[i]] as Branch;
    if (branch[at[i]] === original) branch[at[i]] = Object.assign(Array.isArray(original) ? [] : {}, original);
    branch = branch[at[i]] as Branch;
  }
  return branch;
}

function withLaws({ kind, parameters, links }: Stage, laws: unknown): Stage {
  return { kind, parameters, laws, links };
}

type Draws = Readonly<Record<'initial_state' | 'dynamics', (key: KeyEnd) => number>>;

/** Each law has a draw of its own, keyed by its path, so changing one law moves no other. */
function varied(stage: Stage, covered: Json, spread: number, draws: Draws): Stage {
  const varying = varyingIn(stage, covered);
  if (varying.length === 0) return stage;
  const laws: Branch = Object.assign({}, stage.laws as Branch);
  for (const { at, value, varies, initial, min, max, key } of varying) {
    const draw = initial ? draws.initial_state(key) : draws.dynamics(key);
    const branch = ownBranch(laws, stage.laws as Branch, at);
    branch[at[at.length - 1]] = clamp(value * exp(varies * spread * draw), min, max);
  }
  return withLaws(stage, laws);
}

function matterOf(stages: readonly Stage[], species: Instance['species']): Matter {
  const matter: Matter = { species, nrtl: { b_K: [], alpha: [] }, bottles: new Map() };
  for (const stage of stages) Object.assign(matter, stage.kind.matter?.(stage, species, matter));
  return matter;
}

function initialVessel({ name, capacity_L }: CompiledVessel, { species, stages }: Instance): Vessel {
  const { initial_charge, wall_heat_capacity_J_K } = stages[0].laws as VesselLaws;
  const fresh = freshVessel(
    species,
    species.map(({ id }) => initial_charge[id]?.mol ?? 0),
    wall_heat_capacity_J_K,
    Object.fromEntries(stages.map(({ kind }) => [kind.name, kind.initialState])),
  );
  return vesselWith(fresh, { name, capacity_L });
}

/** False for a world that starts the same on every seed. */
export function drawsInitialState({ vessels, laws: shared }: CompiledWorld): boolean {
  return vessels.some(({ stages, laws }) =>
    stages.some((stage) =>
      varyingIn(stage, laws[stage.kind.name] ?? shared[stage.kind.name]).some((law) => law.initial),
    ),
  );
}

export function seedsOf(seed: number, apart: Partial<Seeds> = {}): Seeds {
  const { initial_state = seed, dynamics = seed, observation = seed } = apart;
  return { initial_state, dynamics, observation };
}

/** A seed varies a law by the same factor in every vessel. The scenario is that of the vessel which is assayed. */
export function instantiate(world: CompiledWorld, seed: number, apart?: Partial<Seeds>): Scenario {
  const seeds = seedsOf(seed, apart);
  const { edition, card, species, operations, lines } = world;
  const { spread, noise_key } = world.laws.instance as { spread: number; noise_key: string };
  const drawsOf = (part: number): Draws['dynamics'] => normalsUnder(['law', noise_key, card.task.split, part]);
  const draws = { initial_state: drawsOf(seeds.initial_state), dynamics: drawsOf(seeds.dynamics) };
  const shared = world.stages.map((stage) => varied(stage, world.laws[stage.kind.name], spread, draws));
  const inVessel = (stage: Stage, { laws }: CompiledVessel): Stage => {
    const common = shared[world.stages.findIndex((entry) => entry.laws === stage.laws && entry.kind === stage.kind)];
    return common ? withLaws(stage, common.laws) : varied(stage, laws[stage.kind.name], spread, draws);
  };
  const matter = matterOf(shared, species);
  const vessels = new Map<string, Instance>();
  const fresh = world.vessels.map((vessel) => {
    const stages = vessel.stages.map((stage) => inVessel(stage, vessel));
    const place = vessel.name === MAIN ? [] : [vessel.name];
    const noise = normalsUnder(['noise', noise_key, seeds.observation, ...place]);
    const instance: Instance = {
      card,
      pressure: edition.physics.pressure,
      hazard: edition.physics.hazard,
      species: matter.species,
      nrtl: matter.nrtl,
      bottles: matter.bottles,
      instruments: world.instruments,
      vesselName: vessel.name,
      plant: { vessels, lines },
      stages,
      liquids: liquidVolatilities(stages[0].laws as VesselLaws),
      channels: vessel.channels.map(({ channel, stage, instruments }) => ({
        channel,
        stage: stages[vessel.stages.indexOf(stage)],
        instruments,
      })),
      noise: (draw) => noise(keyEnd(draw)),
    };
    vessels.set(vessel.name, instance);
    return initialVessel(vessel, instance);
  });
  const idle = lines.map(() => ({ flow_mL_min: 0, moved_L: 0 }));
  const assayed = vessels.get(world.assayVessel) as Instance;
  return { edition, operations, initialVessel: plantOf(fresh, idle, world.assayVessel), ...assayed };
}

/** Those of a run with no law change and no altered feedback. */
export function identitiesOf(world: CompiledWorld, seed: number): Identities {
  return world.edition.identities(world, { seed, interventions: [], feedback: null });
}
