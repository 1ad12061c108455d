// The files that have been opened on Replay, and which of them is showing. All of it is kept.
import { LIMITS } from '../../contract/limits.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import type { Checked, ClassWorld, Question } from '../../worker/replay.ts';
import { newId } from '../storage/ids.ts';
import { kept } from '../storage/kept.ts';
import { numbered } from '../storage/names.ts';
import { loadRun } from '../storage/runs.ts';
import { toast } from '../ui/toast.tsx';

export interface Source {
  readonly key: string;
  readonly name: string;
  /** A copy, so that the file on disk may move or change. A run of the library has none, and is read from there. */
  readonly file?: Result<Blob>;
}

export type Replayed = Extract<Question['against'], string>;
/** A replay, or the key of another source. */
export type Against = Replayed | { readonly key: string };
export type Showing = 'class' | { readonly key: string; readonly against: Against };

/** It is stored, so a change to the shape of `Checked` needs a migration, which may simply drop the checks. */
export interface Check {
  readonly result: Result<Checked>;
  /** The ids of the user's own lessons when the file was checked. */
  readonly lessons: readonly string[];
}

/** The world in Design as it was when the table was held to it. */
export interface Held {
  readonly world: ClassWorld;
  readonly text: string;
}

export interface Opened {
  readonly sources: Readonly<Record<string, Source>>;
  /** The keys of the sources in the class table. */
  readonly members: Readonly<Record<string, true>>;
  readonly checks: Readonly<Record<string, Check>>;
  /** It goes with the table's last row. */
  readonly held: Held | null;
  readonly showing: Showing | null;
  readonly order: { readonly column: string; readonly descending: boolean };
  /** The path that the user chose to chart. */
  readonly charted: string | null;
}

export const useOpened = kept<Opened>({
  name: 'replay',
  scope: 'studio',
  initial: {
    sources: {},
    members: {},
    checks: {},
    held: null,
    showing: null,
    order: { column: 'File', descending: false },
    charted: null,
  },
  keep: {
    sources: 'entries',
    members: 'entries',
    checks: 'entries',
    held: 'whole',
    showing: 'tab or latest',
    order: 'tab',
    charted: 'tab',
  },
  migrations: [{ name: 'a check holds the laws and the task', migrate: ({ checks: _, ...fields }) => fields }],
});

const STORED = 'stored:';

export function storedKey({ id }: { readonly id: string }): string {
  return STORED + id;
}

export async function fileOf({ key, file }: Source): Promise<Result<Blob>> {
  return file ?? loadRun(key.slice(STORED.length));
}

export function classOf({ sources, members }: Pick<Opened, 'sources' | 'members'>): Source[] {
  return Object.keys(members).flatMap((key) => sources[key] ?? []);
}

export interface OpenRun {
  readonly source: Source;
  readonly against: Replayed | Source;
}

/** What was chosen or, once that is closed, whatever else is open. Null if nothing is. */
export function shownIn(opened: Opened): 'class' | OpenRun | null {
  const { sources } = opened;
  const hasClass = classOf(opened).length > 0;
  const choice = opened.showing;
  if (choice === 'class' && hasClass) return choice;
  if (choice !== null && choice !== 'class' && sources[choice.key]) {
    const against = typeof choice.against === 'string' ? choice.against : sources[choice.against.key];
    return { source: sources[choice.key], against: against ?? 'replay' };
  }
  const last = Object.values(sources).at(-1);
  return hasClass ? 'class' : last ? { source: last, against: 'replay' } : null;
}

export function chooseView(showing: Showing): void {
  useOpened.setState({ showing, charted: null });
}

async function copyOf(file: Blob): Promise<Result<Blob>> {
  if (file.size > LIMITS.trajectoryBytes)
    return fail(`The content is larger than the limit of ${LIMITS.trajectoryBytes / 1e6} MB.`);
  const unreadable = fail('The file could not be read. If it is a folder, give the files in it.');
  return new Response(file.stream()).blob().then(ok, () => unreadable);
}

export interface Incoming {
  readonly name: string;
  readonly file: Blob;
  /** Set for a run of the library. */
  readonly runId?: string;
}

async function holds({ file }: Source, other: Blob): Promise<boolean> {
  if (!file?.ok || file.value.size !== other.size) return false;
  const [a, b] = await Promise.all([file.value, other].map(async (blob) => new Uint8Array(await blob.arrayBuffer())));
  return a.every((byte, at) => byte === b[at]);
}

function newKey(): string {
  return `file:${newId()}`;
}

/** Students' files often have the same name, so none replaces another. */
function withSource(sources: Opened['sources'], source: Source): Opened['sources'] {
  const name = numbered(source.name, Object.values(sources), (number) => `${source.name} (${number})`);
  return { ...sources, [source.key]: sources[source.key] ?? { ...source, name } };
}

/** Each file is one row, whatever it holds. */
export async function addMembers(files: readonly Incoming[]): Promise<void> {
  const added = await Promise.all(
    files.map(async ({ name, file }) => ({ key: newKey(), name, file: await copyOf(file) })),
  );
  const joining = Object.fromEntries(added.map(({ key }) => [key, true as const]));
  useOpened.setState(({ sources, members }) => ({
    sources: added.reduce(withSource, sources),
    members: { ...members, ...joining },
  }));
}

async function sourceFor({ name, file, runId }: Incoming): Promise<Source> {
  if (runId !== undefined) return { key: storedKey({ id: runId }), name };
  const copy = await copyOf(file);
  const namesakes = Object.values(useOpened.getState().sources).filter(
    (open) => open.name === name || open.name.startsWith(`${name} (`),
  );
  for (const open of namesakes) if (copy.ok && (await holds(open, copy.value))) return open;
  return { key: newKey(), name, file: copy };
}

let adding: Promise<unknown> = Promise.resolve();

/** A run that is open already, by name and content, is not added again. */
export function addSource(incoming: Incoming): Promise<Source> {
  const added = adding.then(async () => {
    const source = await sourceFor(incoming);
    useOpened.setState(({ sources }) => ({ sources: withSource(sources, source) }));
    return useOpened.getState().sources[source.key];
  });
  adding = added.catch(() => {});
  return added;
}

function parted<T>(
  entries: Readonly<Record<string, T>>,
  keys: readonly string[],
): Record<'gone' | 'left', Record<string, T>> {
  const where = (gone: boolean): Record<string, T> =>
    Object.fromEntries(Object.entries(entries).filter(([key]) => keys.includes(key) === gone));
  return { gone: where(true), left: where(false) };
}

/** Closes these files, and offers to bring them back. */
export function close(keys: readonly string[], message: string): void {
  const before = useOpened.getState();
  const [sources, members, checks] = [
    parted(before.sources, keys),
    parted(before.members, keys),
    parted(before.checks, keys),
  ];
  const held = Object.keys(members.left).length > 0 ? before.held : null;
  useOpened.setState({ sources: sources.left, members: members.left, checks: checks.left, held });
  const undo = (): void =>
    useOpened.setState((now) => ({
      sources: { ...now.sources, ...sources.gone },
      members: { ...now.members, ...members.gone },
      checks: { ...now.checks, ...checks.gone },
      held: held ? now.held : (now.held ?? before.held),
    }));
  toast(message, { action: { label: 'Undo', run: undo } });
}
