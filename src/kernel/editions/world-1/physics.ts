// World 1's pressure and hazard: only its inert solvents evaporate, and the hazard is that of the present state.
import type { Physics } from '../../model/context.ts';
import { hazardIndex } from '../../model/hazard.ts';
import { solventVolume } from '../../model/stream.ts';
import { molOfRoles } from '../../model/substances.ts';
import { vesselPressure } from '../../model/vapour.ts';
import { TRACE } from '../../model/vessel.ts';
import { sum } from '../../numerics/math.ts';
import { advance } from './time.ts';

const SOLVENT_RISK = [0.05, 0.18, 0.28, 0.35];

export const PHYSICS: Physics = {
  advance,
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
