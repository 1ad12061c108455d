import { dot } from '../numerics/math.ts';
import { emptyStream, plus, type Stream, soluteStream, solventHeatCapacity, solventVolume } from './stream.ts';
import { molOfRoles, type Species, theoreticalProduct } from './substances.ts';

export const AMBIENT_K = 298.15;
export const ATMOSPHERE_PA = 101_325;
export const CAPACITY_L = 0.1;
/** The vessel of a world that has `components` at its top. */
export const MAIN = 'main';
const FIRST_STIRRING_RPM = 650;
/** Amounts and volumes up to this count as nothing. */
export const TRACE = 5e-7;

/** Cumulative heat into the vessel, by source. Together they equal its sensible heat above ambient. */
export interface HeatLedger {
  readonly jacket_J: number;
  readonly reaction_J: number;
  /** Exchange with the room: negative while the vessel is warm. */
  readonly ambient_J: number;
  /** Phase change: negative for evaporation. */
  readonly latent_J: number;
  readonly electrical_J: number;
  /** Sensible heat that streams took out with them. */
  readonly carried_J: number;
}

/** What each mole of a species adds. */
export interface Molar {
  readonly volume_L: readonly number[];
  readonly cp_J_K: readonly number[];
}

/** What one line is doing. */
export interface LineState {
  /** The pump's setting. */
  readonly flow_mL_min: number;
  /** All the liquid that has gone through it. */
  readonly moved_L: number;
}

/** The rest of a vessel's plant. The vessels here carry none of their own: `model/plant.ts` turns from one to another. */
export interface Rest {
  readonly before: readonly Vessel[];
  readonly after: readonly Vessel[];
  /** By the world's lines. */
  readonly lines: readonly LineState[];
}

export const ALONE: Rest = { before: [], after: [], lines: [] };

/** The physical state of one experiment, seen from one vessel. It is immutable, so a rollback is the old value. */
export interface Vessel {
  readonly name: string;
  readonly rest: Rest;
  /** The liquid being worked, with all that is dissolved in it. */
  readonly batch: Stream;
  /** Solids that lie in the batch. */
  readonly solid: Stream;
  /** Side streams by name, such as `waste`, `vapour` (in a cold trap), `heel` and `filtrate`. They cool to ambient. */
  readonly bench: Readonly<Record<string, Stream>>;
  /** The temperature of the side streams that were set aside since time last passed. */
  readonly bench_K: Readonly<Record<string, number>>;
  /** All that samples have taken away. */
  readonly sampled: Stream;
  /** All that was put in from the stores. */
  readonly charged: Stream;
  /** What was put in, less the samples' share: the basis of yields, which sampling therefore leaves alone. */
  readonly basis: Stream;
  readonly temperature_K: number;
  readonly time_s: number;
  /** Open to the room, as it is from a step that takes off vapour until another step takes time. */
  readonly vented: boolean;
  /** The heat capacity of the empty vessel. */
  readonly wall_J_K: number;
  readonly capacity_L: number;
  readonly molar: Molar;
  /** What was charged less what was sampled, as the actions state it. No law enters, so a precondition may ask. */
  readonly nominal_L: number;
  readonly stirring_rpm: number;
  /** The highest temperature and volume while time passed in the last action. */
  readonly peak_K: number;
  readonly peak_L: number;
  /** When an overflow halted it, if one did. Validation turns every such vessel away. */
  readonly halted_s: number | undefined;
  readonly heat: HeatLedger;
  /** The part of `carried_J` that came from other batches, less what went to them. Over a plant it is zero. */
  readonly piped_J: number;
  /** Material choices that hold for the rest of the experiment, by field name. */
  readonly locks: Readonly<Record<string, number>>;
  /** How often each operation, and each fact that operations provide, has committed. */
  readonly counts: Readonly<Record<string, number>>;
  /** The state that each kind owns, by kind. */
  readonly stages: Readonly<Record<string, unknown>>;
}

