// From a world's species, laws and batch to the numbers of a cell.
import type { Fault } from '../../model/kind.ts';
import { solventVolume } from '../../model/stream.ts';
import { indexOfRole, LIQUID_PROPERTIES, SOLVENTS, type Species } from '../../model/substances.ts';
import { sum } from '../../numerics/math.ts';
import { exchangeCurrent, type RandlesCircuit } from './electrode.ts';
import type { Cell } from './electrolysis.ts';
import { type CellContext, ELECTROLYTES, type Laws, type SetPoint } from './laws.ts';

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

export function electrolyteRow(
  laws: Laws,
  { electrolyte }: SetPoint,
): Laws['electrolytes'][(typeof ELECTROLYTES)[number]] {
  return laws.electrolytes[ELECTROLYTES[laws.electrolyte_assignment[electrolyte]]];
}

/** The batch must hold liquid. Its solvents blend by volume, and brine counts as water. */
export function cellOf({ laws, vessel }: CellContext, setPoint: SetPoint): Cell {
  const { target, side, background } = laws;
  const row = electrolyteRow(laws, setPoint);
  const V_L = solventVolume(vessel.batch);
  const shares = vessel.batch.liquid_mol.map((n, i) => (n * LIQUID_PROPERTIES[i].molarVolume_L_mol) / V_L);
  const solvent = (factor: keyof Laws['solvents']['water']): number =>
    sum(shares.map((share, i) => share * laws.solvents[SOLVENTS[i] ?? 'water'][factor]));
  return {
    V_L,
    T_K: vessel.temperature_K,
    n: laws.electrons,
    area_m2: laws.area_m2,
    counter_V: laws.counter_V,
    E0_V: target.E0_V,
    alpha: target.alpha,
    k0_m_s: target.k0_m_s * solvent('rate_factor'),
    km_m_s: row.km_m_s * solvent('transport_factor'),
    Rs_ohm: row.Rs_ohm * solvent('resistance_factor'),
    side_E0_V: side.E0_V,
    side_k0_m_s: side.k0_m_s,
    side_alpha: side.alpha,
    background_A: background.current_A * row.background_factor * solvent('background_factor'),
    background_E_V: background.E_V,
    background_alpha: background.alpha,
    cell_V: setPoint.potential_V,
    current_max_A: setPoint.current_mA / 1000,
  };
}

export function circuitOf(cell: Cell, Cdl_F: number, ox_mol_L: number, red_mol_L: number): RandlesCircuit {
  return {
    n: cell.n,
    T_K: cell.T_K,
    Rs_ohm: cell.Rs_ohm,
    Cdl_F,
    exchange_A: exchangeCurrent(cell, ox_mol_L, red_mol_L),
  };
}
