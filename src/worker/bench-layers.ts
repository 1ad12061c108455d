// The liquid in a vessel as it is drawn.

import type { Display } from '../kernel/model/display.ts';
import { isWater } from '../kernel/model/ionization.ts';
import { LIQUIDS, type Species } from '../kernel/model/substances.ts';
import { type Vessel, volumeIn } from '../kernel/model/vessel.ts';

export type Layers = NonNullable<Display['layers']>;

/** Bottom first, as a stage displays them. A lone liquid is organic if less than half of its volume is water. */
export function layersIn(
  species: readonly Species[],
  vessel: Vessel,
  displays: readonly (Display | undefined)[],
): Layers {
  const { mol, liquid_mol } = vessel.batch;
  const volume_L = volumeIn(vessel);
  const water_L = volumeIn(vessel, {
    mol: mol.map((n, i) => (isWater(species[i]) ? n : 0)),
    liquid_mol: liquid_mol.map((n, i) => (LIQUIDS[i] === 'water' ? n : 0)),
  });
  const lone = { label: 'Liquid', volume_L, organic: water_L < volume_L / 2 };
  return displays.find((display) => display?.layers)?.layers ?? [lone];
}
