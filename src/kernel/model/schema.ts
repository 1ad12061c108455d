// The vocabulary in which kinds declare parameters and laws. Forms, the JSON Schema, the list of forkable laws
// and the reference tables all derive from these declarations.
import * as z from 'zod';
import { isObject, type JsonPath } from '../../contract/json.ts';
import { convert, type Fit } from '../numerics/units.ts';
import type { Species } from './substances.ts';
import { converted, Misfit } from './written-quantity.ts';

// Schemas are never compiled with `new Function`, which the page's content security policy forbids.
z.config({ jitless: true });

export interface Domain {
  /** As shown to people; empty for a pure number. */
  readonly unit: string;
  readonly min: number;
  readonly max: number;
  readonly about: string;
  readonly integer?: boolean;
}

function inUnit(input: unknown, unit: string, context: z.RefinementCtx): unknown {
  const value = converted(input, (number, from = unit) => convert(number, from, unit));
  const faults = [value].flat().filter(isObject);
  for (const fault of faults) {
    if (fault instanceof Misfit) {
      context.addIssue({ code: 'custom', message: fault.reason, params: { code: 'unit_mismatch' } });
    } else context.addIssue({ code: 'custom', message: 'A quantity has exactly the keys "value" and "unit".' });
  }
  return faults.length > 0 ? z.NEVER : value;
}

/** The unit in which books print what a field holds in another. */
const PRINTED_IN: Readonly<Record<string, string | undefined>> = { K: '°C', 'kg/m³': 'g/mL', 'J/mol': 'kJ/mol' };

/** For a number that is too small as it stands, and in range in the printed unit. */
function unitHint(input: unknown, { unit, min, max }: Domain): string {
  const printed = PRINTED_IN[unit];
  if (!printed || typeof input !== 'number' || input >= min) return '';
  const meant = convert(input, printed, unit);
  return meant.ok && meant.value >= min && meant.value <= max
    ? ` If it is in ${printed}, write "${input} ${printed}".`
    : '';
}

function bounded(domain: Domain): z.ZodNumber {
  const { unit, min, max, integer } = domain;
  const error = (issue: { input?: unknown }): string => {
    const wanted = `a ${integer ? 'whole ' : ''}number from ${min} to ${`${max} ${unit}`.trim()}`;
    if (issue.input === undefined) return `This is required. Give ${wanted}.`;
    const comma = typeof issue.input === 'string' && /\d,\d/.test(issue.input);
    const hint = comma
      ? ' A comma in a number is ambiguous: use a decimal point and no separators.'
      : unitHint(issue.input, domain);
    return `Give ${wanted}, not ${JSON.stringify(issue.input)}.${hint}`;
  };
  const number = z.number({ error }).check(z.gte(min, { error }), z.lte(max, { error }));
  return integer ? number.int({ error }) : number;
}

/** A number, which may be written as text, as `"80 °C"` or as `{value, unit}`. */
export function quantity(domain: Domain): z.ZodType<number> {
  return z
    .preprocess((input, context) => inUnit(input, domain.unit, context), bounded(domain))
    .register(z.globalRegistry, { description: domain.about, unit: domain.unit });
}

export type Range = [low: number, high: number];

export function range(domain: Domain): z.ZodType<Range> {
  const pair = z
    .tuple([bounded(domain), bounded(domain)], { error: 'Give a range as [low, high].' })
    .refine(([low, high]) => low < high, { error: 'The low end of a range must be below its high end.' });
  return z
    .preprocess((input, context) => inUnit(input, domain.unit, context), pair)
    .register(z.globalRegistry, { description: domain.about, unit: domain.unit });
}

export function choiceList<const T extends string>(choices: readonly T[], about: string): z.ZodType<T[]> {
  return z
    .array(z.enum(choices))
    .min(1, { error: 'List at least one entry, or leave this out to have them all.' })
    .refine((list) => new Set(list).size === list.length, { error: 'List each entry once.' })
    .transform((list) => choices.filter((choice) => list.includes(choice)))
    .meta({ description: about });
}

export interface LawDomain extends Domain {
  /** The seed multiplies the law by exp(varies · spread · z), with z a keyed normal draw. Omitted: it is fixed. */
  readonly varies?: number;
  /** It says what is there at the start, so the seed of the initial state varies it, and not that of the dynamics. */
  readonly initial?: true;
  /** For a law whose unit follows from the other laws of its section, as a rate constant's does from its order. */
  readonly fit?: (section: unknown, at: JsonPath, speciesIds?: readonly string[]) => Fit | undefined;
}

/** The ways in which a law can change, as an agent names them. */
export const LAW_FAMILIES = [
  'parameter',
  'rate_law',
  'topology',
  'constitutive_law',
  'material_mapping',
  'equipment',
] as const;

