import { ok, type Result } from '../../../../contract/result.ts';
import { agitation, dispersed, settledFor, shareAfterMixing } from '../../../components/separation/contact.ts';
import {
  ADD_EXTRACTANT,
  COSTS,
  MIX,
  SEPARATE_PHASE,
  SETTLE,
  settledWhen,
  WORKUP,
} from '../../../components/separation/steps.ts';
import { lookingAt, withState } from '../../../model/context.ts';
import { ENTRAINED } from '../../../model/curves.ts';
import { recoveryOf } from '../../../model/layers/channels.ts';
import { CLEAR, type Dispersion, layerAt, organicCut } from '../../../model/layers/layer.ts';
import { operationsOf } from '../../../model/operation.ts';
import { liquidStream, minus, solventVolume } from '../../../model/stream.ts';
import type { Vessel } from '../../../model/vessel.ts';
import {
  densityOf,
  equilibriumShares,
  LAYERING,
  layersOf,
  type PhaseContext,
  phaseOf,
  pour,
  resplit,
  splitEvents,
  updated,
} from '../phase/layers.ts';
import { overfills } from '../vessel.ts';
import { funnelOf, keep, type SeparationContext, standing, timed } from './funnel.ts';

const operation = operationsOf<SeparationContext>();

export const addExtractant = operation({
  ...ADD_EXTRACTANT,
  preconditions: WORKUP,
  refuses: ({ vessel }, { volume_L }) => overfills(vessel, volume_L),
  apply(context, { extractant, volume_L }) {
    const phase = pour(phaseOf(context), liquidStream(context.world.species.length, extractant, volume_L));
    return ok({ vessel: phase.vessel, cost: COSTS.add_extractant(volume_L), events: splitEvents(phase) });
  },
});

function mixed(context: SeparationContext, phase: PhaseContext, stirring_rpm: number, time_s: number): Vessel {
  const { organic, split } = layersOf(phase);
  if (!split) return withState(context, phase.vessel, CLEAR);
  const rate_per_s = context.laws.mix_rate_per_s * agitation(stirring_rpm);
  const byVolume = solventVolume(organic) / solventVolume(phase.vessel.batch);
  const solutes = equilibriumShares(phase, organic).map((equilibrium, i) =>
    shareAfterMixing(phase.state.solutes?.[i] ?? byVolume, equilibrium, rate_per_s, time_s),
  );
  return withState(context, updated(phase, { solutes }).vessel, dispersed(context.laws, context.state, stirring_rpm));
}

export const mix = operation({
  ...MIX,
  preconditions: WORKUP,
  apply(context, { duration_s, stirring_speed_rpm }) {
    const phase = updated(resplit(funnelOf(context)), { settled: false });
    const until = (time_s: number): Result<Vessel> =>
      standing(context, mixed(context, phase, stirring_speed_rpm, time_s), time_s);
    const end = timed(context, duration_s, until, (vessel) => ({
      id: 'recovery',
      label: 'Product in the kept layer',
      unit: '%',
      value: 100 * recoveryOf(LAYERING, lookingAt(context, vessel)),
    }));
    if (!end.ok) return end;
    return ok({ vessel: end.value, cost: COSTS.mix(duration_s), events: splitEvents(phase) });
  },
});

function settled({ laws, state }: SeparationContext, phase: PhaseContext, time_s: number): Dispersion {
  const { organic, aqueous, split } = layersOf(phase);
  if (!split) return CLEAR;
  const density_difference_kg_m3 = Math.abs(densityOf(aqueous) - densityOf(organic));
  return settledFor(laws, state, { density_difference_kg_m3, organic_L: solventVolume(organic) }, time_s);
}

export const settle = operation({
  ...SETTLE,
  preconditions: WORKUP,
  apply(context, { duration_s }) {
    const phase = updated(resplit(funnelOf(context)), { settled: true });
    const until = (time_s: number): Result<Vessel> =>
      standing(context, withState(context, phase.vessel, settled(context, phase, time_s)), time_s);
    const end = timed(context, duration_s, until, (vessel) => ({
      ...ENTRAINED,
      value: 100 * lookingAt(context, vessel).state.entrained,
    }));
    return end.ok ? ok({ vessel: end.value, cost: COSTS.settle(duration_s) }) : end;
  },
});

export const separatePhase = operation({
  ...SEPARATE_PHASE,
  preconditions: [...WORKUP, settledWhen((context) => phaseOf(context).state.settled)],
  apply(context, { target_phase }) {
    const phase = funnelOf(context);
    const layer = layerAt(target_phase);
    const { organic, aqueous, split } = layersOf(phase);
    const above = organicCut(organic, aqueous, split ? context.state.entrained : 0);
    const below = split ? minus(phase.vessel.batch, above) : aqueous;
    const vessel = keep(context, phase, layer, layer === 'organic' ? above : below);
    return ok({ vessel, cost: COSTS.separate_phase, events: splitEvents(phase) });
  },
});
