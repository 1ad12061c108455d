import { type PhaseParameters, parterOf } from '../../../components/phase/declared.ts';
import { equilibriumShare } from '../../../components/phase/partition.ts';
import { liquidSplit } from '../../../components/phase/split.ts';
import { type Context, isWired, lookingAt, neighbour, type Surroundings, withState } from '../../../model/context.ts';
import { bringTo, charge } from '../../../model/handling.ts';
import type { Layer, Layering, Layers } from '../../../model/layers/layer.ts';
import { emptyStream, minus, type Stream, solventVolume } from '../../../model/stream.ts';
import { LIQUID_PROPERTIES, LIQUIDS } from '../../../model/substances.ts';
import { AMBIENT_K, type Vessel } from '../../../model/vessel.ts';
import { exp, GAS_CONSTANT_J_MOL_K, ln, ratio, sum } from '../../../numerics/math.ts';
import { nrtlOf, ORGANIC_SOLVENTS, type PhaseLaws } from './laws.ts';

export const BRINE = LIQUIDS.indexOf('brine');
const WATER = LIQUIDS.indexOf('water');

/** How the solvents split at one composition and temperature. */
interface SolventSplit {
  readonly z: readonly number[];
  readonly temperature_K: number;
  /** The share of each liquid that is in the organic layer. `null`: they form one phase. */
  readonly organic: readonly number[] | null;
}

/** It holds shares and no amounts, so samples and reactions leave it valid. */
export interface PhaseState {
  readonly split: SolventSplit | null;
  /** The share of each solute that is in the organic layer. `null`: both layers have the batch's concentration. */
  readonly solutes: readonly number[] | null;
  /** The layer that was last drawn off and kept. */
  readonly kept: Layer | null;
  /** The batch is that layer still, droplets and all. */
  readonly drawn: boolean;
  readonly settled: boolean;
}

export type PhaseContext = Context<PhaseParameters, PhaseLaws, PhaseState>;

export function phaseOf(around: Surroundings): PhaseContext {
  return neighbour(around, 'phase');
}

export function updated(phase: PhaseContext, change: Partial<PhaseState>): PhaseContext {
  return lookingAt(phase, withState(phase, phase.vessel, { ...phase.state, ...change }));
}

function workingTemperature(phase: PhaseContext): number {
  return isWired(phase, 'heat') ? phase.vessel.temperature_K : AMBIENT_K;
}

/** The vessel as the stage works on it: without a heat wire it has cooled to the room. */
export function tempered(phase: PhaseContext): Vessel {
  return isWired(phase, 'heat') ? phase.vessel : bringTo(phase.vessel, AMBIENT_K, 'ambient_J');
}

/** The water and the brine of a stream. */
export function waterOf({ mol, liquid_mol }: Stream): Stream {
  return { mol: mol.map(() => 0), liquid_mol: liquid_mol.map((n, i) => (i === WATER || i === BRINE ? n : 0)) };
}

export function densityOf(stream: Stream): number {
  const mass_kg = sum(stream.liquid_mol.map((n, i) => n * LIQUID_PROPERTIES[i].molarMass_kg_mol));
  return 1000 * ratio(mass_kg, solventVolume(stream));
}

/** The split is costly, so the one in the state stands until the liquids or their temperature change. */
function solventSplit(phase: PhaseContext): SolventSplit {
  const { liquid_mol } = phase.vessel.batch;
  const total_mol = sum(liquid_mol);
  const z = liquid_mol.map((n) => ratio(n, total_mol));
  const temperature_K = workingTemperature(phase);
  const known = phase.state.split;
  if (known?.temperature_K === temperature_K && known.z.every((share, i) => Math.abs(share - z[i]) < 1e-12)) {
    return known;
  }
  const { phases } = liquidSplit(nrtlOf(phase.laws), temperature_K, z);
  if (phases.length < 2) return { z, temperature_K, organic: null };
  const [first, second] = phases.map(({ x }) => x[WATER] + x[BRINE]);
  const { x, fraction } = phases[first < second ? 0 : 1];
  return { z, temperature_K, organic: z.map((share, i) => Math.min(1, ratio(fraction * x[i], share))) };
}

