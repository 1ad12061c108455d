// The agent's view of a run. It reads the task card, the actions and `agent_visible_observation`, and nothing else.
import { operationNamed } from '../contract/given.ts';
import type { Json } from '../contract/json.ts';
import type { Portion } from '../contract/portion.ts';
import type { Ledger, Observation, Signal, StepReply, TransactionStatus } from '../contract/reply.ts';
import type { TaskCard } from '../contract/task.ts';
import type { Run } from '../study/run.ts';
import { dosesOf } from './bench-portions.ts';
import { labelledShelf, type ShelfView } from './bench-shelf.ts';

type Status = TransactionStatus | 'final_assay';

export interface StepMark {
  readonly status: Status;
  readonly label: string;
  readonly time_s: number;
}

export interface PublicStep {
  readonly step: number;
  /** These three are null at step 0. */
  readonly action: Json;
  readonly status: Status | null;
  readonly reply: StepReply | null;
  readonly available: readonly string[];
  /** The observation of the experiment's last commit, since a failed attempt shows none. */
  readonly observation: Observation;
  readonly ledger: Ledger;
  /** The experiment's latest chromatogram or spectrum on each instrument, newest first. */
  readonly signals: readonly { readonly step: number; readonly signal: Signal }[];
  /** The component that the action belongs to, and the one that holds the batch. */
  readonly acted: string | null;
  readonly batchAt: string | null;
  /** By the labels. Null in a world with the paper's shelf. */
  readonly shelf: ShelfView | null;
}

interface Seen {
  readonly step: number;
  readonly action: Json;
  readonly agent_visible_observation: StepReply;
}

function statusAt(seen: readonly Seen[], index: number): Status {
  const { ledger, transaction_status } = seen[index].agent_visible_observation;
  const assaysBefore = seen[index - 1]?.agent_visible_observation.ledger.final_assays ?? 0;
  return ledger.final_assays > assaysBefore ? 'final_assay' : transaction_status;
}

export function stepMarks(run: Run): StepMark[] {
  const seen: readonly Seen[] = run.records;
  return seen.map(({ action, agent_visible_observation: reply }, index) => ({
    status: statusAt(seen, index),
    label: operationNamed(run.world.card, action)?.name ?? 'unknown action',
    time_s: reply.ledger.time_s,
  }));
}

/** The commits of the experiment that `step` belongs to, up to it, newest first. */
export function commitsUpTo(seen: readonly Seen[], step: number): Seen[] {
  const commits: Seen[] = [];
  const experiment = seen[step - 1]?.agent_visible_observation.experiment_index;
  for (let index = step - 1; index >= 0; index--) {
    const reply = seen[index].agent_visible_observation;
    if (reply.experiment_index !== experiment) break;
    if (reply.transaction_status === 'committed') commits.push(seen[index]);
  }
  return commits;
}

/** What that experiment has taken from the shelf, oldest first. */
export function portionsUpTo({ world, records }: Run, step: number): Portion[] {
  const commits = world.card.shelf ? commitsUpTo(records, step).reverse() : [];
  return dosesOf(world, commits).flat();
}

/** The last stage to have worked on the batch, or else the head of the route. A stage that gives heat holds none. */
function holderOfBatch(card: TaskCard, commits: readonly Seen[]): string | null {
  const kindOf = (port: string): string => port.split('.')[0];
  const route = card.task.connections.filter(({ from }) => !from.endsWith('.heat'));
  const holders = route.map(({ from }) => kindOf(from));
  for (const { action } of commits) {
    const owner = operationNamed(card, action)?.component;
    if (owner && holders.includes(owner)) return owner;
  }
  return holders.find((holder) => !route.some(({ to }) => kindOf(to) === holder)) ?? null;
}

export function publicStep(run: Run, step: number): PublicStep {
  const { card } = run.world;
  const seen: readonly Seen[] = run.records;
  const action = step > 0 ? seen[step - 1].action : null;
  const reply = step > 0 ? seen[step - 1].agent_visible_observation : null;
  const commits = commitsUpTo(seen, step);
  const signals = new Map<string, PublicStep['signals'][number]>();
  for (const commit of commits) {
    const { signal } = commit.agent_visible_observation;
    if (signal && !signals.has(signal.instrument)) signals.set(signal.instrument, { step: commit.step, signal });
  }
  return {
    step,
    action,
    status: reply && statusAt(seen, step - 1),
    reply,
    available: (reply ?? run.resetReply).available_actions,
    observation: (commits[0]?.agent_visible_observation ?? run.resetReply).observation,
    ledger: reply?.ledger ?? run.start.state.ledger,
    signals: [...signals.values()],
    acted: operationNamed(card, action)?.component ?? null,
    batchAt: holderOfBatch(card, commits),
    shelf: labelledShelf(card, portionsUpTo(run, step)),
  };
}
