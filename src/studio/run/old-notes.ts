// Version 1 of the storage kept a run in two notes: one for each world, and one for the tab.
import type { RunSpec } from '../../worker/bench.ts';
import { readNote, removeNote } from '../storage/notes.ts';
import type { Draft } from './draft.ts';
import type { Visit } from './visit.ts';
import type { Work } from './work.ts';

interface Note {
  readonly version: 1;
  readonly key?: string;
  readonly work: Work;
  readonly visit: (Pick<RunSpec, 'worldText' | 'options'> & Pick<Visit, 'name' | 'work'>) | null;
  readonly draft: Draft;
}

export function sharedNoteOf(world: string): Work | undefined {
  const note = readNote<Note>('localStorage', `bench:${world}`);
  return note?.version === 1 ? note.work : undefined;
}

/** What this tab was showing of `world`. It is given once. */
export function takeTabNote(world: string): { work: Work; visit: Visit | null; draft: Draft } | undefined {
  const note = readNote<Note>('sessionStorage', 'bench');
  if (note?.version !== 1 || note.key !== `bench:${world}`) return undefined;
  removeNote('sessionStorage', 'bench');
  if (!note.visit) return { ...note, visit: null };
  const { name, work, ...rest } = note.visit;
  return { ...note, visit: { name, work, given: { ...rest, seed: work.seed, actions: work.actions } } };
}
