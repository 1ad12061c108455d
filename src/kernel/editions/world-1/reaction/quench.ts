import { ok } from '../../../../contract/result.ts';
import { quenchedTo, quench as timed } from '../../../components/reaction/quench.ts';
import { bringTo } from '../../../model/handling.ts';
import { energyCost, type Operation } from '../../../model/operation.ts';
import { heatCapacity, type Vessel, vesselWith } from '../../../model/vessel.ts';

const COOLING_W = 250;

function cooling(vessel: Vessel): { to_K: number; heat_J: number; time_s: number } {
  const to_K = quenchedTo(vessel.temperature_K);
  const heat_J = heatCapacity(vessel) * (vessel.temperature_K - to_K);
  return { to_K, heat_J, time_s: Math.max(1, heat_J / COOLING_W) };
}

/** Its time and its cost follow the heat that it takes out. */
export const quench: Operation = {
  ...timed,
  demand: ({ vessel }) => ({ time_s: cooling(vessel).time_s }),
  apply({ vessel }) {
    const { to_K, heat_J, time_s } = cooling(vessel);
    const cooled = vesselWith(bringTo(vessel, to_K, 'jacket_J'), { time_s: vessel.time_s + time_s });
    return ok({ vessel: cooled, cost: 0.03 + energyCost(heat_J) });
  },
};
