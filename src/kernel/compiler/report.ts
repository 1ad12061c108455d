import type * as z from 'zod';
import { isObject, type Json, type JsonPath, valueAt } from '../../contract/json.ts';
import { nearMiss, suggestion } from '../model/near-miss.ts';
import type { Diagnostic, DiagnosticCode, Fix } from './diagnostics.ts';
import { keysOf, schemaAt } from './schema-walk.ts';

export interface Finding extends Omit<Diagnostic, 'path' | 'fix'> {
  /** Of several, the first that adds no problem is offered. */
  readonly fix?: Fix | readonly Fix[];
  /** The name that tells it from others of its code in the same place. */
  readonly about?: string;
}

/** The codes that a section's unknown keys and bad values get. */
export interface SectionCodes {
  readonly key: DiagnosticCode;
  readonly value: DiagnosticCode;
}

const TYPE_WORDS: Readonly<Record<string, string>> = {
  object: 'an object',
  record: 'an object',
  array: 'a list',
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
};

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'invalid_type') return undefined;
  const wanted = TYPE_WORDS[issue.expected] ?? issue.expected;
  return issue.input === undefined ? `This is required. Give ${wanted}.` : `Give ${wanted} here.`;
}

/** Gathers every fault of one document. */
export class Report {
  readonly errors: Diagnostic[] = [];
  readonly warnings: Diagnostic[] = [];
  /** The fixes proposed for each, which have yet to be tried. */
  readonly offers = new Map<Diagnostic, readonly Fix[]>();
  readonly subjects = new Map<Diagnostic, string>();

  constructor(readonly document: Json) {}

  error(finding: Finding): void {
    this.errors.push(this.note(finding));
  }

  warn(finding: Finding): void {
    this.warnings.push(this.note(finding));
  }

  /** Reports a name that is not among the known ones, with a fix if one of them is close. */
  unknownName(code: DiagnosticCode, at: JsonPath, problem: string, known: readonly string[]): void {
    const given = valueAt(this.document, at);
    const name = typeof given === 'string' ? given : '';
    const meant = nearMiss(name, known);
    const fix = meant ? { title: `Change to "${meant}"`, edits: [{ at, value: meant }] } : undefined;
    this.error({ code, at, message: `${problem} ${suggestion(name, known)}`, fix });
  }

  unknownKey(code: DiagnosticCode, at: JsonPath, known: readonly string[]): void {
    const key = String(at.at(-1));
    const fix = this.renaming(at, nearMiss(key, known)) ?? { title: `Remove "${key}"`, edits: [{ at }] };
    this.error({
      code,
      at,
      onKey: true,
      message: `"${key}" is not known here. ${suggestion(key, known)}`,
      fix,
    });
  }

  /** Parses a section, reporting each fault. `undefined` if there was one. */
  parse<T>(schema: z.ZodType<T>, value: unknown, at: JsonPath, codes: SectionCodes): T | undefined {
    const parsed = schema.safeParse(value, { error: wording });
    for (const issue of parsed.error?.issues ?? []) this.issue(issue, schema, value, at, codes);
    return parsed.data;
  }

  /** Like `parse`, but then drops what was wrong, so that later checks can still look at the rest. */
  salvage<T>(schema: z.ZodType<T>, value: Json | undefined, at: JsonPath, codes: SectionCodes): T | undefined {
    return this.parse(schema, value, at, codes) ?? remainder(schema, isObject(value) ? value : {});
  }

  private renaming(at: JsonPath, meant: string | undefined): Fix | undefined {
    const to = [...at.slice(0, -1), meant ?? ''];
    if (!meant || valueAt(this.document, to) !== undefined) return undefined;
    return { title: `Rename to "${meant}"`, edits: [{ at: to, value: valueAt(this.document, at) }, { at }] };
  }

