import { isObject, type Json, type JsonObject } from '../contract/json.ts';
import { type Failure, fail, ok, type Result } from '../contract/result.ts';
import { foreignRefusal, isReactionList } from './foreign-kind.ts';
import { parseSource } from './source.ts';
import { FORMATS, laterRefusal, migrated } from './versions.ts';

const NAMES = {
  world: 'a world',
  mechanism: 'a reaction mechanism',
  actions: 'a list of actions',
  trajectory: 'a trajectory',
  peer_trajectory: 'a trajectory of the Python package',
  peer_fork: 'a fork example of the Python package',
  fork: 'a fork study',
  lesson: 'a lesson',
  public_trajectory: 'a public export',
  contract: 'a public contract',
  report: 'a qualification report',
  submission: "an agent's submission",
  components: 'a copy of some components',
  evaluation: 'an evaluation plan',
  outcome: 'an outcome of a run',
  evaluation_report: 'a report of an evaluation',
  curves: 'a table of curves',
  unknown: 'a file of no known kind',
} as const;

export type FileKind = keyof typeof NAMES;

/** Those of the studio's formats that are files of their own. */
const OWN_KINDS = [
  'world',
  'trajectory',
  'public_trajectory',
  'fork',
  'lesson',
  'report',
  'submission',
  'components',
  'evaluation',
  'outcome',
  'evaluation_report',
] as const;

/** The Python package's formats, with the newest version that this release reads. */
const PEER_FORMATS: readonly { readonly kind: FileKind; readonly prefix: string; readonly newest: string }[] = [
  { kind: 'world', prefix: 'chemworld-world-composition-', newest: '0.1' },
  { kind: 'mechanism', prefix: 'chemworld_mechanism_', newest: 'v1' },
  { kind: 'peer_trajectory', prefix: 'chemworld-trajectory-', newest: '0.2' },
  { kind: 'peer_fork', prefix: 'chemworld-world-authoring-example-', newest: '0.1' },
];

/** The keys under which a file holds a document with a version of its own, and what that is called. */
const PARTS: Partial<Record<FileKind, Readonly<Record<string, string>>>> = {
  trajectory: { world: 'world', hand_in: 'hand-in' },
  fork: { parent: 'parent world' },
  lesson: { world: 'world' },
};

/** How a table of curves starts. The amounts follow. */
export const CURVE_COLUMNS = ['time_s', 'step', 'experiment', 'vessel', 'temperature_K', 'volume_L'] as const;

export const PUBLIC_EXPORT_REFUSAL =
  'This is a public export. It leaves out the laws, so it cannot be replayed: use the whole trajectory.';

function versionOf(value: Json | undefined): string {
  return isObject(value) && typeof value.schema_version === 'string' ? value.schema_version : '';
}

function ownKindOf(version: string): (typeof OWN_KINDS)[number] | undefined {
  return OWN_KINDS.find((kind) => version.startsWith(FORMATS[kind].prefix));
}

function peerFormatOf(version: string): (typeof PEER_FORMATS)[number] | undefined {
  return PEER_FORMATS.find(({ prefix }) => version.startsWith(prefix));
}

function statedKind(version: string): FileKind | undefined {
  return ownKindOf(version) ?? peerFormatOf(version)?.kind;
}

/** Many other formats have `components` too, so a world must show a second sign. */
function looksLikeWorld(value: JsonObject): boolean {
  const { components } = value;
  if ('composition_id' in value) return 'components' in value;
  if (!Array.isArray(components)) return false;
  return 'task' in value || components.some((component) => isObject(component) && 'kind' in component);
}

/** The kind of a parsed document: by its `schema_version`, or else by its keys. */
export function kindOfValue(value: Json | undefined): FileKind {
  const stated = statedKind(versionOf(value));
  if (stated) return stated;
  if (Array.isArray(value)) return 'actions';
  if (!isObject(value)) return 'unknown';
  if (looksLikeWorld(value)) return 'world';
  if (['task', 'operations', 'instruments'].every((key) => key in value)) return 'contract';
  if ('species' in value && 'reactions' in value) return 'mechanism';
  return ['steps', 'operation', 'initial_concentration'].some((key) => key in value) ? 'actions' : 'unknown';
}

