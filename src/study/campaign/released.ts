// Says where the readings in a reply come from, when feedback is not as measured.
import type { Feedback, StepRecord } from '../../formats/record.ts';
import { committed } from './lifecycles.ts';

export interface Released {
  /** In a word or two: "Of step 12", "None yet", "Withheld" or "Shuffled". */
  readonly source: string;
  readonly explanation: string;
}

function named({ step, environment_outcome: { closed, experiment_index } }: StepRecord): string {
  return `the ${closed ? 'final assay' : 'measurement'} at step ${step} (experiment ${experiment_index + 1})`;
}

/** Null where the reply at this step holds no readings to alter, or holds them as they were measured. */
export function releasedAt(records: readonly StepRecord[], step: number, feedback: Feedback | null): Released | null {
  const record: StepRecord | undefined = records[step - 1];
  if (!feedback || !record || !committed(record)) return null;
  const measurements = records.slice(0, step).filter(({ environment_outcome }) => environment_outcome.readings);
  const latest = measurements.at(-1);
  if (latest?.environment_outcome.experiment_index !== record.environment_outcome.experiment_index) return null;
  switch (feedback.mode) {
    case 'delayed': {
      const source = measurements.at(-1 - feedback.by);
      if (!source) return { source: 'None yet', explanation: `Delayed: no result had arrived by ${named(latest)}.` };
      return {
        source: `Of step ${source.step}`,
        explanation: `Delayed: the readings are those of ${named(source)}, not of step ${latest.step}. The score is worked out again from them, with this batch’s cost and risk.`,
      };
    }
    case 'dropped': {
      const channels = Object.keys(latest.environment_outcome.readings ?? {});
      const withheld = channels.every((name) => latest.agent_visible_observation.observation[name] === null);
      return withheld
        ? { source: 'Withheld', explanation: `Dropped: the result of ${named(latest)} was withheld.` }
        : null;
    }
    case 'permuted':
      return {
        source: 'Shuffled',
        explanation: `Permuted: the readings of ${named(latest)} are shuffled among their channels, and the score follows them.`,
      };
  }
}
