// What goes on between two layers whenever time passes: solutes cross, and droplets settle unless they are being mixed.

import { lookingAt } from '../../model/context.ts';
import { ENTRAINED } from '../../model/curves.ts';
import type { Dispersion } from '../../model/layers/layer.ts';
import {
  equilibriumShares,
  LAYERING,
  layersOf,
  type PhaseContext,
  phaseOf,
  updated,
} from '../../model/layers/state.ts';
import type { Process } from '../../model/process.ts';
import { indexOfRole } from '../../model/substances.ts';
import { volumeIn } from '../../model/vessel.ts';
import { exp, ln, ratio } from '../../numerics/math.ts';
import { agitation, dispersed, settledFor } from './contact.ts';
import { type SeparationContext, withLag } from './funnel.ts';

/** A pump sees the lag and the droplets as they were when the process was built, so it is rebuilt every half e-fold. */
const STRIDE = 0.5;
const NEGLIGIBLE = 1e-4;

function transferRate({ laws, state, vessel }: SeparationContext): number {
  const share = { mixed: 1, stirred: laws.undispersed_share, still: 0 }[state.motion];
  return share * laws.mix_rate_per_s * agitation(vessel.stirring_rpm);
}

function dispersionOver(
  { laws, state, vessel }: SeparationContext,
  phase: PhaseContext,
): (time_s: number) => Dispersion {
  const { dispersion } = phase.state;
  if (state.motion === 'mixed') return () => dispersed(laws, dispersion, vessel.stirring_rpm);
  const { organic, aqueous, split } = layersOf(phase);
  if (!split || dispersion.entrained === 0) return () => dispersion;
  const column = {
    density_difference_kg_m3: Math.abs(LAYERING.density_kg_m3(phase, aqueous) - LAYERING.density_kg_m3(phase, organic)),
    organic_L: volumeIn(vessel, organic),
  };
  return (time_s) => settledFor(laws, dispersion, column, time_s);
}

/** lag = lag₀·exp(−k·t). What a reaction makes or a pump brings meanwhile is at equilibrium. */
export function exchange(context: SeparationContext): Process {
  const phase = phaseOf(context);
  const { vessel, world } = context;
  const { lag, dispersion, drawn } = phase.state;
  const rate_per_s = transferRate(context);
  const dispersionAt = dispersionOver(context, phase);
  const lagAt = (time_s: number, mol: ArrayLike<number>): number[] | null =>
    lag?.map((share, i) => share * exp(-rate_per_s * time_s) * Math.min(1, ratio(vessel.batch.mol[i], mol[i]))) ?? null;

  const fastest_per_s = Math.max(
    lag?.some((share) => Math.abs(share) > NEGLIGIBLE) ? rate_per_s : 0,
    dispersion.entrained > NEGLIGIBLE ? ln(dispersion.entrained / Math.max(dispersionAt(1).entrained, NEGLIGIBLE)) : 0,
  );
  const isFollowed = fastest_per_s > 0 && vessel.rest.lines.some(({ flow_mL_min }) => flow_mL_min > 0);
  const equilibrium = drawn ? null : equilibriumShares(phase);
  const product = indexOfRole(world.species, 'product');

  return {
    add() {},
    until: isFollowed ? ({ time_s }) => STRIDE - fastest_per_s * time_s : undefined,
    curves({ time_s, mol }) {
      if (!equilibrium) return [];
      const share = equilibrium[product] + (lagAt(time_s, mol)?.[product] ?? 0);
      const extracted = { id: 'extracted', label: 'Product in the organic layer', unit: '%', value: 100 * share };
      return [...(product >= 0 ? [extracted] : []), { ...ENTRAINED, value: 100 * dispersionAt(time_s).entrained }];
    },
    finish(end, _own, elapsed_s) {
      const settled = updated(lookingAt(phase, end), { dispersion: dispersionAt(elapsed_s) });
      return withLag(lookingAt(context, settled.vessel), lagAt(elapsed_s, end.batch.mol));
    },
  };
}
