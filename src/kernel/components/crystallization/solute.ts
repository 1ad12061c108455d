// What a world's laws and substances say of the product that crystallizes.
import { CONTAMINANTS, indexOfRole, type Species } from '../../model/substances.ts';
import { AMBIENT_K } from '../../model/vessel.ts';
import { exp, ln, sum } from '../../numerics/math.ts';
import { lnWarmed, molPerCube } from './kinetics.ts';
import type { CrystallizationLaws } from './laws.ts';

/** Less liquid than this is no solvent. */
export const FILM_L = 1e-9;

export interface Solute {
  /** The product's place among the species. */
  readonly index: number;
  readonly mol_per_m3: number;
  /** The species that its purity counts: contaminants that are not its solvents. */
  readonly impurities: readonly number[];
  /** Those that a crystal can hold. An ion cannot enter alone. */
  readonly occludable: readonly number[];
  /** c*, for a litre of a solution that holds these moles. */
  solubility_mol_L(mol: ArrayLike<number>, temperature_K: number): number;
}

interface Described {
  readonly laws: CrystallizationLaws;
  readonly world: { readonly species: readonly Species[] };
}

function describe({ laws, world: { species } }: Described): Solute {
  const index = indexOfRole(species, 'product');
  const solvents = species.flatMap(({ id, volume_L_mol = 0 }, at) =>
    Object.hasOwn(laws.solubility_mol_L, id) ? [{ at, volume_L_mol, ln_c: ln(laws.solubility_mol_L[id]) }] : [],
  );
  const mean = sum(solvents.map(({ ln_c }) => ln_c)) / solvents.length;
  const impurities = species.flatMap(({ role }, i) =>
    CONTAMINANTS.includes(role) && !solvents.some(({ at }) => at === i) ? [i] : [],
  );
  const warming = { T_ref_K: AMBIENT_K, dH_J_mol: laws.dH_solution_J_mol };
  return {
    index,
    mol_per_m3: molPerCube(laws, species[index].molarMass_kg_mol),
    impurities,
    occludable: impurities.filter((i) => species[i].charge === 0),
    // ln c* = Σ φ·ln c − (ΔH/R)(1/T − 1/298.15 K). The film makes it the entries' mean where none of them is present.
    solubility_mol_L(mol, temperature_K) {
      let total_L = FILM_L;
      let weighted = FILM_L * mean;
      for (const { at, volume_L_mol, ln_c } of solvents) {
        const volume_L = Math.max(0, mol[at]) * volume_L_mol;
        total_L += volume_L;
        weighted += volume_L * ln_c;
      }
      return exp(weighted / total_L + lnWarmed(warming, temperature_K));
    },
  };
}

const solutes = new WeakMap<CrystallizationLaws, { readonly species: readonly Species[]; readonly solute: Solute }>();

export function soluteOf(described: Described): Solute {
  const {
    laws,
    world: { species },
  } = described;
  const known = solutes.get(laws);
  if (known?.species === species) return known.solute;
  const solute = describe(described);
  solutes.set(laws, { species, solute });
  return solute;
}
