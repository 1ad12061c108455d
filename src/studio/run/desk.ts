// What this tab has typed and chosen around the run. It outlives a reload, and other tabs have their own.
import type { TaskCard } from '../../contract/task.ts';
import type { Audience } from '../../worker/bench.ts';
import { kept } from '../storage/kept.ts';
import type { TimelineAxis } from '../timeline/layout.ts';
import { type Draft, EMPTY_DRAFT } from './draft.ts';

interface Desk {
  readonly draft: Draft;
  /** The step whose action is in the form. */
  readonly editing: number | null;
  /** The vessel of a plant that the charts follow. */
  readonly vessel: string | null;
}

interface Looks {
  readonly audience: Audience;
  readonly axis: TimelineAxis;
  /** Until it is chosen, presenter mode gives the protocol's room to the bench. */
  readonly protocolShown: boolean | null;
  readonly chartTab: string;
  readonly stepTab: string;
}

export const useDesk = kept<Desk>({
  name: 'run-desk',
  scope: 'world',
  initial: { draft: EMPTY_DRAFT, editing: null, vessel: null },
  keep: { draft: 'tab', editing: 'tab', vessel: 'tab' },
});

/** Until one is chosen, it is the first vessel with a reaction. */
export function chartedVessel({ plant, task }: TaskCard, chosen: string | null): string | undefined {
  const names = plant?.vessels.map(({ name }) => name) ?? [];
  const reactor = task.components.find(({ kind }) => kind === 'reaction')?.vessel;
  return names.find((name) => name === chosen) ?? reactor ?? names[0];
}

export const useLooks = kept<Looks>({
  name: 'run-looks',
  scope: 'studio',
  initial: { audience: 'evaluator', axis: 'step', protocolShown: null, chartTab: 'conditions', stepTab: 'transaction' },
  keep: { audience: 'tab', axis: 'tab', protocolShown: 'tab', chartTab: 'tab', stepTab: 'tab' },
});
