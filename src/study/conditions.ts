// What shapes a run beside its world and its seed. Whatever reports a score states these with it.
import type { Feedback } from './feedback.ts';
import type { Header, Intervention } from './record.ts';

/** As `--json` gives them, under `conditions`. */
export interface Conditions {
  /** Null if the agent was shown each result as it was measured. */
  readonly feedback: Feedback | null;
  /** A hidden change is among them, if the seed drew one. */
  readonly changes: readonly Intervention[];
}

export function conditionsIn({ feedback, interventions }: Pick<Header, 'feedback' | 'interventions'>): Conditions {
  return { feedback, changes: interventions };
}

export function arePlain({ feedback, changes }: Conditions): boolean {
  return feedback === null && changes.length === 0;
}

export function feedbackInWords(feedback: Feedback | null): string {
  switch (feedback?.mode) {
    case undefined:
      return 'as measured';
    case 'delayed':
      return `delayed by ${feedback.by} ${feedback.by === 1 ? 'measurement' : 'measurements'}`;
    case 'dropped':
      return `dropped with probability ${feedback.probability}`;
    case 'permuted':
      return 'permuted among the channels';
  }
}

/** Counts the experiments before the change, since flags number them from 0 and screens from 1. */
function changeInWords({ experiment, path, value }: Intervention): string {
  const when = experiment === 0 ? 'from the start' : `after ${experiment} experiment${experiment === 1 ? '' : 's'}`;
  return `${path} = ${JSON.stringify(value)} ${when}`;
}

export function changesInWords(changes: readonly Intervention[]): string {
  return changes.map(changeInWords).join('; ') || 'none';
}

/** "Changed laws: none. Feedback: as measured." */
export function conditionsInWords({ feedback, changes }: Conditions): string {
  return `Changed laws: ${changesInWords(changes)}. Feedback: ${feedbackInWords(feedback)}.`;
}
