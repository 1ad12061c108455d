import { dot, ratio, sum } from '../numerics/math.ts';
import type { Surroundings } from './context.ts';
import { withoutShare } from './handling.ts';
import { solventVolume } from './stream.ts';
import { type Vessel, vesselWith } from './vessel.ts';

/** World 1's solvents are all there as they were charged. Species add their volume where they now are. */
function sampledVolume({ basis, batch, bench, molar }: Vessel): number {
  return solventVolume(basis) + sum([batch, ...Object.values(bench)].map(({ mol }) => dot(molar.volume_L, mol)));
}

/** A sample is a composite: it takes the same share of every stream on the bench, so it biases no ratio. */
export function takeSample({ world, vessel }: Surroundings, volume_L: number): Vessel {
  const share = Math.min(1, ratio(volume_L, sampledVolume(vessel)));
  const stages = Object.assign({} as Record<string, unknown>, vessel.stages);
  for (const { kind } of world.stages) {
    if (kind.afterSample) stages[kind.name] = kind.afterSample(stages[kind.name], 1 - share);
  }
  return vesselWith(withoutShare(vessel, share), { nominal_L: Math.max(0, vessel.nominal_L - volume_L), stages });
}
