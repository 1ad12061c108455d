// What is on the bench: the open world's run, kept with that world, or a run that is visiting.
import { create } from 'zustand';
import { useFlags } from '../app/flags.ts';
import { kept } from '../storage/kept.ts';
import { useDesk } from './desk.ts';
import { sharedNoteOf, takeTabNote, withSharedNote } from './old-notes.ts';
import { useProtocols } from './protocols.ts';
import type { Visit } from './visit.ts';
import { apart, following, joined, NO_WORK, type Steps, type Work, withoutProtocols } from './work.ts';

export interface Stored {
  readonly seed: number;
  readonly steps: Steps;
  /** By protocol, the seed that it was saved on. A world's file has no place for it. */
  readonly seeds: Readonly<Record<string, number>>;
  readonly visit: Visit | null;
}

export const useStoredRun = kept<Stored>({
  name: 'run',
  scope: 'world',
  initial: { ...apart(NO_WORK), seeds: {}, visit: null },
  keep: { seed: 'whole', steps: { merge: joined }, seeds: 'entries', visit: 'whole' },
  inherit: { notes: sharedNoteOf, take: withSharedNote },
});

/** The seed and the actions of the open world. It is derived, so that looking at a run stores nothing. */
export const useBench = create<Work>(() => NO_WORK);

function derive(): void {
  const { seed, steps } = useStoredRun.getState();
  const stored = { ...steps, seed };
  const work = useFlags.getState().student ? withoutProtocols(stored) : following(stored, useProtocols.getState());
  useBench.setState(work, true);
}

useStoredRun.onReplaced((_now, before) => (before ? useDesk.setState({ editing: null }) : takeTabNote(useStoredRun)));
takeTabNote(useStoredRun);
derive();
for (const source of [useStoredRun, useProtocols, useFlags]) source.subscribe(derive);
