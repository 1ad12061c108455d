import type * as z from 'zod';
import type { Context } from '../../model/context.ts';
import { given, group, law, perSpecies, quantity, range } from '../../model/schema.ts';
import { blankRow, rowByRole } from './volatility.ts';

export const parameters = group({
  temperature_range_K: range({
    unit: 'K',
    min: 298.15,
    max: 430,
    about: 'The jacket temperatures that evaporate and distill accept.',
  }).optional(),
  reflux_ratio_range: range({ unit: '', min: 0, max: 10, about: 'The reflux ratios that distill accepts.' }).optional(),
  fraction_count: quantity({
    unit: '',
    min: 1,
    max: 24,
    integer: true,
    about: 'Receivers that share the boiling time equally. More give a sharper cut. Left out: 4.',
  }).optional(),
});

const VOLATILITY_ROW = {
  boiling_point_K: given({ unit: 'K', min: 250, max: 900, about: 'Where the pure solute boils at 1 atm.' }).optional(),
  dHvap_J_mol: given({ unit: 'J/mol', min: 5000, max: 120_000, about: 'Its heat of vaporisation.' }).optional(),
};
const ABOUT_VOLATILITY = 'A vapour pressure by Clausius–Clapeyron, in place of the substance’s own. Ions have none.';

const SHAPE = {
  volatility: perSpecies(ABOUT_VOLATILITY, VOLATILITY_ROW, rowByRole),
  column_stages: law(4, { unit: '', min: 0, max: 30, about: 'Theoretical stages at total reflux.', varies: 1 }),
  UA_W_K: law(1.2, { unit: 'W/K', min: 0.01, max: 100, about: 'Heat transfer from jacket to pot.', varies: 1 }),
  duty_max_W: law(25, { unit: 'W', min: 0.1, max: 2000, about: 'The most heat that the jacket gives.', varies: 1 }),
  heel_fraction: law(0.05, { unit: '', min: 0.001, max: 0.9, about: 'The share of the pot at which boiling stops.' }),
  evaporation: group({
    k_m_s: law(0.006, { unit: 'm/s', min: 1e-5, max: 1, about: 'Mass transfer into the sweep gas.', varies: 1 }),
    area_m2: law(0.001, { unit: 'm²', min: 1e-5, max: 0.05, about: 'The free surface of the liquid.' }),
  }),
};

export const laws = group(SHAPE);
export const lawsOnShelf = group({ ...SHAPE, volatility: perSpecies(ABOUT_VOLATILITY, VOLATILITY_ROW, blankRow) });

export interface CutQuality {
  readonly purity: number;
  readonly recovery: number;
}

export interface State {
  /** The last run of the still. */
  readonly run: { readonly boiled_s: number; readonly duty_J: number; readonly stages: number } | null;
  /** The cut as it was when it was last worked on here. `null` until one is collected from the last run. */
  readonly cut: CutQuality | null;
}

export type Parameters = z.output<typeof parameters>;
export type Laws = z.output<typeof laws>;
export type StillContext = Context<Parameters, Laws, State>;
