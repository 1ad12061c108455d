import * as z from 'zod';
import { LIMITS } from '../../../contract/limits.ts';
import type { Context } from '../../model/context.ts';
import { choiceList, given, group, law, perSpecies, table } from '../../model/schema.ts';
import { SOLVENTS } from '../../model/substances.ts';
import { NAMED, PAPERS, type ShelfDefaults } from './defaults.ts';
import { INSTRUMENT_NAMES, type InstrumentName } from './instruments.ts';

export interface Parameters {
  readonly instruments?: readonly InstrumentName[] | undefined;
  readonly channels?: readonly string[] | undefined;
  readonly calibrated?: readonly string[] | undefined;
}

function isDistinct(list: readonly string[]): boolean {
  return new Set(list).size === list.length;
}

export function parametersWith(instruments: readonly InstrumentName[]): {
  instruments: z.ZodOptional<z.ZodType<InstrumentName[]>>;
  channels: z.ZodOptional<z.ZodType<string[]>>;
} {
  return {
    instruments: choiceList(instruments, 'The instruments on the bench. Left out: all of them.').optional(),
    channels: z
      .array(z.string().trim().min(1))
      .min(1, { error: 'List at least one channel, or leave this out to show them all.' })
      .refine(isDistinct, { error: 'List each channel once.' })
      .meta({ description: 'The only channels that the instruments show. Left out: all that they can read.' })
      .optional(),
  };
}

export const parameters: z.ZodType<Parameters> = group({
  ...parametersWith(INSTRUMENT_NAMES),
  calibrated: z
    .array(z.string().trim().min(1))
    .max(LIMITS.species, { error: `List at most ${LIMITS.species} substances.` })
    .refine(isDistinct, { error: 'List each substance once.' })
    .meta({ description: 'Substances whose concentration the HPLC, the GC and the final assay give, as ID_mol_L.' })
    .optional(),
});

const response = (): ReturnType<typeof law> =>
  law(1000, { unit: 'L/mol', min: 0, max: 1e6, about: 'Peak area for each mol/L.', varies: 1 });

function column(
  dead_time_s: number,
  plates: number,
): Record<'dead_time_s' | 'plates' | 'least_area', z.ZodType<number>> {
  return {
    dead_time_s: law(dead_time_s, { unit: 's', min: 1, max: 600, about: 'When an unretained solute elutes.' }),
    plates: law(plates, { unit: '', min: 100, max: 1e6, about: 'Theoretical plates. More give narrower peaks.' }),
    least_area: law(0.5, { unit: '', min: 1e-6, max: 1e4, about: 'The smallest peak area that is reported.' }),
  };
}

const lawsWith = (defaults: ShelfDefaults) =>
  group({
    noise_scale: table(INSTRUMENT_NAMES, () =>
      law(1, { unit: '', min: 0, max: 20, about: 'Multiplies the noise of this instrument. 0 makes it exact.' }),
    ),
    acidity: perSpecies(
      'A solute as a monoprotic acid, in place of its own pKa and pKaH.',
      {
        pKa: given({ unit: '', min: -1, max: 16, about: 'Its pKa in water at 25 °C.', varies: 0.3 }).optional(),
      },
      defaults.acidity,
    ),
    pKa_shift: table(SOLVENTS, (_solvent, index) =>
      law(defaults.pKa_shift[index], {
        unit: '',
        min: -5,
        max: 10,
        about: 'What this solvent adds to the pKa of a solute.',
      }),
    ),
    medium: group({
      alkalinity_mol_L: law(0, {
        unit: 'mol/L',
        min: -2,
        max: 2,
        about: 'Strong base, less strong acid.',
        varies: 1,
        initial: true,
      }),
      cation_mol_L: law(defaults.cation_mol_L, {
        unit: 'mol/L',
        min: 0,
        max: 2,
        about: 'A cation that precipitates the reactant’s anion.',
      }),
      Ksp: law(3e-4, {
        unit: 'mol²/L²',
        min: 1e-20,
        max: 10,
        about: 'The solubility product of that salt.',
        varies: 2,
      }),
    }),
    hplc: group({
      ...column(60, 6000),
      organic_fraction: law(0.5, { unit: '', min: 0, max: 1, about: 'The organic share of the eluent.' }),
    }),
    hplc_peaks: perSpecies(
      'Retention and response of each solute on the HPLC.',
      {
        log_kw: law(2, { unit: '', min: -1, max: 4, about: 'log10 of the retention factor in pure water.' }),
        S: law(3, { unit: '', min: 0, max: 10, about: 'How steeply organic eluent shortens retention.' }),
        response: response(),
      },
      defaults.hplc_peaks,
    ),
    gc: group({
      ...column(45, 20_000),
      oven_K: law(383.15, { unit: 'K', min: 300, max: 600, about: 'The temperature of the oven.' }),
    }),
    gc_peaks: perSpecies(
      'Retention and response of each solute on the GC.',
      {
        k_ref: law(3, { unit: '', min: 0, max: 100, about: 'The retention factor at 373.15 K.' }),
        dH_J_mol: law(35_000, { unit: 'J/mol', min: 0, max: 1e5, about: 'The heat of desorption from the column.' }),
        response: response(),
      },
      defaults.gc_peaks,
    ),
    uvvis: group({
      dilution: law(5000, { unit: '', min: 1, max: 1e6, about: 'How far a sample is diluted for the 1 cm cell.' }),
      stray_light: law(0.001, { unit: '', min: 1e-6, max: 0.1, about: 'Stray light, which flattens strong bands.' }),
      least_absorbance: law(0.003, { unit: '', min: 1e-6, max: 1, about: 'The weakest band that is reported.' }),
    }),
    uvvis_bands: perSpecies(
      'The absorption band of each solute.',
      {
        centre_nm: law(300, { unit: 'nm', min: 190, max: 800, about: 'The wavelength of the maximum.' }),
        sigma_nm: law(14, { unit: 'nm', min: 1, max: 100, about: 'The standard deviation of the band.' }),
        epsilon: law(6000, { unit: 'L/(mol·cm)', min: 0, max: 1e6, about: 'Absorptivity at the maximum.', varies: 1 }),
      },
      defaults.uvvis_bands,
    ),
  });

export const laws = lawsWith(PAPERS);
export const lawsOnShelf = lawsWith(NAMED);

export type Laws = z.output<typeof laws>;
export type ObservationContext = Context<Parameters, Laws, null>;

/** An instrument that another kind brings has the noise that its channels declare. */
export function noiseScaleOf({ noise_scale }: Laws, instrument: string): number {
  return noise_scale[instrument as InstrumentName] ?? 1;
}
