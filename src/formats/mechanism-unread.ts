// Finds every key of a `chemworld_mechanism_v1` file that has no effect, so that none is dropped in silence.
import { isObject, type Json, type JsonPath, valueAt } from '../contract/json.ts';
import { nearMiss } from '../kernel/model/near-miss.ts';
import { KEYS } from './mechanism-file.ts';
import { linesText, type Remark } from './mechanism-remarks.ts';
import { readHeading } from './mechanism-steps.ts';

type Level = keyof typeof KEYS;

/** Locating a key takes a walk through its mapping, so there is a limit to how many are named. */
const MOST_NAMED = 2000;

/** Keys that describe a file to people. */
const NOTE = /^(?:metadata|description|comments?|notes?|rate_law_id|runtime_model_id|runtime_component)$/;

const PLACES: Record<Level, string> = {
  file: 'at the top of the file',
  units: 'under "units"',
  species: 'in a species',
  reaction: 'in a reaction',
  rate_law: 'under "rate_law"',
  parameters: 'under "parameters"',
};

/** The keys for the constants that `readHeading` knows by their usual names. */
const BY_MEANING: Partial<Record<string, string>> = {
  k: 'k',
  A: 'A',
  b: 'b',
  K: 'K_eq',
  k_back: 'A_reverse',
  A_back: 'A_reverse',
  Ea: 'Ea_J_per_mol',
  Ea_back: 'Ea_reverse_J_per_mol',
  dH: 'delta_h_J_per_mol',
  order: 'forward_orders',
};

function hintFor(key: string, level: Level): string {
  const levels = [level, ...(Object.keys(KEYS) as Level[])];
  const homeOf = (name: string): Level | undefined => levels.find((other) => KEYS[other].includes(name));
  if (key === 'units' || level === 'units') return 'Write each value with its unit, as "A: 6e7 cm^3/mol/s".';
  if (key === 'reversible') return 'Use the law reversible_arrhenius, with "K_eq" or "A_reverse".';
  if (key === 'role') return 'Use "observable_aliases", as [reactant] or [product].';
  const ofRate = level !== 'species' && BY_MEANING[readHeading(key.replace(/orders$/, 'order'))?.key ?? ''];
  const meant = ofRate || (homeOf(key) && key) || (key.length > 2 && nearMiss(key, KEYS[level]));
  const home = meant && homeOf(meant);
  if (!home)
    return `The keys ${PLACES[level]} are ${level === 'parameters' ? 'those of its law' : KEYS[level].join(', ')}.`;
  return `Use "${meant}"${home === level ? '' : ` ${PLACES[home]}`}.`;
}

function mappingsOf(file: Json): (readonly [Level, JsonPath])[] {
  const places = (list: string): JsonPath[] => {
    const entries = valueAt(file, [list]);
    return Array.isArray(entries) ? entries.slice(0, MOST_NAMED).map((_, i) => [list, i]) : [];
  };
  return [
    ['file', []],
    ['units', ['units']],
    ...places('species').map((at) => ['species', at] as const),
    ...places('reactions').flatMap((at) => [
      ['reaction', at] as const,
      ['rate_law', [...at, 'rate_law']] as const,
      ['parameters', [...at, 'rate_law', 'parameters']] as const,
    ]),
  ];
}

/** A warning for each key that the format does not have, and one for all the notes together. */
export function unknownKeys(file: Json, lineOf: (at: JsonPath) => number): Remark[] {
  const unknown = mappingsOf(file).flatMap(([level, at]) => {
    const mapping = valueAt(file, at);
    const keys = isObject(mapping) ? Object.keys(mapping) : [];
    const isRead = (key: string): boolean =>
      KEYS[level].includes(key) && (level !== 'file' || key !== 'units' || isObject(valueAt(file, [key])));
    return keys.filter((key) => !isRead(key)).map((key) => ({ key, level, at: [...at, key] }));
  });
  const located = unknown
    .slice(0, MOST_NAMED)
    .map((entry) => ({ ...entry, line: lineOf(entry.at), path: entry.at.join('.') }));
  const warnings = located
    .filter(({ key }) => !NOTE.test(key))
    .map(({ key, level, line, path }) => ({ line, path, message: `"${key}" is not read. ${hintFor(key, level)}` }));
  const notes = located.filter(({ key }) => NOTE.test(key)).sort((a, b) => a.line - b.line);
  const named = [...new Set(notes.map(({ key }) => key))].map(
    (name) => `${name} (${linesText(notes.filter(({ key }) => key === name).map(({ line }) => line))})`,
  );
  if (notes.length > 0)
    warnings.push({
      line: notes[0].line,
      path: '',
      message: `These are notes, and change no rate: ${named.join('; ')}.`,
    });
  if (unknown.length > MOST_NAMED) {
    const line = lineOf(unknown[MOST_NAMED].at);
    warnings.push({ line, path: '', message: `${unknown.length - MOST_NAMED} more keys are not read.` });
  }
  return warnings;
}
