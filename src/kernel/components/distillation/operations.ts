import { ok } from '../../../contract/result.ts';
import { DEFAULT_FRACTION_COUNT } from '../../editions/world-1/omitted.ts';
import { withState } from '../../model/context.ts';
import { durationField, hours, numberField, operationsOf, TEMPERATURE_ALIASES } from '../../model/operation.ts';
import { after, hasVolume, notTerminated, OPEN_BATCH } from '../../model/preconditions.ts';
import { setAside, type Vessel } from '../../model/vessel.ts';
import { load, pourInto, reactInPot } from './batch.ts';
import { clearReceivers, qualityOf, receiverName, takeFront } from './fractions.ts';
import type { StillContext } from './laws.ts';
import { effectiveStages, runEvaporator, runStill } from './still.ts';

const operation = operationsOf<StillContext>();

function withCutRecorded(context: StillContext, vessel: Vessel): Vessel {
  return withState(context, vessel, { ...context.state, cut: qualityOf(context, vessel, vessel.batch) });
}

export const evaporate = operation({
  name: 'evaporate',
  index: 19,
  summary: 'Sweep vapour off the warm batch into a cold trap, without boiling it. All that is volatile goes with it.',
  fields: { target_temperature_K: numberField('K', 298.15, 390, 330), duration_s: durationField(600) },
  aliases: TEMPERATURE_ALIASES,
  preconditions: [hasVolume, notTerminated],
  provides: ['evaporation'],
  apply(context, { target_temperature_K: jacket_K, duration_s }) {
    const { laws, state } = context;
    const reacted = reactInPot(context, jacket_K, duration_s);
    if (!reacted.ok) return reacted;
    const { contents, charge, watch, streamOf, vesselWith } = load(context, reacted.value);
    const sweep_m3_s = laws.evaporation.k_m_s * laws.evaporation.area_m2;
    const run = runEvaporator(contents, charge, { ...laws, jacket_K, duration_s, sweep_m3_s }, watch);
    if (!run.ok) return run;
    const pot = run.value;
    watch?.({ ...pot, time_s: duration_s });
    const vessel = pourInto(vesselWith(pot), 'vapour', streamOf(charge.mol.map((n, i) => n - pot.mol[i])));
    return ok({ vessel: state.cut ? withCutRecorded(context, vessel) : vessel, cost: 0.04 * hours(duration_s) });
  },
});

export const distill = operation({
  name: 'distill',
  index: 20,
  summary: 'Boil the batch through a column into a row of receivers. More reflux gives a purer but smaller distillate.',
  fields: {
    target_temperature_K: numberField('K', 298.15, 430, 380),
    duration_s: durationField(1800),
    reflux_ratio: numberField('', 0, 10, 2),
  },
  aliases: TEMPERATURE_ALIASES,
  preconditions: OPEN_BATCH,
  provides: ['thermal_step', 'evaporation'],
  apply(context, { target_temperature_K: jacket_K, duration_s, reflux_ratio }) {
    const { laws, parameters, state } = context;
    const reacted = reactInPot(context, jacket_K, duration_s);
    if (!reacted.ok) return reacted;
    const ready = state.cut ? clearReceivers(reacted.value) : reacted.value;
    const { contents, charge, watch, streamOf, vesselWith } = load(context, ready);
    const fraction_count = parameters.fraction_count ?? DEFAULT_FRACTION_COUNT;
    const still = { ...laws, jacket_K, duration_s, reflux_ratio, fraction_count };
    const run = runStill(contents, charge, still, watch);
    if (!run.ok) return run;
    const { pot, boil_start_s, fractions } = run.value;
    watch?.({ ...pot, time_s: duration_s });
    const filled = fractions.reduce(
      (vessel, mol, i) => pourInto(vessel, receiverName(i), streamOf(mol)),
      vesselWith(pot),
    );
    const boiled_s = pot.time_s - (boil_start_s ?? pot.time_s);
    return ok({
      vessel: withState(context, filled, {
        run: { boiled_s, duty_J: pot.jacket_J, stages: effectiveStages(still) },
        cut: null,
      }),
      cost: 0.045 + hours(duration_s) * (0.065 + 0.012 * reflux_ratio),
      events: boil_start_s === null ? ['below_bubble_point'] : [],
    });
  },
});

export const collectFraction = operation({
  name: 'collect_fraction',
  index: 21,
  summary: 'Keep this share of the distillate, earliest receivers first, as the batch. The heel is set aside.',
  fields: { transfer_fraction: numberField('', 0.0001, 1, 0.8) },
  preconditions: [
    ...OPEN_BATCH,
    after('collect_fraction_requires_distillation', ['distill'], 'There is no distillate. Run distill first.'),
  ],
  apply(context, { transfer_fraction }) {
    const { vessel, state } = context;
    const emptied = state.cut ? vessel : setAside(vessel, 'heel', vessel.batch);
    return ok({ vessel: withCutRecorded(context, takeFront(emptied, transfer_fraction)), cost: 0.018 });
  },
});
