// The places where a world names a substance, found from what its kinds declare.
import * as z from 'zod';
import { NAME, tokensOf } from '../contract/expression-tokens.ts';
import { isObject, type Json, type JsonObject, type JsonPath, valueAt } from '../contract/json.ts';
import type { Edit } from '../formats/edit.ts';
import { rowsAt } from '../formats/species-mentions.ts';
import { dialectOf } from '../kernel/compiler/catalogue.ts';
import { childSchema } from '../kernel/compiler/schema-walk.ts';
import { renameInEquation } from '../kernel/components/reaction/equation-rename.ts';
import { namesOf } from '../kernel/components/reaction/equation-terms.ts';
import { placesOf } from './design-substances.ts';

type Schema = z.core.$ZodType | undefined;

/** The records whose keys are names of their own, and the texts that name no substance. */
const OWN_KEYS: readonly unknown[] = ['shelf', 'reactions', 'constants'];
const OWN_TEXTS: readonly unknown[] = ['family', 'equation', 'rate'];
const ANY_NAME = 'any_name';

function renamesIn(schema: Schema, value: Json | undefined, at: JsonPath, from: string, to: string): Edit[] {
  if (!schema) return [];
  if (value === from)
    return !OWN_TEXTS.includes(at.at(-1)) && z.safeParse(schema, ANY_NAME).success ? [{ at, value: to }] : [];
  const keys = Array.isArray(value) ? [...value.keys()] : isObject(value) ? Object.keys(value) : [];
  const keyedBySubstance = childSchema(schema, value, ANY_NAME) && !OWN_KEYS.includes(at.at(-1));
  return keys.flatMap((key) => [
    ...renamesIn(childSchema(schema, value, key), valueAt(value, [key]), [...at, key], from, to),
    ...(keyedBySubstance && key === from ? [{ at: [...at, key], rename: to }] : []),
  ]);
}

function declaredRenames(document: JsonObject, from: string, to: string): Edit[] {
  const { kinds, implied } = dialectOf(document);
  const ofVessels = Object.keys(rowsAt(document, ['laws', 'vessels'])).map((name) => ['laws', 'vessels', name]);
  return [...implied, ...kinds].flatMap((kind) => {
    const parameters = kind.topLevel ? [[kind.name]] : placesOf(document, kind.name).map((at) => [...at, 'parameters']);
    const laws = [['laws'], ...ofVessels].map((at) => [...at, kind.name]);
    return [
      ...parameters.flatMap((at) => renamesIn(kind.parameters, valueAt(document, at), at, from, to)),
      ...laws.flatMap((at) => renamesIn(kind.laws, valueAt(document, at), at, from, to)),
    ];
  });
}

function respelt(document: Json, at: JsonPath, respell: (text: string) => string): Edit[] {
  const text = valueAt(document, at);
  if (Array.isArray(text)) return text.flatMap((_, i) => respelt(document, [...at, i], respell));
  return typeof text === 'string' && respell(text) !== text ? [{ at, value: respell(text) }] : [];
}

function withTokens(formula: string, isMeant: (token: { type: string; text: string }) => boolean, by: string): string {
  return tokensOf(formula)
    .filter(isMeant)
    .reduceRight((text, { from, to }) => text.slice(0, from) + by + text.slice(to), formula);
}

function reactionRenames(document: Json, ids: readonly string[], from: string, to: string): Edit[] {
  const idOf = namesOf(ids);
  const table = ['laws', 'reaction', 'reactions'];
  return Object.keys(rowsAt(document, table)).flatMap((id) => [
    ...respelt(document, [...table, id, 'equation'], (equation) => renameInEquation(equation, ids, from, to)),
    ...respelt(document, [...table, id, 'rate'], (rate) =>
      withTokens(rate, ({ type, text }) => type === 'bracketed' && idOf(text) === from, `[${to}]`),
    ),
  ]);
}

/** A calibrated substance gives its name to a reading. */
function readingRenames(document: Json, from: string, to: string): Edit[] {
  const [old, now] = [`${from}_mol_L`, `${to}_mol_L`];
  const evaluation = ['task', 'evaluation'];
  const lists = [
    [...evaluation, 'metrics'],
    [...evaluation, 'diagnostic', 'channel'],
    ...placesOf(document, 'observation').map((at) => [...at, 'parameters', 'channels']),
  ];
  const inFormula = NAME.exec(now)?.[0] === now ? now : `[${now}]`;
  return [
    ...lists.flatMap((at) => respelt(document, at, (name) => (name === old ? now : name))),
    ...respelt(document, [...evaluation, 'score'], (score) => withTokens(score, ({ text }) => text === old, inFormula)),
  ];
}

/** A bottle that names no solvent holds the substance of its own name, and goes on doing so. */
function pureBottleRenames(document: Json, from: string, to: string): Edit[] {
  const named = [['shelf'], ['laws', 'shelf']].some((at) => valueAt(document, [...at, from, 'solvent']) !== undefined);
  return isObject(valueAt(document, ['shelf', from])) && !named ? [{ at: ['shelf', from, 'solvent'], value: to }] : [];
}

/** An edit for each mention of a substance, that gives it another name. */
export function mentionsOf(document: JsonObject, ids: readonly string[], from: string, to: string): Edit[] {
  return [
    ...reactionRenames(document, ids, from, to),
    ...readingRenames(document, from, to),
    ...pureBottleRenames(document, from, to),
    ...declaredRenames(document, from, to),
  ];
}
