import { ok } from '../../../contract/result.ts';
import type { Context } from '../../model/context.ts';
import { energyCost, operationsOf } from '../../model/operation.ts';
import { hasVolume, notTerminated } from '../../model/preconditions.ts';
import { AMBIENT_K, bringTo, heatCapacity, type Vessel } from '../../model/vessel.ts';
import { clamp } from '../../numerics/math.ts';

const DROP_K = 45;
const COOLING_W = 250;

function cooling(vessel: Vessel): { to_K: number; heat_J: number; time_s: number } {
  const to_K = clamp(AMBIENT_K, vessel.temperature_K - DROP_K, vessel.temperature_K);
  const heat_J = heatCapacity(vessel) * (vessel.temperature_K - to_K);
  return { to_K, heat_J, time_s: Math.max(1, heat_J / COOLING_W) };
}

export const quench = operationsOf<Context>()({
  name: 'quench',
  index: 6,
  summary: 'Stop the reactions for good, and cool the batch by up to 45 K toward room temperature.',
  fields: {},
  preconditions: [hasVolume, notTerminated],
  demand: ({ vessel }) => ({ time_s: cooling(vessel).time_s }),
  apply({ vessel }) {
    const { to_K, heat_J, time_s } = cooling(vessel);
    const cooled = { ...bringTo(vessel, to_K, 'jacket_J'), time_s: vessel.time_s + time_s };
    return ok({ vessel: cooled, cost: 0.03 + energyCost(heat_J) });
  },
});
