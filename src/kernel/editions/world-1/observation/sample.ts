import { solventVolume } from '../../../model/stream.ts';
import type { Vessel } from '../../../model/vessel.ts';

/** A batch with less liquid than this is made up to it, so that a dry residue can be analysed too. */
const LEAST_VOLUME_L = 0.001;

/** What an instrument sees of each species, in mol/L. */
export function concentrationsIn({ batch }: Vessel): number[] {
  const volume_L = Math.max(LEAST_VOLUME_L, solventVolume(batch));
  return batch.mol.map((n) => Math.max(0, n) / volume_L);
}
