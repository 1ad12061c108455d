import { ratio } from '../numerics/math.ts';
import type { Surroundings } from './context.ts';
import { liquidOnBench, type Vessel, withoutShare } from './vessel.ts';

/** A sample is a composite: it takes the same share of every stream on the bench, so it biases no ratio. */
export function takeSample({ world, vessel }: Surroundings, volume_L: number): Vessel {
  const share = Math.min(1, ratio(volume_L, liquidOnBench(vessel)));
  const stages = { ...vessel.stages };
  for (const { kind } of world.stages) {
    if (kind.afterSample) stages[kind.name] = kind.afterSample(stages[kind.name], 1 - share);
  }
  return { ...withoutShare(vessel, share), stages };
}
