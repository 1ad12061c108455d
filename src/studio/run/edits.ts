// What the user changes on the bench, and Ctrl+Z takes back.
import { useFlags } from '../app/flags.ts';
import { screenHistory } from '../app/history.ts';
import { goTo } from '../app/route.ts';
import { useDesk } from './desk.ts';
import { type Stored, useBench, useStoredRun } from './store.ts';
import { apart, type Steps, type Work } from './work.ts';

/** A change that the bench made outside itself. Each gives false if it cannot be done now. */
export interface Deed {
  readonly undo: () => boolean;
  readonly redo: () => boolean;
}

let deeds: readonly Deed[] = [];

export const runHistory = screenHistory(
  'run',
  useStoredRun,
  (stored) => ({ stored, deeds }),
  (then) => {
    if (!deeds.slice(then.deeds.length).every((deed) => deed.undo())) return false;
    if (!then.deeds.slice(deeds.length).every((deed) => deed.redo())) return false;
    deeds = then.deeds;
    useStoredRun.setState(then.stored, true);
    useDesk.setState({ editing: null });
    return true;
  },
);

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
