// Version 1 of the storage kept a run in two notes: one for each world, and one for the tab.
import type { RunSpec } from '../../worker/bench.ts';
import { type KeptStore, useOpenWork } from '../storage/kept.ts';
import { readNote, removeNote } from '../storage/notes.ts';
import type { Fields } from '../storage/rules.ts';
import { useDesk } from './desk.ts';
import type { Draft } from './draft.ts';
import type { Stored } from './store.ts';
import type { Visit } from './visit.ts';
import { apart, joined, type Work } from './work.ts';

interface Note {
  readonly version: 1;
  readonly key?: string;
  readonly work: Work;
  readonly visit: (Pick<RunSpec, 'worldText' | 'options'> & Pick<Visit, 'name' | 'work'>) | null;
  readonly draft: Draft;
}

export function sharedNoteOf({ world }: { readonly world: string }): Fields {
  const note = readNote<Note>('localStorage', `bench:${world}`);
  return note?.version === 1 ? { bench: note.work } : {};
}

/** Steps made here since the note was last taken become a branch, and a seed set here stands unless the note's changed. */
export function withSharedNote(stored: Stored, _key: string, note: unknown, previous: unknown): Partial<Stored> {
  const { seed, steps } = apart(note as Work);
  const taken = previous === undefined ? undefined : apart(previous as Work);
  const untouched = JSON.stringify(taken?.steps) === JSON.stringify(stored.steps);
  return { seed: seed === taken?.seed ? stored.seed : seed, steps: untouched ? steps : joined(steps, stored.steps) };
}

function visitIn({ visit }: Note): Visit | null {
  if (!visit) return null;
  const { name, work, ...rest } = visit;
  return { name, work, given: { ...rest, seed: work.seed, actions: work.actions } };
}

/** Takes up, once, what this tab was showing of the open world. */
export function takeTabNote(store: KeptStore<Stored>): void {
  const note = readNote<Note>('sessionStorage', 'bench');
  if (note?.version !== 1 || note.key !== `bench:${useOpenWork.getState().world}`) return;
  removeNote('sessionStorage', 'bench');
  const { seed, steps } = apart(note.work);
  store.setState((stored) => ({ seed, steps: joined(steps, stored.steps), visit: visitIn(note) }));
  useDesk.setState({ draft: note.draft });
}
