import { isObject, type Json, type JsonPath, valueAt } from '../../contract/json.ts';
import type { Edition, Part } from '../editions/edition.ts';
import type { Report } from './report.ts';

/** The places that an author wrote, which the kind reads and the edition leaves out. */
function laterFields(written: Json | undefined, read: unknown, covered: Json | undefined): JsonPath[] {
  if (!isObject(written) || !isObject(read)) return [];
  return Object.keys(written).flatMap((name) => {
    const [inRead, inCovered] = [valueAt(read, [name]), valueAt(covered, [name])];
    if (inRead !== undefined && inCovered === undefined) return [[name]];
    return laterFields(written[name], inRead, inCovered).map((path) => [name, ...path]);
  });
}

/**
 * What the edition has of a kind's parameters or laws, written at `at`. Any other keeps its default: no identity would
 * tell of a change to it, so writing one is a fault.
 */
export function coveredPart(
  report: Report,
  edition: Edition,
  { part, name, at }: { readonly part: Part; readonly name: string; readonly at: JsonPath },
  read: unknown,
): Json {
  const covered = edition.covered(part, name, read as Json);
  for (const path of laterFields(valueAt(report.document, at), read, covered)) {
    const place = [...at, ...path];
    report.error({
      code: part === 'laws' ? 'invalid_law' : 'unsupported_parameter',
      at: place,
      onKey: true,
      message: `"${path.at(-1)}" came after the format ${edition.version}. Remove it, or use a later format.`,
      fix: { title: `Remove "${path.at(-1)}"`, edits: [{ at: place }] },
    });
  }
  return covered;
}
