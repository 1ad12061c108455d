// Defaults that the models apply as they run. An identity covers the omission, so they are not written into the laws.

/** For each reactant of a Langmuir–Hinshelwood step that gives no constants. */
export const DEFAULT_ADSORPTION_L_MOL = 5;
export const DEFAULT_FRACTION_COUNT = 4;
export { SPECIES_ROWS } from './species.ts';
