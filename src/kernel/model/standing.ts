// What acts on a vessel whatever the verb: its chemistry, its stages' processes, and its bath.
import type { Imposed } from './balance.ts';
import { ratesIn } from './chemistry.ts';
import { contextOf, type Surroundings } from './context.ts';
import type { Process } from './process.ts';
import { AMBIENT_K } from './vessel.ts';

/** Less liquid than this has no concentrations. */
const DRY_L = 1e-12;

/** dn/dt = V·Σ ν·r, with c = n/V. */
function chemistry(around: Surroundings): Process | undefined {
  const rates = ratesIn(around, { stirring_rpm: around.vessel.stirring_rpm });
  if (!rates) return undefined;
  const c_mol_L = new Float64Array(around.world.species.length);
  const dcdt = new Float64Array(c_mol_L.length);
  return {
    add({ mol, volume_L, temperature_K }, flux) {
      if (!(volume_L > DRY_L)) return;
      for (let i = 0; i < mol.length; i++) c_mol_L[i] = mol[i] / volume_L;
      flux.reaction_W += volume_L * rates(c_mol_L, temperature_K, dcdt);
      for (let i = 0; i < mol.length; i++) flux.mol[i] += volume_L * dcdt[i];
    },
  };
}

export function standingProcesses(around: Surroundings): Process[] {
  const ofStages = around.world.stages.map((stage) => stage.kind.process?.(contextOf(stage, around)));
  return [chemistry(around), ...ofStages].filter((process) => process !== undefined);
}

const BATH: Imposed = { source: 'ambient_J', temperatureAt: () => AMBIENT_K };

/** A vessel that has no heat balance stands in a bath at room temperature. */
export function bathOf({ world }: Surroundings): Imposed | undefined {
  return world.stages.some(({ kind }) => kind.jackets) ? undefined : BATH;
}
