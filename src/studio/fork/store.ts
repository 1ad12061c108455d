import type { Json } from '../../contract/json.ts';
import type { Span } from '../../contract/span.ts';
import type { Change, Expectation, Probe, Shown } from '../../worker/forks.ts';
import { screenHistory } from '../app/history.ts';
import { kept } from '../storage/kept.ts';
import type { TimelineAxis } from '../timeline/Timeline.tsx';
import type { About } from './about.ts';
import type { ApartResult } from './apart-plan.ts';
import type { Sweep, SweepKind } from './sweep-plan.ts';

/** The fork of the open world. What is `null` follows a default until the user chooses. */
export interface ForkSetup {
  readonly about: About | null;
  readonly change: Change | null;
  /** The id of an `ActionSource`. */
  readonly source: string | null;
  /** Actions that came with a study, or with the fork that this world is the child of. */
  readonly carried: { readonly from: 'study' | 'fork'; readonly actions: readonly Json[] } | null;
  /** The protocol that was last taken from Tell apart. */
  readonly deciding: readonly Json[] | null;
  readonly seed: number | null;
  readonly checks: readonly Expectation[];
  readonly probe: Probe | null;
  /** The range that was typed for each law, by its path. */
  readonly spans: Readonly<Record<string, Span>>;
  readonly points: number;
  readonly seedCount: number;
}

type Tab = 'compare' | SweepKind | 'apart';

export interface ForkState extends ForkSetup {
  readonly shown: Shown;
  readonly axis: TimelineAxis;
  readonly tab: Tab;
  readonly sweeps: Readonly<Partial<Record<SweepKind, Sweep>>>;
  readonly apart: ApartResult | null;
}

/** Moves of a drag that are closer together than this are undone as one. */
const DRAG_PAUSE_MS = 800;

export const useFork = kept<ForkState>({
  name: 'fork',
  scope: 'world',
  initial: {
    about: null,
    change: null,
    source: null,
    carried: null,
    deciding: null,
    seed: null,
    checks: [],
    probe: null,
    spans: {},
    points: 21,
    seedCount: 30,
    shown: { quantity: null, channel: null },
    axis: 'step',
    tab: 'compare',
    sweeps: {},
    apart: null,
  },
  keep: {
    about: 'whole',
    change: 'whole',
    source: 'whole',
    carried: 'whole',
    deciding: 'whole',
    seed: 'whole',
    checks: 'whole',
    probe: 'whole',
    spans: 'entries',
    points: 'whole',
    seedCount: 'whole',
    shown: 'whole',
    axis: 'tab',
    tab: 'tab or latest',
    sweeps: 'entries',
    apart: 'whole',
  },
});

function setupOf({ shown, axis, tab, sweeps, apart, ...setup }: ForkState): ForkSetup {
  return setup;
}

const history = screenHistory('fork', useFork, setupOf, (setup) => useFork.setState(setup));
let lastDragged = -Infinity;

/** A change of the set-up, which Ctrl+Z takes back. */
export function setUp(changes: Partial<ForkSetup>): void {
  history.record();
  useFork.setState(changes);
  lastDragged = -Infinity;
}

/** Another law is another study. */
export function setChange(change: Change): void {
  const { about } = useFork.getState();
  setUp({ change, about: about?.change.path === change.path ? about : null });
}

export function dragChange(change: Change): void {
  if (Date.now() - lastDragged < DRAG_PAUSE_MS) useFork.setState({ change });
  else setChange(change);
  lastDragged = Date.now();
}

/** The laws have other paths now. The steps of undo would name the old ones, and go. */
export function movePaths(pathOf: (path: string) => string): void {
  const { about, change, spans } = useFork.getState();
  const named = [...Object.keys(spans), ...(change ? [change.path] : [])];
  if (named.every((path) => pathOf(path) === path)) return;
  history.clear();
  useFork.setState({
    about: about && { ...about, change: { ...about.change, path: pathOf(about.change.path) } },
    change: change && { ...change, path: pathOf(change.path) },
    spans: Object.fromEntries(Object.entries(spans).map(([path, span]) => [pathOf(path), span])),
  });
}

export function showTab(tab: Tab): void {
  useFork.setState({ tab });
}