  private issue(issue: z.core.$ZodIssue, schema: z.ZodType, value: unknown, root: JsonPath, codes: SectionCodes): void {
    const inner = issue.path as JsonPath;
    const at = [...root, ...inner];
    if (issue.code === 'unrecognized_keys') {
      const known = keysOf(schemaAt(schema, value, inner), valueAt(value, inner));
      for (const key of issue.keys) this.unknownKey(codes.key, [...at, key], known);
    } else if (issue.code === 'invalid_value' && valueAt(this.document, at) !== undefined) {
      const given = JSON.stringify(valueAt(this.document, at));
      this.unknownName(codes.value, at, `${given} is not allowed here.`, issue.values.map(String));
    } else {
      const code = (issue.code === 'custom' && (issue.params?.code as DiagnosticCode | undefined)) || codes.value;
      const message = issue.code === 'invalid_key' ? issue.issues[0].message : issue.message;
      const repeated = this.errors.at(-1)?.message === message && this.errors.at(-1)?.at.join() === at.join();
      const meant = issue.code === 'custom' ? (issue.params?.meant as string | undefined) : undefined;
      if (!repeated) this.error({ code, at, message, fix: this.renaming(at, meant) });
    }
  }

  private note({ fix = [], about, ...finding }: Finding): Diagnostic {
    const diagnostic = this.locate(finding);
    if (about !== undefined) this.subjects.set(diagnostic, about);
    const fixes = [fix].flat();
    if (fixes.length > 0) this.offers.set(diagnostic, fixes);
    return diagnostic;
  }

  /** Components are named by kind in a path, and the ends of a range are not told apart, as in the peer. */
  private locate(finding: Omit<Diagnostic, 'path'>): Diagnostic {
    const { at } = finding;
    const root = at[0] === 'vessels' ? at.slice(0, 2) : [];
    const [section, entry, ...rest] = at.slice(root.length);
    const kind = section === 'components' ? valueAt(this.document, [...root, section, entry, 'kind']) : undefined;
    if (typeof kind !== 'string') return { ...ownersOf(at), ...finding, path: at.join('.') };
    const path = [...root, section, ...(rest.length > 0 ? [kind, ...rest.slice(0, 2)] : [])].join('.');
    return { ...ownersOf(at), component: kind, ...finding, path };
  }
}

/** The vessel, the line or the kind's laws that a place lies in. */
function ownersOf([section, name, ...rest]: JsonPath): Pick<Diagnostic, 'vessel' | 'line' | 'component'> {
  if (typeof name !== 'string') return {};
  if (section === 'vessels') return { vessel: name };
  if (section === 'lines') return { line: name };
  if (section !== 'laws') return {};
  if (name !== 'vessels') return { component: name };
  return { ...ownersOf([name, ...rest]), ...ownersOf([section, ...rest.slice(1)]) };
}

function remainder<T>(schema: z.ZodType<T>, value: Json): T | undefined {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const doomed = parsed.error.issues
    .flatMap((issue) => {
      const inner = issue.path as JsonPath;
      return issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...inner, key]) : [inner];
    })
    .map((path) => droppable(value, path))
    .filter((path) => path.length > 0);
  return doomed.length === 0 ? undefined : remainder(schema, without(value, doomed));
}

/** A copy that lacks the keys at these paths, made in one pass however many they are. */
function without(value: Json, paths: readonly JsonPath[]): Json {
  if (paths.length === 0 || !isObject(value)) return value;
  const below = new Map(Object.keys(value).map((key): [string, JsonPath[]] => [key, []]));
  for (const [key, ...rest] of paths) below.get(String(key))?.push(rest);
  const kept = [...below].filter(([, inner]) => inner.every((path) => path.length > 0));
  return Object.fromEntries(kept.map(([key, inner]) => [key, without(value[key], inner)]));
}

/** The innermost key on the way to a fault that is there to be dropped. A list goes whole. */
function droppable(value: Json, path: JsonPath): JsonPath {
  const end = path.findIndex((key, i) => typeof key === 'number' || valueAt(value, path.slice(0, i + 1)) === undefined);
  return end < 0 ? path : path.slice(0, end);
}
