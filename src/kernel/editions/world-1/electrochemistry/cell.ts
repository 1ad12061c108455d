// From a world's species, laws and batch to the numbers of a cell.

import { cellIn, inProfile } from '../../../components/electrochemistry/cell.ts';
import type { Cell } from '../../../components/electrochemistry/electrolysis.ts';
import type { CellContext, Laws, SetPoint } from '../../../components/electrochemistry/laws.ts';
import type { Fault } from '../../../model/draft.ts';
import { solventVolume } from '../../../model/stream.ts';
import { indexOfRole, LIQUID_PROPERTIES, SOLVENTS, type Species } from '../../../model/substances.ts';
import { sum } from '../../../numerics/math.ts';

/** Electrons and their counter-ions cross the boundary of the batch, so a reduction changes no formula or charge. */
function sameInventory(a: Species, b: Species): boolean {
  const elements = Object.keys({ ...a.elements, ...b.elements });
  return a.charge === b.charge && elements.every((element) => a.elements[element] === b.elements[element]);
}

/** The places of Ox, Red and Side among the species; −1 for one that is missing. */
export function redoxSpecies(species: readonly Species[]): { ox: number; red: number; side: number } {
  const ox = indexOfRole(species, 'reactant');
  const side = species.findIndex((entry) => ox >= 0 && entry.role === 'byproduct' && sameInventory(entry, species[ox]));
  return { ox, red: indexOfRole(species, 'product'), side };
}

export function mechanismFaults(laws: Laws, species: readonly Species[]): Fault[] {
  const { ox, red, side } = redoxSpecies(species);
  if (ox < 0 || red < 0) {
    return [
      { code: 'invalid_law', message: 'The cell reduces the reactant to the product. Give the mechanism one of each.' },
    ];
  }
  const [reactant, product] = [species[ox], species[red]];
  const faults: Fault[] = [];
  if (!sameInventory(reactant, product)) {
    faults.push({
      code: 'unbalanced_reaction',
      message: `The cell reduces ${reactant.id} to ${product.id} one for one, and does not count the protons and electrons that it adds. Give both the same formula and charge.`,
    });
  }
  if (side < 0 && laws.side.k0_m_s > 0) {
    faults.push({
      code: 'invalid_law',
      law: ['side', 'k0_m_s'],
      message: `The side reduction needs a byproduct with the formula and charge of ${reactant.id}. Add one to the mechanism, or set side.k0_m_s to 0.`,
    });
  }
  return faults;
}

/** The batch must hold liquid. Its solvents blend by volume, and brine counts as water. */
export function cellOf({ laws, vessel }: CellContext, setPoint: SetPoint): Cell {
  const V_L = solventVolume(vessel.batch);
  const shares = vessel.batch.liquid_mol.map((n, i) => (n * LIQUID_PROPERTIES[i].molarVolume_L_mol) / V_L);
  const solvent = (factor: keyof Laws['solvents']['water']): number =>
    sum(shares.map((share, i) => share * laws.solvents[SOLVENTS[i] ?? 'water'][factor]));
  return cellIn(laws, setPoint, { V_L, T_K: vessel.temperature_K, ...inProfile(laws, setPoint, solvent) });
}
