import { create } from 'zustand';
import type { Audience, RunSpec } from '../../worker/bench.ts';
import { screenHistory } from '../app/history.ts';
import { goTo, useRoute } from '../app/route.ts';
import { useDocument } from '../document/store.ts';
import { kernel, useGeneration } from '../kernel-client/client.ts';
import { LatestOnly } from '../kernel-client/latest.ts';
import { useHome } from '../library/session.ts';
import { readNote, removeNote, writeNote } from '../storage/notes.ts';
import type { TimelineAxis } from '../timeline/layout.ts';
import { toast } from '../ui/toast.tsx';
import { type Draft, EMPTY_DRAFT } from './draft.ts';
import { following, NO_WORK, type Protocols, shelved, type Work } from './work.ts';

/** A run from elsewhere, on a world that need not be the open one. */
export interface Visit extends Pick<RunSpec, 'worldText' | 'options'> {
  readonly name: string;
  readonly work: Work;
}

interface Desk {
  readonly visit: Visit | null;
  /** The open world's, as it last compiled. Null until the worker has read them. */
  readonly protocols: Protocols | null;
  readonly audience: Audience;
  readonly axis: TimelineAxis;
  readonly draft: Draft;
  /** The step whose action is in the form. */
  readonly editing: number | null;
  /** Until it is chosen, presenter mode gives the protocol's room to the bench. */
  readonly protocolShown: boolean | null;
  readonly chartTab: string;
  readonly stepTab: string;
}

interface Note {
  readonly version: 1;
  readonly work: Work;
  readonly visit: Visit | null;
  readonly draft: Draft;
}

/** The seed and the actions of the open world. */
export const useBench = create<Work>(() => NO_WORK);

export const useDesk = create<Desk>(() => ({
  visit: null,
  protocols: null,
  audience: 'evaluator',
  axis: 'step',
  draft: EMPTY_DRAFT,
  editing: null,
  protocolShown: null,
  chartTab: 'conditions',
  stepTab: 'transaction',
}));

function showWork(work: Work): void {
  const { visit } = useDesk.getState();
  if (!visit) useBench.setState(work, true);
  useDesk.setState({ visit: visit && { ...visit, work }, editing: null });
  // After the render that asks the worker, so that storing and simulating overlap.
  queueMicrotask(remember);
}

function shownWork(): Work {
  return useDesk.getState().visit?.work ?? useBench.getState();
}

export const runHistory = screenHistory('run', shownWork, (work) => {
  const { visit, protocols } = useDesk.getState();
  showWork(visit ? work : following(work, protocols));
});

/** Changes the work that is showing, and moves the cursor if a step is given. Null follows the last step. */
export function change(edit: (work: Work) => Work, step?: number | null): void {
  runHistory.record();
  showWork(edit(shownWork()));
  if (step !== undefined) goTo('run', step);
}

interface Visitor extends RunSpec {
  readonly name: string;
  readonly step?: number;
}

/** Shows any run on the Run screen. The open world and its actions stay as they are. */
export function openOnBench({ worldText, name, seed, actions, options, step }: Visitor): void {
  const work = { ...NO_WORK, seed, actions, edited: true };
  useDesk.setState({ visit: { worldText, name, options, work }, editing: null });
  runHistory.clear();
  remember();
  goTo('run', step ?? null);
}

export function endVisit(): void {
  useDesk.setState({ visit: null, editing: null });
  runHistory.clear();
  remember();
  useRoute.setState(({ steps }) => ({ steps: { ...steps, run: null } }));
}

function noteKey(): string {
  const home = useHome.getState();
  return `bench:${home.id ?? home.bundled}`;
}

let warned = false;

/** This tab keeps everything, for a reload. False if there was no room. */
function rememberInTab(): boolean {
  const { visit, draft } = useDesk.getState();
  const note: Note = { version: 1, work: useBench.getState(), visit, draft };
  return writeNote('sessionStorage', 'bench', { ...note, key: noteKey() });
}

/** Other tabs and later visits get only what was made by hand. */
function remember(): void {
  const work = useBench.getState();
  const note: Note = { version: 1, work, visit: null, draft: EMPTY_DRAFT };
  const kept = rememberInTab();
  if (work.edited || work.branches.length > 0) writeNote('localStorage', noteKey(), note);
  else removeNote('localStorage', noteKey());
  if (!kept && !warned)
    toast('The browser has no room for this run, so it will not survive a reload.', { tone: 'warn' });
  warned = !kept;
}

/** The page's first world takes up where it was left. Any other starts on its first protocol, with old work shelved. */
function takeUp(opened: number): void {
  const tabs = readNote<Note & { key: string }>('sessionStorage', 'bench');
  const found = tabs?.key === noteKey() ? tabs : readNote<Note>('localStorage', noteKey());
  const note = found?.version === 1 ? found : { work: NO_WORK, visit: null, draft: EMPTY_DRAFT };
  const work = opened === 1 ? note.work : { ...NO_WORK, branches: shelved(note.work).branches };
  useBench.setState(work, true);
  const visit = opened === 1 ? note.visit : null;
  useDesk.setState({ visit, protocols: null, editing: null, draft: note.draft });
  runHistory.clear();
}

const protocolQueries = new LatestOnly<Protocols | null>();

/** It waits while Design is showing, where a second compilation of each keystroke would slow the diagnostics. */
function followProtocols(): void {
  const { text } = useDocument.getState();
  if (useRoute.getState().screen === 'design') return;
  protocolQueries.submit({
    ask: () => kernel.runs.protocols(text),
    onAnswer(answer) {
      if (!('value' in answer) || !answer.value) return;
      useBench.setState((work) => following(work, answer.value), true);
      useDesk.setState({ protocols: answer.value });
    },
  });
}

function followDocument(opened: number, openedBefore: number): void {
  if (opened === 0) return;
  if (opened !== openedBefore) takeUp(opened);
  remember();
  followProtocols();
}

followDocument(useDocument.getState().opened, 0);
useDocument.subscribe((now, before) => followDocument(now.opened, before.opened));
useGeneration.subscribe(followProtocols);
useRoute.subscribe((_, before) => before.screen === 'design' && followProtocols());

addEventListener('pagehide', () => {
  if (useDocument.getState().opened > 0) rememberInTab();
});
