import { type Vessel, volumeIn } from '../../model/vessel.ts';

/** A batch with less liquid than this is a residue. */
const DRY_L = 1e-5;
/** A residue is taken up in so much, so that it can be analysed too. */
const MADE_UP_L = 0.001;

/** What an instrument sees of each species, in mol/L. */
export function concentrationsIn(vessel: Vessel): number[] {
  const volume_L = volumeIn(vessel);
  return vessel.batch.mol.map((n) => Math.max(0, n) / (volume_L < DRY_L ? MADE_UP_L : volume_L));
}