/** Each solute's K: ln K is averaged over the organic solvents by volume, and follows van 't Hoff. */
function partitionCoefficients(phase: PhaseContext, organic: Stream): number[] {
  const volumes_L = ORGANIC_SOLVENTS.map((name) => {
    const i = LIQUIDS.indexOf(name);
    return organic.liquid_mol[i] * LIQUID_PROPERTIES[i].molarVolume_L_mol;
  });
  const [ethanol, acetonitrile, toluene] = volumes_L.map((volume_L) => ratio(volume_L, sum(volumes_L)));
  const warmth = (1 / AMBIENT_K - 1 / workingTemperature(phase)) / GAS_CONSTANT_J_MOL_K;
  return phase.world.species.map(({ id }) => {
    const row = phase.laws.solutes[id];
    if (!row) return 1;
    const lnK = ethanol * ln(row.K_ethanol) + acetonitrile * ln(row.K_acetonitrile) + toluene * ln(row.K_toluene);
    return exp(lnK + row.dH_transfer_J_mol * warmth);
  });
}

/** The share of each solute that the liquids of `organic` hold at equilibrium with the rest of the batch. */
export function equilibriumShares(phase: PhaseContext, organic: Stream): number[] {
  const organic_L = solventVolume(organic);
  const aqueous_L = Math.max(0, solventVolume(phase.vessel.batch) - organic_L);
  const contact = { organic_L, aqueous_L, partition_exponent: phase.laws.partition_exponent };
  return partitionCoefficients(phase, organic).map((K) => equilibriumShare(K, contact));
}

function organicLiquids({ batch }: Vessel, shares: readonly number[]): Stream {
  return { mol: batch.mol.map(() => 0), liquid_mol: batch.liquid_mol.map((n, i) => n * shares[i]) };
}

/** Where no separation stage models the contact, the layers are taken at equilibrium. */
function soluteShares(phase: PhaseContext, liquids: Stream): readonly number[] {
  if (!parterOf(phase)) return equilibriumShares(phase, liquids);
  const byVolume = ratio(solventVolume(liquids), solventVolume(phase.vessel.batch));
  return phase.state.solutes ?? liquids.mol.map(() => byVolume);
}

/** A solvent that has never met a second liquid is in neither layer. */
function oneLayer({ vessel: { batch }, state }: PhaseContext): Layers {
  const watery = solventVolume(waterOf(batch)) > solventVolume(batch) / 2;
  const layer = watery && !state.drawn ? 'aqueous' : state.kept;
  const none = emptyStream(batch.mol.length);
  return { aqueous: layer === 'aqueous' ? batch : none, organic: layer === 'organic' ? batch : none, split: false };
}

function divide(phase: PhaseContext): Layers {
  const shares = phase.state.drawn ? null : solventSplit(phase).organic;
  if (!shares) return oneLayer(phase);
  const { batch } = phase.vessel;
  const liquids = organicLiquids(phase.vessel, shares);
  const organic = { ...liquids, mol: soluteShares(phase, liquids).map((share, i) => share * batch.mol[i]) };
  return { organic, aqueous: minus(batch, organic), split: true };
}

// One measurement reads several channels of the same vessel.
const divided = new WeakMap<Vessel, { readonly laws: PhaseLaws; readonly layers: Layers }>();

export function layersOf(phase: PhaseContext): Layers {
  const known = divided.get(phase.vessel);
  if (known?.laws === phase.laws) return known.layers;
  const layers = divide(phase);
  divided.set(phase.vessel, { laws: phase.laws, layers });
  return layers;
}

/** Brings the state up to date with the liquids that are now in the batch. */
export function resplit(phase: PhaseContext): PhaseContext {
  const split = solventSplit(phase);
  return updated(phase, { split, drawn: false, solutes: split.organic ? phase.state.solutes : null });
}

export function pour(phase: PhaseContext, liquid: Stream): PhaseContext {
  const filled = lookingAt(phase, charge(tempered(phase), liquid));
  return updated(resplit(filled), { settled: false });
}

/** The evaluator's note on liquids that did not split. */
export function splitEvents(phase: PhaseContext): string[] {
  return layersOf(phase).split ? [] : ['one_liquid_phase'];
}

export const LAYERING: Layering = {
  layersOf: (around) => layersOf(phaseOf(around)),
  keptLayer: (around) => phaseOf(around).state.kept,
  sideStream: (layer) => `${layer}_layer`,
  density_kg_m3: (_around, layer) => densityOf(layer),
};
