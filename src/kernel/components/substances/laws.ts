import * as z from 'zod';
import { isObject, valueAt } from '../../../contract/json.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { byId, given, law, pure } from '../../model/schema.ts';
import { speciesEntry } from '../../model/species-entry.ts';
import { likelySubstance } from '../shared/substance-names.ts';
import { TABLE } from '../shared/table.ts';

const ANTOINE = 'in log10(P/Pa) = A − B/(T/K + C)';
export const LATENT_HEAT = { unit: 'J/mol', min: 500, max: 300_000 };
const NRTL = { unit: 'K', min: -3000, max: 6000 };

/** One value, or a list with the first step first. */
function steps(about: string): z.ZodType<number[]> {
  const list = z.array(given(pure(-15, 50, about))).max(6);
  return z
    .preprocess((value) => (Array.isArray(value) ? value : [value]), list)
    .meta({ description: about, type: ['array', 'number'] });
}

const substance = speciesEntry.extend({
  role: speciesEntry.shape.role.default('spectator'),
  like: z
    .enum([...TABLE.keys()])
    .meta({ description: 'A row of the bundled table, whose values it borrows' })
    .optional(),
  density_kg_m3: given({
    unit: 'kg/m³',
    min: 50,
    max: 25_000,
    about: 'Density. Left out: it takes no volume',
  }).optional(),
  cp_J_molK: given({ unit: 'J/(mol·K)', min: 0, max: 1e6, about: 'Heat capacity. Left out: it adds none' }).optional(),
  boiling_point_K: given({
    unit: 'K',
    min: 20,
    max: 2000,
    about: 'Where it boils at 1 atm, if it has no antoine',
  }).optional(),
  dHvap_J_mol: given({ ...LATENT_HEAT, about: 'Heat of vaporisation' }).optional(),
  antoine: z
    .strictObject({
      A: given(pure(5, 20, `A ${ANTOINE}`)),
      B: given(pure(50, 20_000, `B ${ANTOINE}`)),
      C: given(pure(-240, 100, `C ${ANTOINE}`)),
    })
    .optional(),
  pKa: steps('pKa of a proton that it can lose').optional(),
  pKaH: steps('pKa of a proton that it can gain').optional(),
  nrtl: byId(
    z.strictObject({
      b_ij_K: given({ ...NRTL, about: 'NRTL τ_ij·T, with i this substance' }),
      b_ji_K: given({ ...NRTL, about: 'NRTL τ_ji·T, with i this substance' }),
      alpha: law(0.3, pure(0.01, 1, 'NRTL non-randomness')),
    }),
    LIMITS.species,
    'pairs',
  )
    .meta({ description: 'How it mixes with each other substance. Left out: as the table has it, or else ideally' })
    .optional(),
});

/** Says why a formula is needed, before the entry itself says that it lacks one. */
function withFormulas(input: unknown, context: z.RefinementCtx): unknown {
  const bare = Object.entries(isObject(input) ? input : {}).filter(
    ([, entry]) => isObject(entry) && !('formula' in entry || 'like' in entry),
  );
  for (const [id] of bare.slice(0, LIMITS.species)) {
    const meant = likelySubstance(id);
    const guess = meant ? `Did you mean "${meant}"? If not, give` : 'Give';
    const message = `"${id}" is not in the bundled table. ${guess} its formula, or borrow a row with "like".`;
    context.addIssue({ code: 'custom', path: [id], message, params: { meant } });
  }
  return input;
}

/** What tables print in another convention, for which the nearest key or the allowed range would mislead. */
const OTHER_CONVENTIONS: readonly [at: string[], applies: (value: number) => boolean, advice: string][] = [
  [['pKb'], () => true, 'A base is given by the pKa of its conjugate acid. Write pKaH, which is 14 − pKb.'],
  [['Kb'], () => true, 'A base is given by the pKa of its conjugate acid. Write pKaH, which is 14 + log10(Kb).'],
  [['Ka'], () => true, 'Write pKa, which is −log10(Ka).'],
  [
    ['antoine', 'C'],
    (C) => C > 100,
    `These look like constants for °C. Here they are ${ANTOINE}: take 273.15 from C, and add to A 2.1249 for mmHg, 3 for kPa or 5 for bar.`,
  ],
];

function withAdvice(input: unknown, context: z.RefinementCtx): unknown {
  for (const [id, entry] of Object.entries(isObject(input) ? input : {}).slice(0, LIMITS.species)) {
    for (const [at, applies, message] of OTHER_CONVENTIONS) {
      const value = valueAt(entry, at);
      if (value !== undefined && applies(Number(value)))
        context.addIssue({ code: 'custom', path: [id, ...at], message });
    }
  }
  return withFormulas(input, context);
}

export const substanceLaws = z.preprocess(withAdvice, byId(substance, LIMITS.species, 'substances'));

export type Substance = z.output<typeof substance>;
export type SubstanceLaws = z.output<typeof substanceLaws>;
