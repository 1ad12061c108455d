import { ok } from '../../../contract/result.ts';
import { heightAt } from '../../../contract/signal.ts';
import type { Acid } from '../../model/ionization.ts';
import type { OracleModels } from '../../model/oracle.ts';
import { precipitate, speciate } from './equilibria.ts';
import {
  type Absorber,
  absorbance,
  elute,
  gcRetention,
  hplcRetention,
  inElutionOrder,
  type Photometer,
  resolution,
} from './spectra.ts';

interface SaltCase {
  a: number;
  b: number;
  cation_total_mol_L: number;
  anion_total_mol_L: number;
  Ksp: number;
}

interface ChromatogramCase {
  mode: 'hplc' | 'gc';
  organic_fraction: number;
  T_K: number;
  T_ref_K: number;
  peaks: { c_mol_L: number; response: number; log_kw: number; S: number; k_ref: number; dH_J_mol: number }[];
  dead_time_s: number;
  plates: number;
  times_s: number[];
}

export const models: OracleModels = {
  pH: ({ acids, strong_ion_mol_L, pKw }: { acids: Acid[]; strong_ion_mol_L: number; pKw: number }) =>
    ok(speciate({ acids, strongIon_mol_L: strong_ion_mol_L, pKw })),

  precipitation: ({ a, b, cation_total_mol_L: cation, anion_total_mol_L: anion, Ksp }: SaltCase) => {
    const solid = precipitate(a, b, cation, anion, Ksp);
    return ok({ solid_mol_L: solid, cation_mol_L: cation - a * solid, anion_mol_L: anion - b * solid });
  },

  absorbance: (input: Photometer & { species: Absorber[]; wavelengths_nm: number[] }) =>
    ok({ absorbance: input.wavelengths_nm.map((wavelength) => absorbance(input.species, input, wavelength)) }),

  chromatogram: (input: ChromatogramCase) => {
    const peaks = input.peaks.map((row) => {
      const factor =
        input.mode === 'hplc' ? hplcRetention(row, input.organic_fraction) : gcRetention(row, input.T_K, input.T_ref_K);
      return elute(input, factor, row.response * row.c_mol_L);
    });
    const ordered = inElutionOrder(peaks);
    return ok({
      retention_s: peaks.map((peak) => peak.centre),
      sigma_s: peaks.map((peak) => peak.sigma),
      area: peaks.map((peak) => peak.area),
      resolution: ordered.slice(1).map((peak, i) => resolution(ordered[i], peak)),
      signal: input.times_s.map((time_s) => heightAt(peaks, time_s)),
    });
  },
};
