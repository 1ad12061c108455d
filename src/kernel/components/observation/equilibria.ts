import type { Acid } from '../../model/ionization.ts';
import { exp10, pow } from '../../numerics/math.ts';
import { findRoot } from '../../numerics/roots.ts';

export interface Solution {
  readonly acids: readonly Acid[];
  /** Strong cations less strong anions. */
  readonly strongIon_mol_L: number;
  readonly pKw: number;
  /** A 1:1 salt of a cation, which came with a strong anion, and the anion of the first acid, a monoprotic one. */
  readonly salt?: { readonly cation_mol_L: number; readonly Ksp: number };
}

export interface Speciation {
  readonly pH: number;
  /** The share of the first acid, as far as it is dissolved, that has lost a proton. */
  readonly ionised: number;
  readonly solid_mol_L: number;
  /** What is left of the charge balance. */
  readonly imbalance_mol_L: number;
}

export const PH_RANGE = [-2, 16] as const;

/** Σ j·w_j / Σ w_j, with w_j = Π Ka_m/[H⁺] */
function protonsLost(constants: readonly number[], hydrogen_mol_L: number): number {
  let weight = 1;
  let total = 1;
  let lost = 0;
  for (let j = 0; j < constants.length; j++) {
    weight *= constants[j] / hydrogen_mol_L;
    total += weight;
    lost += (j + 1) * weight;
  }
  return lost / total;
}

/** The pH that balances charge in an ideal solution. It is NaN if none between −2 and 16 does. */
export function speciate({ acids, strongIon_mol_L, pKw, salt }: Solution): Speciation {
  const constants = acids.map((acid) => acid.pKa.map((pKa) => exp10(-pKa)));
  const Kw = exp10(-pKw);
  const at = (pH: number): Speciation => {
    const hydrogen = exp10(-pH);
    const ionised = acids.length > 0 ? protonsLost(constants[0], hydrogen) : 0;
    const solid_mol_L = salt ? precipitate(1, 1, salt.cation_mol_L, acids[0].total_mol_L, salt.Ksp / ionised) : 0;
    // The solid takes one cation out of solution, and one acid of mean charge −ionised.
    let imbalance_mol_L = strongIon_mol_L + hydrogen - Kw / hydrogen - solid_mol_L * (1 - ionised);
    for (let i = 0; i < acids.length; i++) {
      imbalance_mol_L += acids[i].total_mol_L * (acids[i].charge - protonsLost(constants[i], hydrogen));
    }
    return { pH, ionised, solid_mol_L, imbalance_mol_L };
  };
  return at(findRoot((pH) => at(pH).imbalance_mol_L, ...PH_RANGE, 1e-10) ?? Number.NaN);
}

/** The mol/L of solid M_aX_b: the x of (c_M − a·x)^a·(c_X − b·x)^b = Ksp, or 0 below saturation. */
export function precipitate(a: number, b: number, cation_mol_L: number, anion_mol_L: number, Ksp: number): number {
  if (a === 1 && b === 1) {
    const excess = cation_mol_L * anion_mol_L - Ksp;
    if (excess <= 0) return 0;
    const gap = cation_mol_L - anion_mol_L;
    return (2 * excess) / (cation_mol_L + anion_mol_L + Math.sqrt(gap * gap + 4 * Ksp));
  }
  const excessAt = (x: number): number =>
    pow(Math.max(0, cation_mol_L - a * x), a) * pow(Math.max(0, anion_mol_L - b * x), b) - Ksp;
  if (excessAt(0) <= 0) return 0;
  const all_mol_L = Math.min(cation_mol_L / a, anion_mol_L / b);
  return findRoot(excessAt, 0, all_mol_L) ?? all_mol_L;
}
