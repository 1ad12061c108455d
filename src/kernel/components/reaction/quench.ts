import { ok } from '../../../contract/result.ts';
import type { Context } from '../../model/context.ts';
import { operationsOf } from '../../model/operation.ts';
import { hasVolume, notTerminated } from '../../model/preconditions.ts';
import { passTime } from '../../model/time.ts';
import { AMBIENT_K, vesselWith } from '../../model/vessel.ts';
import { clamp } from '../../numerics/math.ts';

const DROP_K = 45;
const DURATION_S = 15;

export function quenchedTo(temperature_K: number): number {
  return clamp(AMBIENT_K, temperature_K - DROP_K, temperature_K);
}

export const quench = operationsOf<Context>()({
  name: 'quench',
  index: 6,
  summary: 'Stop the reactions for good, and cool the batch by up to 45 K toward room temperature.',
  fields: {},
  preconditions: [hasVolume, notTerminated],
  demand: () => ({ time_s: DURATION_S }),
  apply(context) {
    const { counts, temperature_K } = context.vessel;
    const slope_K_s = (quenchedTo(temperature_K) - temperature_K) / DURATION_S;
    // The reactions stop as it begins, though the runtime counts it only once it has committed.
    const stopped = { ...context, vessel: vesselWith(context.vessel, { counts: { ...counts, quench: 1 } }) };
    const passed = passTime(stopped, DURATION_S, { temperatureAt: (time_s) => temperature_K + slope_K_s * time_s });
    return passed.ok ? ok({ vessel: vesselWith(passed.value.context.vessel, { counts }), cost: 0.03 }) : passed;
  },
});
