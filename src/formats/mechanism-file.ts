// The shape of a `chemworld_mechanism_v1` file.
import { closest, distance } from 'fastest-levenshtein';
import * as z from 'zod';
import { isObject } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { quantity } from '../kernel/model/schema.ts';

const VERSION = 'chemworld_mechanism_v1';

function amount(unit = '', min = -1e40): z.ZodType<number> {
  return quantity({ unit, min, max: 1e40, about: '' });
}

/** A key with nothing after it counts as left out. Other keys are notes, unless they look like a slip for a known one. */
function fields<const Shape extends z.ZodRawShape>(
  shape: Shape,
  slipDistance = 2,
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const known = Object.keys(shape);
  const tidy = (input: unknown, context: z.RefinementCtx): unknown => {
    if (!isObject(input)) return input;
    for (const key of Object.keys(input).filter((name) => !known.includes(name))) {
      const meant = closest(key, known);
      if (distance(key.toLowerCase(), meant.toLowerCase()) > slipDistance) continue;
      context.addIssue({ code: 'custom', path: [key], message: `This key is not known. The nearest is "${meant}".` });
    }
    return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
  };
  return z.preprocess(
    tidy,
    z.object(shape, { error: `Give a mapping with the keys ${known.slice(0, 3).join(', ')}.` }),
  );
}

const name = z.union([z.string().trim().min(1), z.number().transform(String)], { error: 'Give a name here.' });
const flag = z.union([z.boolean(), z.stringbool()], { error: 'Give true or false.' });
const number = amount().optional();
const energy = amount('J/mol').optional();
const bySpecies = z.record(z.string(), amount()).optional();
const note = z.unknown().optional();

// Every key counts here: a misspelt activation energy would otherwise read as zero.
const parameters = fields(
  {
    A: number,
    k: number,
    b: number,
    Ea_J_per_mol: energy,
    Ea: energy,
    A_reverse: number,
    b_reverse: number,
    Ea_reverse_J_per_mol: energy,
    K_eq: number,
    K_eq_source: note,
    catalyst_species: name.optional(),
    reference_concentration_mol_L: amount('mol/L').default(1),
    activity_order: amount().default(1),
    species: name.optional(),
    substrate: name.optional(),
    vmax: number,
    Km: amount('mol/L').optional(),
    adsorption: bySpecies,
    denominator_power: amount().default(1),
    third_body_efficiencies: bySpecies,
    default_efficiency: amount().default(1),
    low_A: number,
    low_k: number,
    low_b: number,
    low_Ea_J_per_mol: energy,
    low_Ea: energy,
    high_A: number,
    high_k: number,
    high_b: number,
    high_Ea_J_per_mol: energy,
    high_Ea: energy,
    troe_a: number,
    troe_T1: number,
    troe_T2: number,
    troe_T3: number,
    runtime_model_id: note,
    runtime_component: note,
  },
  Number.POSITIVE_INFINITY,
);

const rateLaw = fields({
  equation_id: z.enum([
    'mass_action',
    'arrhenius',
    'modified_arrhenius',
    'reversible_arrhenius',
    'catalytic_activity',
    'catalyst_deactivation',
    'michaelis_menten',
    'langmuir_hinshelwood',
    'third_body_arrhenius',
    'lindemann_falloff',
    'troe_falloff',
    'runtime_owned',
  ]),
  parameters: parameters.prefault({}),
  rate_law_id: note,
  uses_activities: flag.default(false),
  standard_concentration_mol_L: amount('mol/L', 1e-12).default(1),
});

const species = fields({
  species_id: name,
  formula: z.string({ error: 'Give a formula such as C2H4O2.' }),
  charge: amount().default(0),
  catalyst: flag.default(false),
  observable_aliases: z.union([z.array(name), name.transform((alias) => [alias])]).default([]),
  phase: note,
});

const reaction = fields({
  reaction_id: name,
  equation: z.string({ error: 'Give an equation such as A + B => P.' }).optional(),
  rate_law: rateLaw,
  stoichiometry: bySpecies,
  delta_h_J_per_mol: amount('J/mol').default(0),
  forward_orders: bySpecies,
  reverse_orders: bySpecies,
});

/** The length is checked first, so that a list past its limit is refused at once. */
function listOf<Item>(item: z.ZodType<Item>, limit: number, what: string): z.ZodType<Item[]> {
  return z
    .array(z.unknown(), { error: `Give a list of ${what}.` })
    .min(1, { error: `The list of ${what} is empty.` })
    .max(limit, { error: `A mechanism has at most ${limit} ${what}.` })
    .pipe(z.array(item));
}

export const mechanismFile = fields({
  schema_version: z.literal(VERSION, { error: `A mechanism file has "schema_version: ${VERSION}".` }),
  species: listOf(species, LIMITS.species, 'species'),
  reactions: listOf(reaction, LIMITS.reactions, 'reactions'),
});

export type MechanismFile = z.output<typeof mechanismFile>;
export type FileSpecies = z.output<typeof species>;
export type FileReaction = z.output<typeof reaction>;