/** A trajectory's first line, or else the whole document. */
function headOf(text: string): Json | undefined {
  // A header holds a whole world, so it may be past the limits of a document.
  const [, schema_version] = /^\s*\{"schema_version":"(chemworld-studio-trajectory-\d+)"/.exec(text) ?? [];
  if (schema_version) return { schema_version };
  const firstLine = parseSource(/\S.*/.exec(text)?.[0] ?? '');
  if (firstLine.ok && firstLine.syntax === 'json' && statedKind(versionOf(firstLine.value))) return firstLine.value;
  const whole = parseSource(text);
  return whole.ok ? whole.value : undefined;
}

export function isCurves(text: string): boolean {
  return text.startsWith(CURVE_COLUMNS.join());
}

/** Other text that does not parse is `unknown`: `parseSource` says why. */
export function fileKindOf(text: string): FileKind {
  if (isCurves(text)) return 'curves';
  return isReactionList(text) ? 'mechanism' : kindOfValue(headOf(text));
}

/** What text that does not parse was meant to be, by the first format that it names or else by its keys. */
export function intendedKindOf(text: string): FileKind {
  const version = /schema_version["']?\s*:\s*["']?([\w.-]+)/.exec(text)?.[1] ?? '';
  return statedKind(version) ?? (/\b(components|composition_id)["']?\s*:/.test(text) ? 'world' : 'unknown');
}

/** A world's `composition_id`, if it has one that can serve as a name. */
export function titleIn(value: Json | undefined): string | undefined {
  const id = isObject(value) ? value.composition_id : undefined;
  return (typeof id === 'string' || typeof id === 'number') && /\S/.test(`${id}`) ? `${id}` : undefined;
}

/** With its article: "a reaction mechanism". */
export function nameOfKind(kind: FileKind): string {
  return NAMES[kind];
}

/** Says so if the document, of any format that is known, comes from a later release. */
function laterVersionOf(value: Json | undefined): string | undefined {
  const version = versionOf(value);
  const own = Object.values(FORMATS).find(({ prefix }) => prefix !== '' && version.startsWith(prefix));
  const format = own ? { prefix: own.prefix, newest: String(own.migrations.length + 1) } : peerFormatOf(version);
  return format && laterRefusal(format.prefix, version.slice(format.prefix.length), format.newest);
}

/** Refuses a file that holds a document from a later release, whatever its own version. */
export function laterPartOf(document: JsonObject, kind: FileKind): Failure | undefined {
  for (const [key, name] of Object.entries(PARTS[kind] ?? {})) {
    const later = laterVersionOf(document[key]);
    if (later) return fail(`Its ${name} cannot be read. ${later}`);
  }
  return undefined;
}

function wrongKind(kind: FileKind, wanted: FileKind): string | undefined {
  return kind === wanted || kind === 'unknown' ? undefined : `This is ${NAMES[kind]}, not ${NAMES[wanted]}.`;
}

/** A parsed document as today's reader takes it. It fails for another known kind of file, or a later version. */
export function currentDocument(value: Json, wanted: FileKind): Result<Json> {
  const wrong = wrongKind(kindOfValue(value), wanted);
  if (wrong) return fail(wrong);
  if (!isObject(value)) return ok(value);
  const later = laterVersionOf(value);
  if (later) return fail(later);
  const own = ownKindOf(versionOf(value));
  const current = own ? migrated(FORMATS[own], value) : ok(value);
  return (current.ok && laterPartOf(current.value, wanted)) || current;
}

export function refusalOfValue(value: Json | undefined, wanted: FileKind): string | undefined {
  const document = currentDocument(value ?? null, wanted);
  return document.ok ? undefined : document.reason;
}

/** `refusalOfValue` for a file's text, JSON Lines, lists of reactions and other programs' models included. */
export function refusalOf(text: string, wanted: FileKind): string | undefined {
  if (isReactionList(text)) return wrongKind('mechanism', wanted);
  return foreignRefusal(text) ?? refusalOfValue(headOf(text), wanted);
}
