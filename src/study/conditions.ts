// What shapes a run beside its world and its seed. Whatever reports a score states these with it.

import { valueAt } from '../contract/json.ts';
import { counted } from '../contract/words.ts';
import type { Feedback, Header, Intervention } from '../formats/record.ts';

export interface RunChange extends Intervention {
  /** A step ran under it. A run may end before the experiment of a change. */
  readonly reached: boolean;
}

/** As `--json` gives them, under `conditions`. */
export interface Conditions {
  /** Null if the agent was shown each result as it was measured. */
  readonly feedback: Feedback | null;
  /** A hidden change is among them, if the seed drew one. */
  readonly changes: readonly RunChange[];
}

/** By a run's last record, which may come from an untrusted file. */
export function experimentsBegun(last: object | undefined): number {
  const index = valueAt(last, ['environment_outcome', 'experiment_index']);
  return typeof index === 'number' ? index + 1 : 0;
}

export function conditionsIn(header: Pick<Header, 'feedback' | 'interventions'>, last: object | undefined): Conditions {
  return conditionsAfter(header, experimentsBegun(last));
}

/** Those of a run that has begun so many experiments. */
export function conditionsAfter(
  { feedback, interventions }: Pick<Header, 'feedback' | 'interventions'>,
  begun: number,
): Conditions {
  return { feedback, changes: interventions.map((change) => ({ ...change, reached: change.experiment < begun })) };
}

export function arePlain({ feedback, changes }: Conditions): boolean {
  return feedback === null && changes.length === 0;
}

/** "3", or "3 (observation 7)" */
export function seedsInWords({ seed, seeds }: Pick<Header, 'seed' | 'seeds'>): string {
  const apart = Object.entries(seeds ?? {}).filter(([, one]) => one !== seed);
  const named = apart.map(([part, one]) => `${part.replace('_', ' ')} ${one}`);
  return named.length > 0 ? `${seed} (${named.join(', ')})` : String(seed);
}

export function feedbackInWords(feedback: Feedback | null): string {
  switch (feedback?.mode) {
    case undefined:
      return 'as measured';
    case 'delayed':
      return `delayed by ${counted(feedback.by, 'measurement')}`;
    case 'dropped':
      return `dropped with probability ${feedback.probability}`;
    case 'permuted':
      return 'permuted among the channels';
  }
}

/** Counts the experiments before the change, since flags number them from 0 and screens from 1. */
function changeInWords({ experiment, path, value }: Intervention): string {
  const when = experiment === 0 ? 'from the start' : `after ${counted(experiment, 'experiment')}`;
  return `${path} = ${JSON.stringify(value)} ${when}`;
}

/** What a run is set up with, whether or not it gets that far. */
export function plannedInWords(changes: readonly Intervention[]): string {
  return changes.map(changeInWords).join('; ') || 'none';
}

/** "none (planned, but not reached: thermal.UA_W_K = 2 after 5 experiments)" */
export function changesInWords(changes: readonly RunChange[]): string {
  const made = plannedInWords(changes.filter(({ reached }) => reached));
  const missed = changes.filter(({ reached }) => !reached);
  return missed.length > 0 ? `${made} (planned, but not reached: ${plannedInWords(missed)})` : made;
}

/** "Changed laws: none. Feedback: as measured." */
export function conditionsInWords({ feedback, changes }: Conditions): string {
  return `Changed laws: ${changesInWords(changes)}. Feedback: ${feedbackInWords(feedback)}.`;
}
