// A student's progress through one lesson, as it is stored.
import type { Answer, Work } from '../../worker/lessons.ts';

export interface Progress extends Work {
  readonly version: 1;
  /** The question that is showing, from 0. One past the last is the summary. */
  readonly page: number;
  /** How many questions are settled, kept so that the list need not play every lesson. */
  readonly settled: number;
}

export function freshProgress(draw: number): Progress {
  return { version: 1, draw, answers: [], page: 0, settled: 0 };
}

export function isProgress(value: Partial<Progress> | null | undefined): value is Progress {
  return value?.version === 1 && Array.isArray(value.answers) && [value.page, value.settled].every(Number.isInteger);
}

/** Later answers go, since they were given to a run that this one changes. */
export function withAnswer(progress: Progress, index: number, answer: Answer): Progress {
  const earlier = Array.from({ length: index }, (_, i) => progress.answers[i] ?? {});
  return { ...progress, answers: [...earlier, answer] };
}

/** What is taken back is kept, since the marks go by each question's first answer. */
export function begunAgain(progress: Progress, index: number): Progress {
  const { answers, takenBack = [] } = progress;
  const again = withAnswer(progress, index, { retries: (answers[index]?.retries ?? 0) + 1 });
  return { ...again, takenBack: [...takenBack, { from: index, answers }] };
}
