import type { Physics } from '../../model/context.ts';
import { hazardIndex } from '../../model/hazard.ts';
import { CONTAMINANTS, molOfRoles, type Species } from '../../model/substances.ts';
import { pressureOver } from '../../model/vapour.ts';
import { volumeIn } from '../../model/vessel.ts';
import { ratio, sum } from '../../numerics/math.ts';

/** What a liquid adds to the hazard: the peer's figures for its four solvents, and their mean for the other organics. */
const LIQUID_RISK: Readonly<Record<string, number>> = { water: 0.05, ethanol: 0.18, acetonitrile: 0.28, toluene: 0.35 };
const OTHER_LIQUID_RISK = 0.27;

function riskPerMol({ row = '', volatility, volume_L_mol = 0 }: Species): number {
  return volume_L_mol * (LIQUID_RISK[row] ?? (volatility ? OTHER_LIQUID_RISK : 0));
}

export const PHYSICS: Physics = {
  pressure: pressureOver,
  hazard(world, vessel) {
    const { species } = world;
    const { mol } = vessel.batch;
    const temperature_K = Math.max(vessel.temperature_K, vessel.peak_K);
    const volume_L = volumeIn(vessel);
    return hazardIndex(world, vessel, {
      temperature_K,
      strength_mol_L: ratio(molOfRoles(species, mol, 'product', ...CONTAMINANTS), volume_L),
      solvent: ratio(sum(species.map((entry, i) => mol[i] * riskPerMol(entry))), volume_L),
      pressure_Pa: pressureOver(world, vessel, temperature_K),
    });
  },
};
