// The layers of a vessel as they are now: at equilibrium, or on their way to it where a stage models that.

import { clamp, ratio, sum } from '../../numerics/math.ts';
import { type Context, contextOf, lookingAt, type Surroundings, withState } from '../context.ts';
import { emptyStream, minus, type Stream, soluteStream } from '../stream.ts';
import { volumeIn } from '../vessel.ts';
import type { Splitting } from './layer.ts';
import { CLEAR, type Dispersion, type Layer, type Layering, type Layers, organicCut } from './layer.ts';

/** The state of a kind that `splits`. */
export interface PhaseState {
  /** By species, how far its share in the organic layer is from equilibrium. `null`: all are at equilibrium. */
  readonly lag: readonly number[] | null;
  readonly dispersion: Dispersion;
  /** The layer that was last drawn off and kept. */
  readonly kept: Layer | null;
  /** The batch is that layer still, droplets and all. */
  readonly drawn: boolean;
}

export const AT_REST: PhaseState = { lag: null, dispersion: CLEAR, kept: null, drawn: false };

export type PhaseContext = Context<unknown, unknown, PhaseState>;

/** The stage that splits the vessel's liquids, which a `phases` wire makes sure of. */
export function phaseOf(around: Surroundings): PhaseContext {
  const stage = around.world.stages.find(({ kind }) => kind.splits);
  if (!stage) throw new Error('No stage of this vessel splits its liquids.');
  return contextOf(stage, around) as PhaseContext;
}

export function modelOf(phase: PhaseContext): Splitting {
  return phase.kind.splits?.(phase) as Splitting;
}

export function updated(phase: PhaseContext, change: Partial<PhaseState>): PhaseContext {
  return lookingAt(phase, withState(phase, phase.vessel, { ...phase.state, ...change }));
}

/** Each species' share in the organic layer at equilibrium. `null`: there is one liquid. */
export function equilibriumShares(phase: PhaseContext): readonly number[] | null {
  return modelOf(phase).shares(phase.vessel.batch.mol, phase.vessel.temperature_K);
}

/** The same as it is now. The rest of each species is in the aqueous layer. */
export function organicShares(phase: PhaseContext): readonly number[] | null {
  const { lag } = phase.state;
  const equilibrium = equilibriumShares(phase);
  if (!equilibrium || !lag) return equilibrium;
  const shares = equilibrium.map((share, i) => clamp(share + lag[i], 0, 1));
  return modelOf(phase).ions.neutral(phase.vessel.batch.mol, shares);
}

function wholly(layer: Layer, batch: Stream): Layers {
  const none = emptyStream(batch.mol.length);
  return { aqueous: none, organic: none, [layer]: batch, split: false };
}

/** The liquids that are really there, even in a layer that was drawn. One liquid is aqueous if it is mostly water. */
export function liquidsOf(phase: PhaseContext): Layers {
  const { batch } = phase.vessel;
  const shares = organicShares(phase);
  if (!shares) return wholly(modelOf(phase).solvents.areAqueous(batch.mol) ? 'aqueous' : 'organic', batch);
  const organic = soluteStream(batch.mol.map((n, i) => n * shares[i]));
  return { organic, aqueous: minus(batch, organic), split: true };
}

export function layersOf(phase: PhaseContext): Layers {
  const { drawn, kept } = phase.state;
  return drawn && kept ? wholly(kept, phase.vessel.batch) : liquidsOf(phase);
}

/** What lies on one side of the interface. Droplets that have not settled go with the organic layer. */
export function cutOf(phase: PhaseContext, layer: Layer): Stream {
  const layers = layersOf(phase);
  if (!layers.split) return layers[layer];
  const organic = organicCut(layers.organic, layers.aqueous, phase.state.dispersion.entrained);
  return layer === 'organic' ? organic : minus(phase.vessel.batch, organic);
}

/** The evaluator's note on liquids that did not split. */
export function splitEvents(phase: PhaseContext): string[] {
  return equilibriumShares(phase) ? [] : ['one_liquid_phase'];
}

export const LAYERING: Layering = {
  layersOf: (around) => layersOf(phaseOf(around)),
  keptLayer: (around) => phaseOf(around).state.kept,
  sideStream: (layer) => layer,
  density_kg_m3({ world, vessel }, layer) {
    const mass_kg = sum(layer.mol.map((n, i) => n * world.species[i].molarMass_kg_mol));
    return 1000 * ratio(mass_kg, volumeIn(vessel, layer));
  },
};
