import { ok, type Result } from '../../contract/result.ts';
import type { Closing } from '../../formats/record.ts';
import type { Usage } from '../../formats/usage.ts';
import { bestScore } from '../campaign/lifecycles.ts';
import type { Metrics } from '../campaign/metrics.ts';
import { type Campaign, worldAtEnd } from '../campaign/profile.ts';
import { parseSubmission, type Submission } from '../campaign/submission.ts';
import { share } from '../statistics.ts';
import { type ChangeMarks, changeMarks, type Search } from './change.ts';
import { type NumberMark, numberMarks } from './numbers.ts';
import { markAnswers } from './questions.ts';

export interface Marks {
  /** The best eligible final assay that the agent made itself. */
  readonly autonomous_score: number | null;
  /** The best with the experiment that the evaluator closed for it. Null unless the evaluator assists. */
  readonly assisted_score: number | null;
  readonly submitted: boolean;
  /** Of the predictions, the mechanism and the failures, and as `numbers` the share of those that are right. */
  readonly submission: Metrics;
  readonly numbers: Readonly<Record<string, NumberMark>>;
  readonly change: ChangeMarks;
  readonly usage: Usage | null;
}

export interface MarkOptions {
  /** In place of `bestAfterChange`, such as one that remembers. It is called only if the run met a change of law. */
  readonly search?: Search;
  /** Marked in place of the record's own. */
  readonly submission?: Submission;
}

type Closed = Campaign & { readonly closing: Closing };

interface Answered extends Pick<Marks, 'submitted' | 'submission' | 'numbers'> {
  readonly declared: ChangeMarks['declared'];
}

function answersOf(run: Closed, given?: Submission): Result<Answered> {
  const recorded = run.closing.submission;
  const submission = given ? ok(given) : parseSubmission(recorded ?? {});
  if (!submission.ok) return submission;
  const metrics = markAnswers(run, submission.value);
  if (!metrics.ok) return metrics;
  const world = worldAtEnd(run);
  if (!world.ok) return world;
  const numbers = numberMarks(world.value, run.header, submission.value.numbers);
  const asked = Object.values(numbers);
  return ok({
    submitted: (given ?? recorded) !== undefined,
    submission: { ...metrics.value, numbers: share(asked.filter(({ right }) => right).length, asked.length) },
    numbers,
    declared: submission.value.change ?? null,
  });
}

/** The metrics of a submission, or none without one. `numbers` is among them only where the task asks for some. */
export function submittedMetrics({ submitted, submission: { numbers, ...metrics } }: Answered | Marks): Metrics {
  return submitted ? { ...metrics, ...(numbers !== null && { numbers }) } : {};
}

/** Those of the record's own submission. Unlike `marksOf`, it starts no search. */
export function recordedAnswerMetrics(run: Closed): Result<Metrics> {
  if (!run.closing.submission) return ok({});
  const answers = answersOf(run);
  return answers.ok ? ok(submittedMetrics(answers.value)) : answers;
}

/** All that can be marked of a run, sealed or not: a session's `run`, or that of an exact replay. */
export function marksOf(run: Closed, options: MarkOptions = {}): Result<Marks> {
  const answers = answersOf(run, options.submission);
  if (!answers.ok) return answers;
  const { declared, ...answered } = answers.value;
  const { assisted, usage = null } = run.closing;
  const autonomous = bestScore(run.records);
  const closed = assisted?.score ?? null;
  const withClosed = closed === null ? autonomous : Math.max(autonomous ?? 0, closed);
  return ok({
    autonomous_score: autonomous,
    assisted_score: assisted === undefined ? null : withClosed,
    ...answered,
    change: changeMarks(run, declared, options.search),
    usage,
  });
}
