// What is on the bench: the open world's run, kept with that world, or a run that is visiting.
import { create } from 'zustand';
import type { SharedRun } from '../../formats/link.ts';
import type { RunSpec } from '../../worker/bench.ts';
import { useFlags } from '../app/flags.ts';
import { screenHistory } from '../app/history.ts';
import { goTo, useRoute } from '../app/route.ts';
import { kept, useOpenWork } from '../storage/kept.ts';
import { toast } from '../ui/toast.tsx';
import { useDesk } from './desk.ts';
import { sharedNoteOf, takeTabNote } from './old-notes.ts';
import { useProtocols } from './protocols.ts';
import { isAsGiven, type Visit, visitOf } from './visit.ts';
import { following, joined, NO_WORK, type Steps, switched, type Work, withoutProtocols } from './work.ts';

interface Stored {
  readonly seed: number;
  readonly steps: Steps;
  /** By protocol, the seed that it was saved on. A world's file has no place for it. */
  readonly seeds: Readonly<Record<string, number>>;
  readonly visit: Visit | null;
}

/** A change that the bench made outside itself. */
export interface Deed {
  readonly undo: () => void;
  readonly redo: () => void;
}

function apart({ seed, ...steps }: Work): Pick<Stored, 'seed' | 'steps'> {
  return { seed, steps };
}

export const useStoredRun = kept<Stored>({
  name: 'run',
  scope: 'world',
  initial: { ...apart(NO_WORK), seeds: {}, visit: null },
  keep: { seed: 'whole', steps: { merge: joined }, seeds: 'entries', visit: 'whole' },
  inherit({ world }) {
    const work = sharedNoteOf(world);
    return work && apart(work);
  },
  onOtherTab() {
    // Undoing from here would take back what the other tab did.
    forgetHistory();
    useDesk.setState({ editing: null });
  },
});

/** The seed and the actions of the open world. It is derived, so that looking at a run stores nothing. */
export const useBench = create<Work>(() => NO_WORK);

function derive(): void {
  const { seed, steps } = useStoredRun.getState();
  const stored = { ...steps, seed };
  const work = useFlags.getState().student ? withoutProtocols(stored) : following(stored, useProtocols.getState());
  useBench.setState(work, true);
}

let deeds: readonly Deed[] = [];

export const runHistory = screenHistory(
  'run',
  () => ({ stored: useStoredRun.getState(), deeds }),
  (then) => {
    for (const deed of deeds.slice(then.deeds.length)) deed.undo();
    for (const deed of then.deeds.slice(deeds.length)) deed.redo();
    deeds = then.deeds;
    useStoredRun.setState(then.stored, true);
    useDesk.setState({ editing: null });
  },
);

function forgetHistory(): void {
  runHistory.clear();
  deeds = [];
}

/** One step of undo. */
export function update(next: Partial<Stored>, deed?: Deed): void {
  runHistory.record();
  if (deed) deeds = [...deeds, deed];
  useStoredRun.setState(next);
  useDesk.setState({ editing: null });
}

/** Only the part that differs, so that a seed set in one tab and steps made in another both stand. */
export function changeTo(work: Work): Partial<Stored> {
  const [now, next] = [useBench.getState(), apart(work)];
  const keys = Object.keys(next.steps) as (keyof Steps)[];
  return keys.every((key) => now[key] === work[key]) ? { seed: work.seed } : next;
}

/** Changes the work that is showing, and moves the cursor if a step is given. Null follows the last step. */
export function change(edit: (work: Work) => Work, step?: number | null): void {
  const visit = useFlags.getState().student ? null : useStoredRun.getState().visit;
  update(visit ? { visit: { ...visit, work: edit(visit.work) } } : changeTo(edit(useBench.getState())));
  if (step !== undefined) goTo('run', step);
}

/** Changes made to a visiting run go with it, so its leaving offers them back. */
function replaceVisit(next: Partial<Stored>): void {
  const { visit } = useStoredRun.getState();
  const { world } = useOpenWork.getState();
  update({ visit: null, ...next });
  if (!visit || world === null || (isAsGiven(visit) && visit.work.branches.length === 0)) return;
  const back = (): void => useStoredRun.setStateIn(world, () => ({ visit }));
  toast(`Closed “${visit.name}”, with your changes to it.`, { action: { label: 'Undo', run: back } });
}

interface Visitor extends RunSpec {
  readonly name: string;
  readonly step?: number;
}

/** Shows any run on the Run screen. The open world and its actions stay as they are. */
export function openOnBench({ name, step, ...spec }: Visitor): void {
  replaceVisit({ visit: visitOf(name, spec) });
  goTo('run', step ?? null);
}

export function endVisit(): void {
  replaceVisit({});
  useRoute.setState(({ steps }) => ({ steps: { ...steps, run: null } }));
}

/** Puts a link's run on the bench. What was there is kept as a branch. */
export function receiveRun({ seed, protocol, actions }: SharedRun): void {
  const work = switched(useBench.getState(), actions ?? [], protocol);
  replaceVisit(apart({ ...work, seed, edited: actions !== null }));
}

function takeUpTabNote(): void {
  const { world } = useOpenWork.getState();
  const note = world === null ? undefined : takeTabNote(world);
  if (!note) return;
  const { seed, steps } = apart(note.work);
  useStoredRun.setState((stored) => ({ seed, steps: joined(steps, stored.steps), visit: note.visit }));
  useDesk.setState({ draft: note.draft });
}

takeUpTabNote();
useOpenWork.subscribe(({ carriedFrom }) => {
  if (carriedFrom !== null) return;
  forgetHistory();
  takeUpTabNote();
});
derive();
for (const source of [useStoredRun, useProtocols, useFlags]) source.subscribe(derive);
