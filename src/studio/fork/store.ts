import { create } from 'zustand';
import type { Json } from '../../contract/json.ts';
import type { Change, Expectation, Probe, Shown } from '../../worker/forks.ts';
import { useDocument } from '../document/store.ts';
import type { TimelineAxis } from '../timeline/Timeline.tsx';
import type { Sweep, SweepKind } from './sweeps.ts';

/** The fork of the open world. What is `null` follows a default until the user chooses. */
export interface ForkState {
  /** A fork study's name and description. */
  readonly about: { readonly name: string; readonly description: string } | null;
  readonly change: Change | null;
  /** The id of an `ActionSource`. */
  readonly source: string | null;
  /** Actions that came with a study, or with the fork that this world is the child of. */
  readonly carried: readonly Json[] | null;
  readonly seed: number | null;
  readonly checks: readonly Expectation[];
  readonly shown: Shown;
  readonly axis: TimelineAxis;
  readonly tab: 'compare' | SweepKind;
  readonly probe: Probe | null;
  readonly sweeps: Readonly<Partial<Record<SweepKind, Sweep>>>;
}

const FRESH: ForkState = {
  about: null,
  change: null,
  source: null,
  carried: null,
  seed: null,
  checks: [],
  shown: { quantity: null, channel: null },
  axis: 'step',
  tab: 'compare',
  probe: null,
  sweeps: {},
};

export const useFork = create<ForkState>(() => FRESH);

export function setFork(changes: Partial<ForkState>): void {
  useFork.setState(changes);
}

/** A study's description is of its own change, so it goes when another law is chosen. */
export function setChange(change: Change): void {
  useFork.setState((fork) => ({ change, about: fork.change?.path === change.path ? fork.about : null }));
}

useDocument.subscribe((now, before) => {
  if (now.opened !== before.opened) setFork(FRESH);
});
