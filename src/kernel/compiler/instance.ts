import type { Json } from '../../contract/json.ts';
import type { Instance, Stage } from '../model/context.ts';
import type { LawDomain } from '../model/schema.ts';
import { freshVessel, type Vessel } from '../model/vessel.ts';
import { liquidVolatilities, type VesselLaws } from '../model/vessel-laws.ts';
import { hashJson } from '../numerics/hash.ts';
import { clamp, exp } from '../numerics/math.ts';
import { keyedNormal, type NoiseKey } from '../numerics/noise.ts';
import { notedValues } from './schema-walk.ts';
import type { BoundOperation, CompiledWorld, Identities } from './world.ts';

/** A world that is ready to run. */
export interface Scenario extends Instance {
  readonly operations: readonly BoundOperation[];
  readonly initialVessel: Vessel;
}

interface Varying extends LawDomain {
  readonly at: readonly (string | number)[];
  readonly value: number;
}

type Branch = Record<string | number, unknown>;

const varyingLaws = new WeakMap<Stage, Varying[]>();

function varyingIn(stage: Stage): Varying[] {
  const found =
    varyingLaws.get(stage) ??
    notedValues(stage.kind.laws, stage.laws as Json).flatMap(({ at, note, value }) =>
      note.type === 'number' && note.varies && value !== 0 ? [{ ...note, at, value: value as number }] : [],
    );
  varyingLaws.set(stage, found);
  return found;
}

/** Each law has a draw of its own, keyed by its path, so changing one law moves no other. */
function varied(stage: Stage, spread: number, key: NoiseKey): Stage {
  const variant = stage.kind.variant?.(stage.parameters) ?? '';
  const varying = varyingIn(stage);
  if (varying.length === 0) return stage;
  const laws: Branch = JSON.parse(JSON.stringify(stage.laws));
  for (const { at, value, varies = 0, min, max } of varying) {
    const draw = keyedNormal([...key, stage.kind.name, variant, ...at]);
    let branch = laws;
    for (let i = 0; i < at.length - 1; i++) branch = branch[at[i]] as Branch;
    branch[at[at.length - 1]] = clamp(value * exp(varies * spread * draw), min, max);
  }
  return { ...stage, laws };
}

export function instantiate(world: CompiledWorld, seed: number): Scenario {
  const { card, species, operations } = world;
  const { spread, noise_key } = world.laws.instance as { spread: number; noise_key: string };
  const stages = world.stages.map((stage) => varied(stage, spread, ['law', noise_key, card.task.split, seed]));
  const vessel = stages[0].laws as VesselLaws;
  return {
    card,
    species,
    stages,
    operations,
    liquids: liquidVolatilities(vessel),
    channels: world.channels.map((bound) => ({ ...bound, stage: stages[world.stages.indexOf(bound.stage)] })),
    noise: (key) => keyedNormal(['noise', noise_key, seed, ...key]),
    initialVessel: freshVessel(
      species.map(({ id }) => vessel.initial_charge[id]?.mol ?? 0),
      vessel.wall_heat_capacity_J_K,
      Object.fromEntries(stages.map(({ kind }) => [kind.name, kind.initialState])),
    ),
  };
}

/** `conditions` is whatever else shapes a run beside the seed, such as a law that changes in mid-campaign. */
export function identitiesOf(world: CompiledWorld, seed: number, conditions: unknown = null): Identities {
  const scenario = hashJson({ world: world.worldId, split: world.card.task.split, seed, conditions });
  return { contract: world.contractId, world: world.worldId, scenario, unit: hashJson([world.contractId, scenario]) };
}
