import type * as z from 'zod';
import { isObject, type Json, type JsonPath, valueAt } from '../contract/json.ts';
import { type Failure, fail, ok, type Result } from '../contract/result.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { suggestion } from '../kernel/model/near-miss.ts';
import { BUNDLED_WORLDS, bundledWorld } from './bundled.ts';
import { currentDocument, refusalOf } from './file-kind.ts';
import { LESSON_VERSION, type LessonDocument, lessonSchema } from './lesson-schema.ts';
import { parseSource, type Source } from './source.ts';
import { readWorld } from './world.ts';

const MOST_FAULTS = 10;

export interface Fault {
  readonly at: JsonPath;
  readonly message: string;
  readonly onKey?: boolean;
}

export interface LessonFile {
  readonly document: LessonDocument;
  readonly world: CompiledWorld;
  /** Puts faults that are found later into words, with their lines. */
  refuse(faults: readonly Fault[]): Failure;
}

/** "Question 2, goal.quantity". People count from 1. */
function placeOf(at: JsonPath): string {
  const [first, index, ...rest] = at;
  const dotted = (keys: JsonPath): string =>
    keys.map((key, i) => (typeof key === 'number' ? ` item ${key + 1}` : i > 0 ? `.${key}` : key)).join('');
  if (first !== 'questions' || typeof index !== 'number') return dotted(at);
  return [`question ${index + 1}`, dotted(rest)].filter(Boolean).join(', ');
}

function refusal(source: Source, faults: readonly Fault[]): Failure {
  const lines = faults.slice(0, MOST_FAULTS).map(({ at, message, onKey }) => {
    return `Line ${source.rangeOf(at, onKey).line}, ${placeOf(at)}: ${message}`;
  });
  const more = faults.length - lines.length;
  return fail([...lines, ...(more > 0 ? [`There are ${more} more faults.`] : [])].join('\n'));
}

function faultsOf(issue: z.core.$ZodIssue, root: Json): Fault[] {
  const at = issue.path as JsonPath;
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({ at: [...at, key], onKey: true, message: 'This key does not belong here.' }));
  }
  const message = issue.message.replace(/^Invalid discriminator value\. Expected/, 'It must be one of');
  const value = valueAt(root, at);
  if (value === undefined && issue.code !== 'invalid_union') return [{ at, message: 'It is missing.' }];
  return [{ at, message: value === null || value === '' ? 'It is empty.' : message.replace(/\.?$/, '.') }];
}

export function unknownName(what: string, name: string, known: readonly string[]): string {
  return `There is no ${what} "${name}". ${suggestion(name, known)}`;
}

function worldOf(source: Source, { world }: LessonDocument): Result<CompiledWorld> {
  if (typeof world === 'string') {
    const bundled = bundledWorld(world);
    const ids = BUNDLED_WORLDS.map(({ id }) => id);
    if (bundled) return readWorld(bundled.text);
    return refusal(source, [{ at: ['world'], message: unknownName('bundled world', world, ids) }]);
  }
  const compilation = compileWorld(world);
  if (compilation.accepted) return ok(compilation.world);
  return refusal(
    source,
    compilation.diagnostics.map(({ at, message, onKey }) => ({ at: ['world', ...at], message, onKey })),
  );
}

/** Reads a lesson's JSON or YAML and compiles its world. The reason of a refusal has a line for each fault. */
export function readLesson(text: string): Result<LessonFile> {
  const source = parseSource(text);
  if (!source.ok) return fail(refusalOf(text, 'lesson') ?? source.reason);
  const current = currentDocument(source.value, 'lesson');
  if (!current.ok) return current;
  if (!isObject(current.value)) return fail(`This is not a lesson, which has "schema_version": "${LESSON_VERSION}".`);
  const parsed = lessonSchema.safeParse(current.value);
  const refuse = (faults: readonly Fault[]): Failure => refusal(source, faults);
  if (!parsed.success) return refuse(parsed.error.issues.flatMap((issue) => faultsOf(issue, current.value)));
  const world = worldOf(source, parsed.data);
  return world.ok ? ok({ document: parsed.data, world: world.value, refuse }) : world;
}
