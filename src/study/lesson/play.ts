import type { Question } from '../../formats/lesson-schema.ts';
import type { NoiseKey } from '../../kernel/numerics/noise.ts';
import { Run, runActions } from '../run.ts';
import type { Answer, Work } from './answer.ts';
import { type FindEditTurn, playFindEdit } from './find-edit.ts';
import { drawUnknown, type Family, type IdentifyTurn, playIdentify } from './identify.ts';
import { type AchieveTurn, type PredictTurn, playAchieve, playPredict } from './on-bench.ts';
import type { Lesson } from './open.ts';

type Played = PredictTurn | AchieveTurn | FindEditTurn | IdentifyTurn;

/** One question as it stands for this student. */
export type Turn = Played & {
  readonly answer: Answer;
  /** False where the student's changes led to another outcome than the one that the author explains. */
  readonly asAuthored: boolean;
};

function keyOf({ draw, answers }: Work, index: number): NoiseKey {
  return ['lesson', draw, index, answers[index]?.retries ?? 0];
}

function familyFor({ families }: Lesson, question: Question): Family {
  const family = families.get(question);
  if (!family) throw new Error('A lesson was played without being checked.');
  return family;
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
      return playIdentify(familyFor(lesson, question), question, answer, key);
  }
}

/** Runs a student's work on the kernel: every question that is settled, and the first that is not. */
export function play(lesson: Lesson, work: Work, agent: string | null = null): { turns: Turn[]; run: Run } {
  const run = new Run(lesson.world, { seed: lesson.seed, agent });
  const turns: Turn[] = [];
  for (const [index, question] of lesson.questions.entries()) {
    const answer = work.answers[index] ?? {};
    const played = playOne(lesson, run, question, answer, keyOf(work, index));
    const asAuthored = played.kind !== 'predict' || played.course === lesson.courses.get(question);
    turns.push({ ...played, answer, asAuthored });
    if (!played.verdict) break;
  }
  return { turns, run };
}

/** The lesson's run or, where it has none, the last experiment on an unknown that has since been named. */
export function runToHandIn(lesson: Lesson, work: Work, student: string | null): Run {
  const { turns, run } = play(lesson, work, student);
  if (run.records.length > 0) return run;
  const experiments = turns.flatMap((turn, index) => {
    if (turn.kind !== 'identify' || !turn.verdict || turn.trials.length === 0) return [];
    const { hidden, seeds } = drawUnknown(keyOf(work, index), turn.trials.length);
    const last = turn.trials.length - 1;
    const options = { seed: seeds[last], agent: student };
    return runActions(familyFor(lesson, turn.question)[hidden], turn.trials[last].protocol, options);
  });
  return experiments.at(-1) ?? run;
}
