import { withValueAt } from '../contract/json.ts';
import { fail, type Result } from '../contract/result.ts';
import { readableJson } from './readable.ts';
import { parseSource } from './source.ts';

/** A world's text without its saved protocols. It is written anew, since a comment can give a solution away too. */
export function forStudents(worldText: string): Result<string> {
  const source = parseSource(worldText);
  if (!source.ok) return fail(`The world's text must be mended first. ${source.reason}`);
  return readableJson(withValueAt(source.value, ['protocols'], undefined) ?? null);
}
