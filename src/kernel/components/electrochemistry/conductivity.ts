// The conductivity of what was poured, by Kohlrausch's sum at infinite dilution: κ = Σ λ·c.

import { PKW, strongBaseIn } from '../../model/ionization.ts';
import type { Moment } from '../../model/process.ts';
import type { SpeciesRow } from '../../model/schema.ts';
import type { Species } from '../../model/substances.ts';
import { AMBIENT_K } from '../../model/vessel.ts';
import { exp, exp10 } from '../../numerics/math.ts';

/** In S·cm²/mol, in water at 25 °C. Most other ions lie within a third of `ION` for each charge. */
const [PROTON, HYDROXIDE, ION] = [350, 198, 60];
/** λ·c in S·cm²/mol and mol/L, as S/m. */
const S_M_PER_UNIT = 0.1;
/** A solvent with no electrolyte, as distilled water is in air. */
const SOLVENT_S_M = 1e-4;
const RISE_PER_K = 0.02;

export interface ConductivityRow {
  readonly molar_S_cm2_mol?: number | undefined;
}

interface Conductivities {
  readonly conductivity: Partial<Record<string, ConductivityRow>>;
}

/** Ions and alkalis have a value. Any other substance may be given one, as a salt that is written whole needs. */
export const conductivityRow: SpeciesRow<ConductivityRow> = (species) => {
  const hydroxide = strongBaseIn(species);
  if (!hydroxide) return species.charge === 0 ? {} : { molar_S_cm2_mol: ION * Math.abs(species.charge) };
  return { molar_S_cm2_mol: hydroxide < 0 ? PROTON : hydroxide * (HYDROXIDE + (species.charge === 0 ? ION : 0)) };
};

/** The first ionization of a neutral acid or base, as if it were alone. */
function ionization({ charge, pKa, pKaH }: Species): { K_mol_L: number; molar: number } | undefined {
  if (charge !== 0 || !pKa?.length === !pKaH?.length) return undefined;
  if (pKa?.length) return { K_mol_L: exp10(-pKa[0]), molar: PROTON + ION };
  return pKaH && { K_mol_L: exp10(pKaH[0] - PKW), molar: HYDROXIDE + ION };
}

export function conducts({ conductivity }: Conductivities, species: Species): boolean {
  return (conductivity[species.id]?.molar_S_cm2_mol ?? ionization(species)?.molar ?? 0) > 0;
}

export type Liquid = Pick<Moment, 'volume_L' | 'temperature_K'> & { readonly mol: ArrayLike<number> };

/** In S/m. H⁺ and OH⁻ cancel each other first, and a weak electrolyte follows Ostwald's dilution law. */
export function conductivityOf({ conductivity }: Conductivities, species: readonly Species[]): (now: Liquid) => number {
  const carriers = species.flatMap((entry, place) => {
    const given = conductivity[entry.id]?.molar_S_cm2_mol;
    const { K_mol_L = 0, molar = 0 } = given === undefined ? (ionization(entry) ?? {}) : { molar: given };
    return molar > 0 ? [{ place, molar, K_mol_L, hydroxide: strongBaseIn(entry) ?? 0 }] : [];
  });
  return ({ mol, volume_L, temperature_K }) => {
    let [total, acid_mol_L, base_mol_L] = [0, 0, 0];
    for (const { place, molar, K_mol_L, hydroxide } of carriers) {
      const c_mol_L = Math.max(0, mol[place]) / volume_L;
      total += molar * (K_mol_L > 0 ? (2 * c_mol_L) / (1 + Math.sqrt(1 + (4 * c_mol_L) / K_mol_L)) : c_mol_L);
      if (hydroxide < 0) acid_mol_L += c_mol_L;
      else base_mol_L += hydroxide * c_mol_L;
    }
    total -= (PROTON + HYDROXIDE) * Math.min(acid_mol_L, base_mol_L);
    return (SOLVENT_S_M + S_M_PER_UNIT * Math.max(0, total)) * exp(RISE_PER_K * (temperature_K - AMBIENT_K));
  };
}
