// The files that have been opened on Replay, and which of them is showing. All of it is kept.
import { LIMITS } from '../../contract/limits.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import type { Checked, ClassWorld, Question } from '../../worker/replay.ts';
import { newId } from '../storage/database.ts';
import { kept } from '../storage/kept.ts';
import { toast } from '../ui/toast.tsx';

export interface Source {
  readonly key: string;
  readonly name: string;
  /** A copy, so that the file on disk may move or change. */
  readonly file: Result<Blob>;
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
  /** This tab's choice. Until it makes one, it shows the latest of any tab. */
  readonly showing: Showing | null;
  readonly latest: Showing | null;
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
    latest: null,
    order: { column: 'File', descending: false },
    charted: null,
  },
  keep: {
    sources: 'entries',
    members: 'entries',
    checks: 'entries',
    held: 'whole',
    showing: 'tab',
    latest: 'whole',
    order: 'tab',
    charted: 'tab',
  },
  migrations: [{ name: 'a check holds the laws and the task', migrate: ({ checks: _, ...fields }) => fields }],
});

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
  for (const choice of [opened.showing, opened.latest]) {
    if (choice === 'class' && hasClass) return choice;
    if (choice === null || choice === 'class' || !sources[choice.key]) continue;
    const against = typeof choice.against === 'string' ? choice.against : sources[choice.against.key];
    return { source: sources[choice.key], against: against ?? 'replay' };
  }
  const last = Object.values(sources).at(-1);
  return hasClass ? 'class' : last ? { source: last, against: 'replay' } : null;
}

export function chooseView(showing: Showing): void {
  useOpened.setState({ showing, latest: showing, charted: null });
}

function freeName(name: string, sources: Opened['sources']): string {
  const taken = new Set(Object.values(sources).map((source) => source.name));
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${name} (${copy})`;
  return free;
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
  /** Set for a run that is opened once, however often it is asked for. */
  readonly key?: string;
}

/** Students' files often have the same name, so none replaces another. */
export async function addSources(files: readonly Incoming[], toClass = false): Promise<Source[]> {
  const copies = await Promise.all(files.map(({ file }) => copyOf(file)));
  const sources = { ...useOpened.getState().sources };
  const added = files.map(({ name, key = `file:${newId()}` }, i) => {
    sources[key] ??= { key, name: freeName(name, sources), file: copies[i] };
    return sources[key];
  });
  const joining = Object.fromEntries(toClass ? added.map(({ key }) => [key, true as const]) : []);
  useOpened.setState(({ members }) => ({ sources, members: { ...members, ...joining } }));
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
