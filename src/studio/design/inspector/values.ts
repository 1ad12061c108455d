// Between what is typed in a form and what stands in the document.

import { isObject, type Json, type JsonPath, valueAt } from '../../../contract/json.ts';
import { type Edit, holdsComments } from '../../../formats/edit.ts';
import { readQuantity } from '../../../formats/quantity.ts';
import { spellNumber } from '../../ui/format.ts';

/** A plain number is stored as one. Anything else, such as `80 °C`, is kept as typed. */
export function numberOrText(typed: string): Json | undefined {
  const read = readQuantity(typed, '');
  return read.ok && !read.value.hasUnit ? read.value.value : typed.trim() || undefined;
}

export function textOf(value: Json | undefined): string {
  if (value === undefined || value === null) return '';
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return spellNumber(value);
  if (Array.isArray(value)) return value.map(textOf).join(', ');
  if (isObject(value) && typeof value.unit === 'string') return `${textOf(value.value)} ${value.unit}`;
  return JSON.stringify(value);
}

export function endsOf(range: Json | undefined): [low: string, high: string] {
  if (isObject(range) && typeof range.unit === 'string') {
    const [low, high] = endsOf(range.value);
    return [`${low} ${range.unit}`, `${high} ${range.unit}`];
  }
  return Array.isArray(range) ? [textOf(range[0]), textOf(range[1])] : [textOf(range), ''];
}

export function listOf(typed: string, numbers: boolean): Json | undefined {
  const items = typed
    .split(numbers ? /[,\s]+/ : ',')
    .map((item) => item.trim())
    .filter(Boolean);
  return items.length > 0 ? items.map((item) => (numbers ? (numberOrText(item) ?? item) : item)) : undefined;
}

/** `temperature_range_K` in K is "Temperature range". A symbol such as `UA` or `dH` keeps its case. */
export function labelOf(key: string, unit = ''): string {
  const parts = unit
    .normalize('NFKC')
    .split(/[^\p{L}\d]+/u)
    .filter(Boolean);
  const suffix = new RegExp(`_${parts.join('_?')}$`);
  const words = (parts.length > 0 ? key.replace(suffix, '') : key).replaceAll('_', ' ');
  return /^[a-z]{3}/.test(words) ? words[0].toUpperCase() + words.slice(1) : words;
}

export function startsWith(path: JsonPath, prefix: JsonPath): boolean {
  return prefix.every((key, depth) => String(path[depth]) === String(key));
}

/** What to remove in order to clear a value: the value, or the outermost group that holds nothing else. */
export function outermostToClear(document: Json, at: JsonPath): JsonPath {
  const parent = at.slice(0, -1);
  const siblings = valueAt(document, parent);
  const alone = isObject(siblings) && Object.keys(siblings).every((key) => key === at.at(-1));
  const required = parent.length === 0 || parent.join() === 'task' || typeof parent.at(-1) === 'number';
  return alone && !required ? outermostToClear(document, parent) : at;
}

/** Empties a field. The groups that it leaves empty go too, unless a comment would go with them. */
export function clearing(text: string, document: Json, at: JsonPath): Edit {
  const outermost = outermostToClear(document, at);
  return { at: holdsComments(text, outermost) ? at : outermost };
}
