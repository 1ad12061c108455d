import { differences } from '../../contract/differences.ts';
import { type Json, valueAt } from '../../contract/json.ts';
import { ok, type Result } from '../../contract/result.ts';
import { applyEdits } from '../../formats/edit.ts';
import { parseSource } from '../../formats/source.ts';

/** As the world's text has it. */
export function protocolIn(text: string, name: string): Json | undefined {
  const source = parseSource(text);
  return source.ok ? valueAt(source.value, ['protocols', name]) : undefined;
}

/** The text with one version of a protocol in place of another. Null if it now holds a third, which must stand. */
export function withProtocol(
  text: string,
  name: string,
  from: Json | undefined,
  to: Json | undefined,
): Result<string | null> {
  const edited = applyEdits(text, [{ at: ['protocols', name], value: to }]);
  if (!edited.ok) return edited;
  const now = protocolIn(text, name);
  return [from, to].some((known) => differences(known ?? null, now ?? null).length === 0) ? edited : ok(null);
}