export function freshVessel(
  species: readonly Species[],
  initial_mol: readonly number[],
  wall_J_K: number,
  stages: Vessel['stages'],
): Vessel {
  const empty = emptyStream(initial_mol.length);
  const charge = soluteStream(initial_mol);
  return {
    name: MAIN,
    rest: ALONE,
    batch: charge,
    solid: empty,
    bench: {},
    bench_K: {},
    sampled: empty,
    charged: charge,
    basis: charge,
    temperature_K: AMBIENT_K,
    time_s: 0,
    vented: false,
    wall_J_K,
    capacity_L: CAPACITY_L,
    molar: {
      volume_L: species.map(({ volume_L_mol = 0 }) => volume_L_mol),
      cp_J_K: species.map(({ cp_J_molK = 0 }) => cp_J_molK),
    },
    nominal_L: 0,
    stirring_rpm: FIRST_STIRRING_RPM,
    peak_K: 0,
    peak_L: 0,
    halted_s: undefined,
    heat: { jacket_J: 0, reaction_J: 0, ambient_J: 0, latent_J: 0, electrical_J: 0, carried_J: 0 },
    piped_J: 0,
    locks: {},
    counts: {},
    stages,
  };
}

/**
 * The vessel with these fields changed. Each spread would give it a shape of its own, and the engine reads an object
 * of many shapes several times more slowly.
 */
export function vesselWith(vessel: Vessel, change: Partial<Vessel>): Vessel {
  const copy: Vessel = {
    name: vessel.name,
    rest: vessel.rest,
    batch: vessel.batch,
    solid: vessel.solid,
    bench: vessel.bench,
    bench_K: vessel.bench_K,
    sampled: vessel.sampled,
    charged: vessel.charged,
    basis: vessel.basis,
    temperature_K: vessel.temperature_K,
    time_s: vessel.time_s,
    vented: vessel.vented,
    wall_J_K: vessel.wall_J_K,
    capacity_L: vessel.capacity_L,
    molar: vessel.molar,
    nominal_L: vessel.nominal_L,
    stirring_rpm: vessel.stirring_rpm,
    peak_K: vessel.peak_K,
    peak_L: vessel.peak_L,
    halted_s: vessel.halted_s,
    heat: vessel.heat,
    piped_J: vessel.piped_J,
    locks: vessel.locks,
    counts: vessel.counts,
    stages: vessel.stages,
  };
  return Object.assign(copy, change);
}

export function hasDone(vessel: Vessel, fact: string): boolean {
  return Object.hasOwn(vessel.counts, fact);
}

/** Batch, solids and side streams together. */
export function onBench(vessel: Vessel): Stream {
  let total = plus(vessel.batch, vessel.solid);
  for (const name in vessel.bench) total = plus(total, vessel.bench[name]);
  return total;
}

/** All liquid on the bench. It follows from the actions alone, so preconditions on it reveal no law. */
export function liquidOnBench(vessel: Vessel): number {
  return solventVolume(vessel.basis) + vessel.nominal_L;
}

/** V = Σ n·M/ρ of a stream, by default the batch. */
export function volumeIn({ molar, batch }: Vessel, stream: Stream = batch): number {
  return solventVolume(stream) + dot(molar.volume_L, stream.mol);
}

export function heatCapacityIn({ molar }: Vessel, stream: Stream): number {
  return solventHeatCapacity(stream) + dot(molar.cp_J_K, stream.mol);
}

export function heatCapacity(vessel: Vessel): number {
  return vessel.wall_J_K + heatCapacityIn(vessel, vessel.batch) + heatCapacityIn(vessel, vessel.solid);
}

/**
 * What was fed, and what has become of it: the two sides of a conversion or a recovery. Material goes from vessel to
 * vessel, so in a plant of several they are the whole plant's, and its samples count as what they were when taken.
 * `holders` narrows `held` to some of the plant's vessels.
 */
export function accountOf(
  vessel: Vessel,
  holders?: readonly Vessel[],
): { readonly fed: Stream; readonly held: Stream } {
  const all = [...vessel.rest.before, vessel, ...vessel.rest.after];
  if (all.length === 1) return { fed: vessel.basis, held: onBench(vessel) };
  return {
    fed: all.map(({ charged }) => charged).reduce(plus),
    held: (holders ?? all).map((one) => plus(onBench(one), one.sampled)).reduce(plus),
  };
}

/** The denominator of recoveries: the larger of what the reactant fed could give and the product that there is. */
export function productBasis(species: readonly Species[], vessel: Vessel): number {
  const { fed, held } = accountOf(vessel);
  return Math.max(theoreticalProduct(species, fed.mol), molOfRoles(species, held.mol, 'product'));
}
