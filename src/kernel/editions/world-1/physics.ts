// World 1's pressure and hazard: only its inert solvents evaporate, and the hazard is that of the present state.

import type { Physics } from '../../model/context.ts';
import { hazardIndex } from '../../model/hazard.ts';
import { solventVolume } from '../../model/stream.ts';
import { molOfRoles } from '../../model/substances.ts';
import { sealedPressure, type Volatility } from '../../model/vapour.ts';
import { AMBIENT_K, ATMOSPHERE_PA, TRACE, type Vessel } from '../../model/vessel.ts';
import { ratio, sum } from '../../numerics/math.ts';

const SOLVENT_RISK = [0.05, 0.18, 0.28, 0.35];

const TOTAL_VOLUME_L = 0.125;

/** Unless vented, the vessel is closed on room air after each addition. Its solutes only dilute the solvents' vapour. */
export function vesselPressure(
  { batch, vented }: Vessel,
  liquids: readonly Volatility[],
  temperature_K: number,
): number {
  if (vented) return ATMOSPHERE_PA;
  const total_mol = sum(batch.liquid_mol) + sum(batch.mol);
  const liquid_V_L = solventVolume(batch);
  return sealedPressure({
    x: batch.liquid_mol.map((n) => ratio(n, total_mol)),
    antoine: liquids.map((liquid) => liquid.antoine),
    T_K: temperature_K,
    vessel_V_L: TOTAL_VOLUME_L,
    liquid_V_L,
    gas_P0_Pa: ATMOSPHERE_PA,
    gas_T0_K: AMBIENT_K,
    gas_V0_L: TOTAL_VOLUME_L - liquid_V_L,
  }).P_Pa;
}

export const PHYSICS: Physics = {
  pressure: ({ liquids }, vessel, temperature_K) => vesselPressure(vessel, liquids, temperature_K),
  hazard(world, vessel) {
    const { batch, temperature_K } = vessel;
    const volume_L = solventVolume(batch);
    const solute_mol = sum(batch.mol) - molOfRoles(world.species, batch.mol, 'catalyst');
    return hazardIndex(world, vessel, {
      temperature_K,
      strength_mol_L: volume_L > TRACE ? solute_mol / volume_L : 0,
      solvent: SOLVENT_RISK[vessel.locks.solvent] ?? 0,
      pressure_Pa: vesselPressure(vessel, world.liquids, temperature_K),
    });
  },
};
