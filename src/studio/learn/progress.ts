// The changes that a student makes to their work on one lesson.
import type { Answer, Work } from '../../worker/lessons.ts';

/** A lesson's note in version 1 of the storage. */
export interface OldProgress extends Work {
  readonly version: 1;
  readonly page: number;
  readonly settled: number;
}

export function isOldProgress(value: Partial<OldProgress> | null | undefined): value is OldProgress {
  return value?.version === 1 && Array.isArray(value.answers) && [value.page, value.settled].every(Number.isInteger);
}

/** Later answers go, since they were given to a run that this one changes. */
export function withAnswer(work: Work, index: number, answer: Answer): Work {
  const earlier = Array.from({ length: index }, (_, i) => work.answers[i] ?? {});
  return { ...work, answers: [...earlier, answer] };
}

/** What is taken back is kept, since the marks go by each question's first answer. */
export function begunAgain(work: Work, index: number): Work {
  const { answers, takenBack = [] } = work;
  const again = withAnswer(work, index, { retries: (answers[index]?.retries ?? 0) + 1 });
  return { ...again, takenBack: [...takenBack, { from: index, answers }] };
}

function effortIn({ answers, takenBack = [] }: Work): number {
  return [...answers, ...takenBack.flatMap((go) => go.answers.slice(go.from))].reduce(
    (sum, { picked, actions = [], trials = [] }) => sum + (picked ? 1 : 0) + actions.length + trials.length,
    0,
  );
}

/** Answers build on one another, so two tabs' cannot be mixed. The tab that did more is kept. */
export function furtherOf(later: Work, earlier: Work): Work {
  return effortIn(earlier) > effortIn(later) ? earlier : later;
}
