// Runs that come to the bench from another screen or from a link, and their leaving.
import type { SharedRun } from '../../formats/link.ts';
import type { RunSpec } from '../../worker/bench.ts';
import { askFirst } from '../app/ask.ts';
import { goTo, useRoute } from '../app/route.ts';
import { update } from './edits.ts';
import { useBench, useStoredRun } from './store.ts';
import { isAsGiven, visitOf } from './visit.ts';
import { apart, switched } from './work.ts';

/** Changes made to a visiting run go with it. */
function leaveVisit(act: () => void): void {
  const { visit } = useStoredRun.getState();
  if (!visit || (isAsGiven(visit) && visit.work.branches.length === 0)) act();
  else
    askFirst({
      title: `Discard your changes to “${visit.name}”?`,
      loss: 'It is showing on Run, and its edits and branches close with it. To keep them, cancel and save or download them from “This run”.',
      verb: 'Discard the changes',
      act,
    });
}

interface Visitor extends RunSpec {
  readonly name: string;
  readonly step?: number;
}

/** Shows any run on the Run screen. The open world and its actions stay as they are. */
export function openOnBench({ name, step, ...spec }: Visitor): void {
  leaveVisit(() => {
    update({ visit: visitOf(name, spec) });
    goTo('run', step ?? null);
  });
}

export function endVisit(): void {
  leaveVisit(() => {
    update({ visit: null });
    useRoute.setState(({ steps }) => ({ steps: { ...steps, run: null } }));
  });
}

/** Puts a link's run on the bench. What was there is kept as a branch. */
export function receiveRun({ seed, protocol, actions }: SharedRun): void {
  const work = switched(useBench.getState(), actions ?? [], protocol);
  update(apart({ ...work, seed, edited: actions !== null }));
  leaveVisit(() => useStoredRun.setState({ visit: null }));
}
