// What the instruments make of a substance whose laws the author left out.
import { SPECIES_ROWS } from '../../editions/world-1/omitted.ts';
import { strongBaseIn } from '../../model/ionization.ts';
import type { SpeciesRow } from '../../model/schema.ts';
import type { Species } from '../../model/substances.ts';
import { bandOf, gcPeakOf, hplcPeakOf } from './estimates.ts';

type Row = SpeciesRow<Record<string, number>>;

export interface ShelfDefaults {
  /** By `SOLVENTS`. */
  readonly pKa_shift: readonly number[];
  readonly cation_mol_L: number;
  readonly acidity: Row;
  readonly hplc_peaks: Row;
  readonly gc_peaks: Row;
  readonly uvvis_bands: Row;
}

function byRole(table: string): Row {
  return SPECIES_ROWS[`observation.${table}`] as Row;
}

function isBareIon({ charge, elements }: Species): boolean {
  return charge !== 0 && !elements.C;
}

/** Only a neutral species of which nothing is known takes the pKa of its role. */
const papersAcidity: Row = (species, place) => {
  const { row, charge, pKa, pKaH } = species;
  const isKnown = row || charge !== 0 || pKa || pKaH || strongBaseIn(species) !== undefined;
  return isKnown ? {} : (byRole('acidity')(species, place) ?? {});
};

/** The paper's solvents, catalysts and spectators stay on the guard column. */
function papersPeak(table: string, unseen: Record<string, number>): Row {
  return (species, place) => (isBareIon(species) ? unseen : (byRole(table)(species, place) ?? unseen));
}

export const PAPERS: ShelfDefaults = {
  pKa_shift: [0, 1.6, 2.8, 4.5],
  cation_mol_L: 0.01,
  acidity: papersAcidity,
  hplc_peaks: papersPeak('hplc_peaks', { response: 0 }),
  gc_peaks: papersPeak('gc_peaks', { response: 0 }),
  uvvis_bands: papersPeak('uvvis_bands', { epsilon: 0 }),
};

export const NAMED: ShelfDefaults = {
  pKa_shift: [0, 0, 0, 0],
  cation_mol_L: 0,
  acidity: () => ({}),
  hplc_peaks: hplcPeakOf,
  gc_peaks: gcPeakOf,
  uvvis_bands: bandOf,
};
