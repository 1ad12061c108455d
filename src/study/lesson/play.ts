import type { Question } from '../../formats/lesson-schema.ts';
import type { NoiseKey } from '../../kernel/numerics/noise.ts';
import { Run, runActions } from '../run.ts';
import type { Answer, Work } from './answer.ts';
import { type FindEditTurn, playFindEdit } from './find-edit.ts';
import { drawUnknown, type IdentifyTurn, playIdentify, type Relatives } from './identify.ts';
import { type AchieveTurn, type PredictTurn, playAchieve, playPredict } from './on-bench.ts';
import type { Lesson } from './open.ts';
import { Narrator, type Telling } from './telling.ts';

type Played = PredictTurn | AchieveTurn | FindEditTurn | IdentifyTurn;

/** One question as it stands for this student. */
export type Turn = Played & {
  readonly answer: Answer;
  /** The words to show, in place of the question's own. */
  readonly telling: Telling;
};

function keyOf({ draw, answers }: Work, index: number): NoiseKey {
  return ['lesson', draw, index, answers[index]?.retries ?? 0];
}

function rehearsed<T>(findings: ReadonlyMap<Question, T>, question: Question): T {
  const found = findings.get(question);
  if (!found) throw new Error('A lesson was played without being checked.');
  return found;
}

function relativesFor({ relatives }: Lesson, question: Question): Relatives {
  return rehearsed(relatives, question);
}

function playOne(lesson: Lesson, run: Run, question: Question, answer: Answer, key: NoiseKey): Played {
  switch (question.kind) {
    case 'predict':
      return playPredict(run, question, answer);
    case 'achieve':
      return playAchieve(run, question, answer);
    case 'find_edit':
      return playFindEdit(run, question, answer, key);
    case 'identify':
      return playIdentify(relativesFor(lesson, question), question, answer, key);
  }
}

/** Runs a student's work on the kernel: every question that is settled, and the first that is not. */
export function play(lesson: Lesson, work: Work, agent: string | null = null): { turns: Turn[]; run: Run } {
  const run = new Run(lesson.world, { seed: lesson.seed, agent });
  const narrator = new Narrator(run);
  const turns: Turn[] = [];
  for (const [index, question] of lesson.questions.entries()) {
    const answer = work.answers[index] ?? {};
    const start = run.records.length;
    const played = playOne(lesson, run, question, answer, keyOf(work, index));
    const { title, text, why } = question;
    const telling =
      'setUp' in played
        ? narrator.tell(played, rehearsed(lesson.courses, question), index + 1, start)
        : { title, text, why, caveat: null };
    turns.push({ ...played, answer, telling });
    if (!played.verdict) break;
  }
  return { turns, run };
}

/** The lesson's run or, where it has none, the last experiment on an unknown that has since been named. */
export function runToHandIn(lesson: Lesson, work: Work, student: string | null): Run {
  const { turns, run } = play(lesson, work, student);
  if (run.records.length > 0) return run;
  const experiments = turns.flatMap((turn, index) => {
    if (turn.kind !== 'identify' || !turn.verdict || turn.results.length === 0) return [];
    const { hidden, seeds } = drawUnknown(keyOf(work, index), turn.results.length);
    const last = turn.results.length - 1;
    const options = { seed: seeds[last], agent: student };
    return runActions(relativesFor(lesson, turn.question)[hidden], turn.results[last].protocol, options);
  });
  return experiments.at(-1) ?? run;
}
