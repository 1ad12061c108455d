import { isObject, type Json, type JsonObject } from '../contract/json.ts';
import { parseSource } from './source.ts';

interface Format {
  readonly kind: FileKind;
  readonly prefix: string;
  /** The newest version that this release reads, as it follows the prefix. */
  readonly newest: string;
}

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
  unknown: 'a file of no known kind',
} as const;

export type FileKind = keyof typeof NAMES;

const FORMATS: readonly Format[] = [
  { kind: 'world', prefix: 'chemworld-studio-world-', newest: '1' },
  { kind: 'world', prefix: 'chemworld-world-composition-', newest: '0.1' },
  { kind: 'mechanism', prefix: 'chemworld_mechanism_', newest: 'v1' },
  { kind: 'trajectory', prefix: 'chemworld-studio-trajectory-', newest: '1' },
  { kind: 'peer_trajectory', prefix: 'chemworld-trajectory-', newest: '0.2' },
  { kind: 'peer_fork', prefix: 'chemworld-world-authoring-example-', newest: '0.1' },
  { kind: 'fork', prefix: 'chemworld-studio-fork-', newest: '1' },
  { kind: 'lesson', prefix: 'chemworld-studio-lesson-', newest: '1' },
  { kind: 'public_trajectory', prefix: 'chemworld-studio-public-trajectory-', newest: '1' },
  { kind: 'report', prefix: 'chemworld-studio-qualification-', newest: '1' },
  { kind: 'submission', prefix: 'chemworld-studio-submission-', newest: '1' },
  { kind: 'components', prefix: 'chemworld-studio-components-', newest: '1' },
];

export const PUBLIC_EXPORT_REFUSAL =
  'This is a public export. It leaves out the laws, so it cannot be replayed: use the whole trajectory.';

function versionOf(value: Json | undefined): string {
  return isObject(value) && typeof value.schema_version === 'string' ? value.schema_version : '';
}

function formatOf(value: Json | undefined): Format | undefined {
  return FORMATS.find((format) => versionOf(value).startsWith(format.prefix));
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
  const format = formatOf(value);
  if (format) return format.kind;
  if (Array.isArray(value)) return 'actions';
  if (!isObject(value)) return 'unknown';
  if (looksLikeWorld(value)) return 'world';
  if (['task', 'operations', 'instruments'].every((key) => key in value)) return 'contract';
  if ('species' in value && 'reactions' in value) return 'mechanism';
  return ['steps', 'operation', 'initial_concentration'].some((key) => key in value) ? 'actions' : 'unknown';
}

/** A trajectory's first line, or else the whole document. */
function headOf(text: string): Json | undefined {
  const firstLine = parseSource(/\S.*/.exec(text)?.[0] ?? '');
  if (firstLine.ok && firstLine.syntax === 'json' && formatOf(firstLine.value)) return firstLine.value;
  const whole = parseSource(text);
  return whole.ok ? whole.value : undefined;
}

/** Text that does not parse is `unknown`: `parseSource` says why. */
export function fileKindOf(text: string): FileKind {
  return kindOfValue(headOf(text));
}

/** What text that does not parse was meant to be, by the first format that it names or else by its keys. */
export function intendedKindOf(text: string): FileKind {
  const version = /schema_version["']?\s*:\s*["']?([\w.-]+)/.exec(text)?.[1] ?? '';
  return (
    formatOf({ schema_version: version })?.kind ??
    (/\b(components|composition_id)["']?\s*:/.test(text) ? 'world' : 'unknown')
  );
}

/** With its article: "a reaction mechanism". */
export function nameOfKind(kind: FileKind): string {
  return NAMES[kind];
}

function isNewer(version: string, newest: string): boolean {
  return /^v?\d/.test(version) && version.localeCompare(newest, 'en', { numeric: true }) > 0;
}

/** Says so if a parsed document is another known kind of file, or is in a format newer than this release. */
export function refusalOfValue(value: Json | undefined, wanted: FileKind): string | undefined {
  const kind = kindOfValue(value);
  if (kind !== wanted && kind !== 'unknown') return `This is ${NAMES[kind]}, not ${NAMES[wanted]}.`;
  const format = formatOf(value);
  if (!format || !isNewer(versionOf(value).slice(format.prefix.length), format.newest)) return undefined;
  const known = `this release reads up to ${format.prefix}${format.newest}`;
  return `This file has a newer format version, ${versionOf(value)}; ${known}. Update ChemWorld Studio to open it.`;
}

/** `refusalOfValue` for a file's text, JSON Lines included. */
export function refusalOf(text: string, wanted: FileKind): string | undefined {
  return refusalOfValue(headOf(text), wanted);
}
