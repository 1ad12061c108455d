// The shape of a `chemworld_mechanism_v1` file.
import * as z from 'zod';
import { isObject } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { quantity } from '../kernel/model/schema.ts';
import { convert, splitQuantity } from '../kernel/numerics/units.ts';

const VERSION = 'chemworld_mechanism_v1';

function amount(unit = '', min = -1e40): z.ZodType<number> {
  return quantity({ unit, min, max: 1e40, about: '' });
}

/** A key with nothing after it counts as left out. Keys that are not in the shape are for `unknownKeys` to name. */
function fields<const Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const tidy = (input: unknown): unknown =>
    isObject(input) ? Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null)) : input;
  const error = `Give a mapping with the keys ${Object.keys(shape).slice(0, 3).join(', ')}.`;
  return z.preprocess(tidy, z.object(shape, { error }));
}

/** A number whose unit is settled later: by the order of its reaction, or by the file's `units`. */
const measured = z
  .preprocess(
    (input) =>
      typeof input === 'string' ? (splitQuantity(input) ?? input) : isObject(input) ? input : { value: input },
    z.strictObject(
      { value: amount(), unit: z.string().optional() },
      {
        error: ({ input }) =>
          `Give a number, with a decimal point and any unit after it, not ${JSON.stringify(input)}.`,
      },
    ),
  )
  .optional();

const name = z.union([z.string().trim().min(1), z.number().transform(String)], { error: 'Give a name here.' });
const flag = z.union([z.boolean(), z.stringbool()], { error: 'Give true or false.' });
const number = amount().optional();
const energy = amount('J/mol').optional();
const bySpecies = z.record(z.string(), amount()).optional();
const note = z.unknown().optional();

const parameters = {
  A: measured,
  k: measured,
  b: number,
  Ea_J_per_mol: energy,
  Ea: measured,
  A_reverse: measured,
  b_reverse: number,
  Ea_reverse_J_per_mol: energy,
  K_eq: number,
  K_eq_source: note,
  catalyst_species: name.optional(),
  reference_concentration_mol_L: amount('mol/L').default(1),
  activity_order: amount().default(1),
  species: name.optional(),
  substrate: name.optional(),
  vmax: measured,
  Km: amount('mol/L').optional(),
  adsorption: bySpecies,
  denominator_power: amount().default(1),
  third_body_efficiencies: bySpecies,
  default_efficiency: amount().default(1),
  low_A: measured,
  low_k: measured,
  low_b: number,
  low_Ea_J_per_mol: energy,
  low_Ea: measured,
  high_A: measured,
  high_k: measured,
  high_b: number,
  high_Ea_J_per_mol: energy,
  high_Ea: measured,
  troe_a: number,
  troe_T1: number,
  troe_T2: number,
  troe_T3: number,
};

const rateLaw = {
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
  parameters: fields(parameters).prefault({}),
  uses_activities: flag.default(false),
  standard_concentration_mol_L: amount('mol/L', 1e-12).default(1),
};

const species = {
  species_id: name,
  formula: z.string({ error: 'Give a formula such as C2H4O2.' }),
  charge: amount().default(0),
  catalyst: flag.default(false),
  observable_aliases: z.union([z.array(name), name.transform((alias) => [alias])]).default([]),
  phase: note,
};

const reaction = {
  reaction_id: name,
  equation: z.string({ error: 'Give an equation such as A + B => P.' }).optional(),
  rate_law: fields(rateLaw),
  stoichiometry: bySpecies,
  delta_h_J_per_mol: amount('J/mol').default(0),
  forward_orders: bySpecies,
  orders: bySpecies,
  reverse_orders: bySpecies,
};

const energyUnit = z.string().superRefine((unit, context) => {
  const converted = convert(1, unit, 'J/mol');
  if (!converted.ok) context.addIssue({ code: 'custom', message: converted.reason });
});
const units = { activation_energy: energyUnit.optional() };

/** The length is checked first, so that a list past its limit is refused at once. */
function listOf<Item>(item: z.ZodType<Item>, limit: number, what: string): z.ZodType<Item[]> {
  return z
    .array(z.unknown(), { error: `Give a list of ${what}.` })
    .min(1, { error: `The list of ${what} is empty.` })
    .max(limit, { error: `A mechanism has at most ${limit} ${what}.` })
    .pipe(z.array(item));
}

const file = {
  schema_version: z.literal(VERSION, { error: `A mechanism file has "schema_version: ${VERSION}".` }),
  species: listOf(fields(species), LIMITS.species, 'species'),
  reactions: listOf(fields(reaction), LIMITS.reactions, 'reactions'),
  network_id: name.optional().catch(undefined),
  units: z.preprocess((input) => (isObject(input) ? input : {}), fields(units)),
};

export const mechanismFile = fields(file);

/** The keys that each kind of mapping has. */
export const KEYS = {
  file: Object.keys(file),
  units: Object.keys(units),
  species: Object.keys(species),
  reaction: Object.keys(reaction),
  rate_law: Object.keys(rateLaw),
  parameters: Object.keys(parameters),
};

export type MechanismFile = z.output<typeof mechanismFile>;
export type FileSpecies = MechanismFile['species'][number];
export type FileReaction = MechanismFile['reactions'][number];
