import { ok, type Result } from '../../../contract/result.ts';
import { lookingAt, withState } from '../../model/context.ts';
import {
  amountField,
  durationField,
  hours,
  operationsOf,
  type Precondition,
  STIRRING_ALIASES,
  STIRRING_FIELD,
} from '../../model/operation.ts';
import { overfills } from '../../model/preconditions.ts';
import { liquidStream, minus, solventVolume } from '../../model/stream.ts';
import { materialField, SOLVENTS } from '../../model/substances.ts';
import type { Vessel } from '../../model/vessel.ts';
import { ratio } from '../../numerics/math.ts';
import { recoveryOf } from '../phase/channels.ts';
import { LAYER_FIELD, layerAt } from '../phase/kind.ts';
import {
  densityOf,
  equilibriumShares,
  layersOf,
  type PhaseContext,
  phaseOf,
  pour,
  resplit,
  splitEvents,
  updated,
} from '../phase/layers.ts';
import { agitation, entrainedAfter, organicCut, settlingVelocity, shareAfterMixing } from './contact.ts';
import { CLEAR, type Dispersion, funnelOf, keep, type SeparationContext, standing, timed, WORKUP } from './funnel.ts';

const operation = operationsOf<SeparationContext>();

export const addExtractant = operation({
  name: 'add_extractant',
  index: 8,
  summary: 'Pour in the solvent that is to take up the product. The first choice holds for the experiment.',
  fields: { extractant: materialField(SOLVENTS, { organic: 'toluene' }), volume_L: amountField('L', 0.06, 0.019) },
  aliases: { solvent: 'extractant' },
  locks: ['extractant'],
  preconditions: WORKUP,
  refuses: ({ vessel }, { volume_L }) => overfills(vessel, volume_L),
  stock: { name: 'extractant_L', field: 'volume_L' },
  apply(context, { extractant, volume_L }) {
    const phase = pour(phaseOf(context), liquidStream(context.world.species.length, extractant, volume_L));
    return ok({ vessel: phase.vessel, cost: 0.025 + 0.8 * volume_L, events: splitEvents(phase) });
  },
});

/** Fine droplets that have not settled stay fine, however gently the next mixing starts. */
function dispersed({ laws, state }: SeparationContext, stirring_rpm: number): Dispersion {
  const fresh_m = laws.droplet_m / agitation(stirring_rpm);
  const old = Math.min(1, ratio(state.entrained, laws.entrained_fraction));
  const droplet_m = Math.min(fresh_m, old * state.droplet_m + (1 - old) * fresh_m);
  return { entrained: laws.entrained_fraction, droplet_m };
}

function mixed(context: SeparationContext, phase: PhaseContext, stirring_rpm: number, time_s: number): Vessel {
  const { organic, split } = layersOf(phase);
  if (!split) return withState(context, phase.vessel, CLEAR);
  const rate_per_s = context.laws.mix_rate_per_s * agitation(stirring_rpm);
  const byVolume = solventVolume(organic) / solventVolume(phase.vessel.batch);
  const solutes = equilibriumShares(phase, organic).map((equilibrium, i) =>
    shareAfterMixing(phase.state.solutes?.[i] ?? byVolume, equilibrium, rate_per_s, time_s),
  );
  return withState(context, updated(phase, { solutes }).vessel, dispersed(context, stirring_rpm));
}

export const mix = operation({
  name: 'mix',
  index: 9,
  summary: 'Stir the layers together. Faster stirring moves solutes sooner, but leaves droplets that settle slowly.',
  fields: { duration_s: durationField(300), stirring_speed_rpm: STIRRING_FIELD },
  aliases: STIRRING_ALIASES,
  preconditions: WORKUP,
  apply(context, { duration_s, stirring_speed_rpm }) {
    const phase = updated(resplit(funnelOf(context)), { settled: false });
    const until = (time_s: number): Result<Vessel> =>
      standing(context, mixed(context, phase, stirring_speed_rpm, time_s), time_s);
    const end = timed(context, duration_s, until, (vessel) => ({
      'Product in the kept layer (%)': 100 * recoveryOf(lookingAt(context, vessel)),
    }));
    if (!end.ok) return end;
    return ok({ vessel: end.value, cost: 0.01 + 0.015 * hours(duration_s), events: splitEvents(phase) });
  },
});

function settled({ laws, state }: SeparationContext, phase: PhaseContext, time_s: number): Dispersion {
  const { organic, aqueous, split } = layersOf(phase);
  if (!split) return CLEAR;
  const settling_m_s = settlingVelocity({
    droplet_m: state.droplet_m,
    density_difference_kg_m3: Math.abs(densityOf(aqueous) - densityOf(organic)),
    viscosity_Pa_s: laws.viscosity_Pa_s,
  });
  const height_m = solventVolume(organic) / 1000 / laws.cross_section_m2;
  return { ...state, entrained: entrainedAfter(state.entrained, settling_m_s, height_m, time_s) };
}

export const settle = operation({
  name: 'settle',
  index: 10,
  summary: 'Let the layers stand, so that aqueous droplets fall out of the organic layer.',
  fields: { duration_s: durationField(600) },
  preconditions: WORKUP,
  apply(context, { duration_s }) {
    const phase = updated(resplit(funnelOf(context)), { settled: true });
    const until = (time_s: number): Result<Vessel> =>
      standing(context, withState(context, phase.vessel, settled(context, phase, time_s)), time_s);
    const end = timed(context, duration_s, until, (vessel) => ({
      'Aqueous phase entrained (%)': 100 * lookingAt(context, vessel).state.entrained,
    }));
    return end.ok ? ok({ vessel: end.value, cost: 0.006 * hours(duration_s) }) : end;
  },
});

const phaseSettled: Precondition = {
  name: 'phase_settled',
  reason: 'The layers have not settled since they were last mixed or added to. Use settle first.',
  needs: ['settle'],
  holds: (context) => phaseOf(context).state.settled,
};

export const separatePhase = operation({
  name: 'separate_phase',
  index: 11,
  summary: 'Keep one layer and set the other aside. If that layer has not formed, nothing is kept.',
  fields: { target_phase: LAYER_FIELD },
  aliases: { phase: 'target_phase' },
  preconditions: [...WORKUP, phaseSettled],
  apply(context, { target_phase }) {
    const phase = funnelOf(context);
    const layer = layerAt(target_phase);
    const { organic, aqueous, split } = layersOf(phase);
    const above = organicCut(organic, aqueous, split ? context.state.entrained : 0);
    const below = split ? minus(phase.vessel.batch, above) : aqueous;
    const vessel = keep(context, phase, layer, layer === 'organic' ? above : below);
    return ok({ vessel, cost: 0.025, events: splitEvents(phase) });
  },
});
