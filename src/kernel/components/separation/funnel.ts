// The state of a work-up, and how the layers follow what is added to them or taken from them at an instant.
import { type Context, lookingAt, withState } from '../../model/context.ts';
import { setAside } from '../../model/handling.ts';
import { CLEAR, type Layer, otherLayer } from '../../model/layers/layer.ts';
import {
  equilibriumShares,
  modelOf,
  organicShares,
  type PhaseContext,
  phaseOf,
  updated,
} from '../../model/layers/state.ts';
import { minus, type Stream } from '../../model/stream.ts';
import type { Vessel } from '../../model/vessel.ts';
import { dot, ratio } from '../../numerics/math.ts';
import type { SeparationParameters } from './declared.ts';
import type { SeparationLaws } from './laws.ts';

/** The batch as it was last seen, with each species' share in the organic layer if it had two. */
interface Seen {
  readonly mol: readonly number[];
  readonly shares: readonly number[] | null;
}

export interface Funnel {
  readonly seen: Seen | null;
  /** Under any verb but `mix` and `settle`, the stirrer moves the layers without dispersing them. */
  readonly motion: 'mixed' | 'stirred' | 'still';
  /** The vessel's nominal volume while it has settled and has not been added to, and otherwise `null`. */
  readonly settled_L: number | null;
}

export const UNUSED: Funnel = { seen: null, motion: 'stirred', settled_L: null };

export type SeparationContext = Context<SeparationParameters, SeparationLaws, Funnel>;

/** Solvent that arrives is more than this share of the batch's, which rounding is not. */
const ARRIVAL = 1e-9;

export function changed(context: SeparationContext, change: Partial<Funnel>): SeparationContext {
  return lookingAt(context, withState(context, context.vessel, { ...context.state, ...change }));
}

/** The share that keeps the ratio of concentrations when the organic layer's share of the volume changes. */
function rescaled(share: number, from: number, to: number): number {
  const organic = share * to * (1 - from);
  return ratio(organic, organic + (1 - share) * (1 - to) * from);
}

function gainOver({ vessel }: PhaseContext, seen: Seen | null): number[] {
  return vessel.batch.mol.map((n, i) => Math.max(0, n - Math.max(0, seen?.mol[i] ?? 0)));
}

function bringsSolvent(phase: PhaseContext, gain_mol: readonly number[]): boolean {
  const { volume_L_mol } = modelOf(phase).solvents;
  return dot(volume_L_mol, gain_mol) > ARRIVAL * dot(volume_L_mol, phase.vessel.batch.mol);
}

/**
 * Solvents find their layers at once, and a solute stays with the solvent that it was dissolved in. What arrives as two
 * layers is at equilibrium, and drawing on a layer changes no concentration.
 */
function lagAfterChange(phase: PhaseContext, seen: Seen | null): number[] | null {
  const equilibrium = equilibriumShares(phase);
  if (!equilibrium) return null;
  const { mol } = phase.vessel.batch;
  const { solvents } = modelOf(phase);
  const gain_mol = gainOver(phase, seen);
  const organic = solvents.organicVolumeShare(mol, equilibrium);
  const isPoured = bringsSolvent(phase, gain_mol);
  const arriving = isPoured ? solvents.organicVolumeShare(gain_mol, equilibrium) : organic;
  const arrivesSplit = isPoured && solvents.split(gain_mol, phase.vessel.temperature_K) !== null;
  const before = seen ? solvents.organicVolumeShare(seen.mol, seen.shares ?? equilibrium) : organic;
  const held = (i: number): number => {
    if (seen?.shares) return isPoured ? seen.shares[i] : rescaled(seen.shares[i], before, organic);
    return seen && dot(solvents.volume_L_mol, seen.mol) > 0 ? before : organic;
  };
  return equilibrium.map((share, i) => {
    if (solvents.isSolvent[i] || share === 0) return 0;
    const arrived = arrivesSplit ? rescaled(share, organic, arriving) : arriving;
    return mol[i] > 0 ? held(i) + ((arrived - held(i)) * gain_mol[i]) / mol[i] - share : 0;
  });
}

/** The vessel with this lag behind equilibrium, and with its layers noted as they are. */
export function withLag(context: SeparationContext, lag: readonly number[] | null): Vessel {
  const before = phaseOf(context);
  const split = equilibriumShares(before) !== null;
  const phase = updated(before, {
    lag: split ? lag : null,
    dispersion: split ? before.state.dispersion : CLEAR,
    drawn: before.state.drawn && !bringsSolvent(before, gainOver(before, context.state.seen)),
  });
  const seen = { mol: phase.vessel.batch.mol, shares: organicShares(phase) };
  return withState(context, phase.vessel, { ...context.state, seen });
}

/** Whether the layers count as settled follows from the actions alone. */
export function caughtUp(start: SeparationContext): Vessel {
  const { seen, settled_L } = start.state;
  const { nominal_L, batch } = start.vessel;
  const stands = settled_L === null || nominal_L === settled_L;
  const context = stands ? start : changed(start, { settled_L: nominal_L < settled_L ? nominal_L : null });
  if (seen?.mol.every((n, i) => n === batch.mol[i])) return context.vessel;
  return withLag(context, lagAfterChange(phaseOf(context), seen));
}

/** Makes `cut` the batch, and sets the rest aside as the other layer. */
export function keep(context: SeparationContext, layer: Layer, cut: Stream): Vessel {
  const vessel = setAside(context.vessel, otherLayer(layer), minus(context.vessel.batch, cut));
  return updated(phaseOf({ ...context, vessel }), { kept: layer, drawn: true, dispersion: CLEAR }).vessel;
}
