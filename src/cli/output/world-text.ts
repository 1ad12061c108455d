import { extname } from 'node:path';
import { readableJson } from '../../formats/readable.ts';
import { parseSource } from '../../formats/source.ts';
import { usable, warn } from '../io.ts';

/** A file that is named as JSON gets JSON, which has no place for a YAML file's comments. */
export function textFor(out: string, text: string): string {
  const source = parseSource(text);
  if (!source.ok || source.syntax === 'json' || extname(out).toLowerCase() !== '.json') return text;
  warn(`${out} is JSON, so it has none of the comments. Name a .yaml file to keep them.`);
  return usable(readableJson(source.value), out);
}