export type LawFamily = (typeof LAW_FAMILIES)[number];

/** What the compiler needs to know about a declared law beyond its shape. */
export type LawNote =
  | ({ readonly type: 'number' } & LawDomain)
  /** Entry i names the row whose hidden properties label i has. */
  | { readonly type: 'permutation'; readonly about: string; readonly labels: readonly string[] }
  /** A discriminated union that a fork replaces whole, such as the form of a rate law. */
  | { readonly type: 'form'; readonly about: string }
  /** A record whose entries a fork adds or removes one at a time, such as the reactions. */
  | { readonly type: 'collection'; readonly about: string }
  | { readonly type: 'per_species'; readonly about: string; readonly rowFor: SpeciesRow<object> };

export const lawNotes = new WeakMap<z.core.$ZodType, LawNote>();

export function noted<T extends z.ZodType>(schema: T, note: LawNote): T {
  lawNotes.set(schema, note);
  return schema;
}

/** A private number that can be forked. */
export function law(value: number, domain: LawDomain): z.ZodDefault<z.ZodType<number>> {
  return noted(quantity(domain).default(value), { type: 'number', ...domain });
}

/** A group of laws. Left out, it takes all its defaults. */
export function group<const Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.strictObject(shape).prefault({} as never);
}

/** One entry for each label, such as a row of properties for each solvent. */
export function table<const Label extends string, Row>(
  labels: readonly Label[],
  entry: (label: Label, index: number) => z.ZodType<Row>,
): z.ZodType<Record<Label, Row>> {
  const shape = Object.fromEntries(labels.map((label, index) => [label, entry(label, index)]));
  return group(shape) as z.ZodType<Record<Label, Row>>;
}

export function permutation(labels: readonly string[], about: string): z.ZodType<number[]> {
  const last = labels.length - 1;
  const schema = z
    .array(quantity({ unit: '', min: 0, max: last, integer: true, about }))
    .refine((list) => list.length === labels.length && new Set(list).size === list.length, {
      error: `List each of 0 to ${last} once.`,
    })
    .default(labels.map((_, index) => index))
    .meta({ description: about });
  return noted(schema, { type: 'permutation', about, labels });
}

/** A species' defaults, given its place among those of its role. `undefined`: the table has no row for it. */
export type SpeciesRow<Row> = (species: Species, placeInRole: number) => Partial<Row> | undefined;

/**
 * A row of laws for each species, by id. The compiler fills in missing rows and fields from the edition, or else
 * from `rowFor`. It must stand directly in a kind's laws.
 */
export function perSpecies<const Shape extends z.ZodRawShape>(
  about: string,
  shape: Shape,
  rowFor: SpeciesRow<z.output<z.ZodObject<Shape>>> = () => ({}),
): z.ZodType<Partial<Record<string, z.output<z.ZodObject<Shape>>>>> {
  return speciesTable(about, z.strictObject(shape), rowFor);
}

/** The same, for a row whose keys are not all known beforehand. */
export function speciesTable<Row>(
  about: string,
  row: z.ZodType<Row>,
  rowFor: SpeciesRow<object>,
): z.ZodType<Partial<Record<string, Row>>> {
  const schema = z.record(z.string(), row).default({}).meta({ description: about });
  return noted(schema, { type: 'per_species', about, rowFor });
}

const ID = /^[^\s.\p{Cc}]{1,64}$/u;

/** A record by id. Ids are steps of a law's dotted path. */
export function byId<Entry extends z.ZodType>(
  entry: Entry,
  limit: number,
  what: string,
): z.ZodType<Record<string, z.output<Entry>>> {
  const checkIds = (input: unknown, context: z.RefinementCtx): unknown => {
    const ids = isObject(input) ? Object.keys(input) : [];
    if (ids.length > limit) {
      context.addIssue({ code: 'custom', message: `There are ${ids.length} ${what}; the limit is ${limit}.` });
      return z.NEVER;
    }
    for (const id of ids.filter((key) => !ID.test(key) || key === '__proto__')) {
      const message = `"${id}" cannot be an id. Use 1 to 64 characters, with no dot or space, and not __proto__.`;
      context.addIssue({ code: 'custom', path: [id], message });
    }
    return input;
  };
  return z.preprocess(checkIds, z.record(z.string(), entry, { error: `Give the ${what} as an object, by id.` }));
}

/** A law that has no default. */
export function given(domain: LawDomain): z.ZodType<number> {
  return noted(quantity(domain), { type: 'number', ...domain });
}

export function pure(min: number, max: number, about: string): LawDomain {
  return { unit: '', min, max, about };
}
