import { ok } from '../../../../contract/result.ts';
import { effectiveStages } from '../../../components/distillation/column.ts';
import { clearReceivers, receiverCount, receiverName, takeFront } from '../../../components/distillation/fractions.ts';
import type { StillContext } from '../../../components/distillation/laws.ts';
import { COLLECT_FRACTION, DISTILL, EVAPORATE, withCutRecorded } from '../../../components/distillation/operations.ts';
import type { Grading } from '../../../components/distillation/quality.ts';
import { withState } from '../../../model/context.ts';
import { onSide, setAside } from '../../../model/handling.ts';
import { hours, operationsOf } from '../../../model/operation.ts';
import { purityOf, type Stream } from '../../../model/stream.ts';
import { molOfRoles } from '../../../model/substances.ts';
import { onBench } from '../../../model/vessel.ts';
import { ratio } from '../../../numerics/math.ts';
import { load, reactInPot } from './batch.ts';
import { runEvaporator, runStill } from './still.ts';

const operation = operationsOf<StillContext>();

export const qualityOf: Grading = ({ world }, vessel, stream) => {
  const productIn = ({ mol }: Stream): number => molOfRoles(world.species, mol, 'product');
  return { purity: purityOf(world.species, stream), recovery: ratio(productIn(stream), productIn(onBench(vessel))) };
};

export const evaporate = operation({
  ...EVAPORATE,
  apply(context, { target_temperature_K: jacket_K, duration_s }) {
    const { laws, state } = context;
    const reacted = reactInPot(context, jacket_K, duration_s);
    if (!reacted.ok) return reacted;
    const { contents, charge, watch, streamOf, vesselWith } = load(context, reacted.value);
    const sweep_m3_s = laws.evaporation.k_m_s * laws.evaporation.area_m2;
    const run = runEvaporator(contents, charge, Object.assign({}, laws, { jacket_K, duration_s, sweep_m3_s }), watch);
    if (!run.ok) return run;
    const pot = run.value;
    watch?.({ ...pot, time_s: duration_s });
    const vessel = onSide(vesselWith(pot), 'vapour', streamOf(charge.mol.map((n, i) => n - pot.mol[i])));
    return ok({
      vessel: state.cut ? withCutRecorded(context, vessel, qualityOf) : vessel,
      cost: 0.04 * hours(duration_s),
    });
  },
});

export const distill = operation({
  ...DISTILL,
  apply(context, { target_temperature_K: jacket_K, duration_s, reflux_ratio }) {
    const { laws, parameters, state } = context;
    const reacted = reactInPot(context, jacket_K, duration_s);
    if (!reacted.ok) return reacted;
    const ready = state.cut ? clearReceivers(reacted.value) : reacted.value;
    const { contents, charge, watch, streamOf, vesselWith } = load(context, ready);
    const fraction_count = receiverCount(parameters);
    const still = Object.assign({}, laws, { jacket_K, duration_s, reflux_ratio, fraction_count });
    const run = runStill(contents, charge, still, watch);
    if (!run.ok) return run;
    const { pot, boil_start_s, fractions } = run.value;
    watch?.({ ...pot, time_s: duration_s });
    const filled = fractions.reduce(
      (vessel, mol, i) => onSide(vessel, receiverName(i), streamOf(mol)),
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
  ...COLLECT_FRACTION,
  apply(context, { transfer_fraction }) {
    const { vessel, state } = context;
    const emptied = state.cut ? vessel : setAside(vessel, 'heel', vessel.batch);
    return ok({ vessel: withCutRecorded(context, takeFront(emptied, transfer_fraction), qualityOf), cost: 0.018 });
  },
});
