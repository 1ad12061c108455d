import { fail, ok, type Result } from '../contract/result.ts';
import { parseSource, syntaxOf } from '../formats/source.ts';
import { type Change, lawPath } from '../study/fork/change.ts';

/** An id in the path may hold "=", as CH2=CH2 does, so the sign before a number or other JSON comes first. */
const BEFORE_JSON = /^\s*(\S+?)\s*=\s*((?:[-+.\d"{[]|null$).*)$/s;
const FIRST_SIGN = /^([^=]+)=\s*(\S.*)$/s;

/** Reads `PATH=JSON`. A value that is no list or object may go without quotes, as `80 kJ/mol` does. */
export function readSetting(setting: string): Result<Change> {
  const [, path, text] = BEFORE_JSON.exec(setting) ?? FIRST_SIGN.exec(setting) ?? [];
  if (!path) return fail('Write it as PATH=JSON. `chemworld laws` lists the paths.');
  const source = parseSource(text);
  if (!source.ok && syntaxOf(text) === 'json') return source;
  return ok({ path: lawPath(path), value: source.ok ? source.value : text });
}
