// The marks of a lesson, worked out by playing everything that the student did, also what was taken back.
import type { Marks } from '../../contract/marks.ts';
import type { Work } from './answer.ts';
import type { Lesson } from './open.ts';
import { play, type Turn } from './play.ts';

export interface Mark {
  /** As the student was shown it. */
  readonly title: string;
  /** The answer that stands is right. */
  readonly right: boolean;
  /** The first answer ever given was right, whatever came after. */
  readonly firstTime: boolean;
  /** The answers given up to the first right one, or all of them if none was. */
  readonly tries: number;
}

/** Whether each answer in this turn was right, in order. */
function outcomesOf(turn: Turn): boolean[] {
  const misses = Array.from({ length: turn.kind === 'achieve' ? turn.misses : 0 }, () => false);
  return turn.verdict ? [...misses, turn.verdict.right] : misses;
}

/** One mark for each of the lesson's questions. One that was never answered has no tries. */
export function marksOf(lesson: Lesson, work: Work): Mark[] {
  const { turns } = play(lesson, work);
  const takenBack = (work.takenBack ?? []).map(({ from, answers }) => ({
    from,
    turns: play(lesson, { draw: work.draw, answers }).turns,
  }));
  return lesson.questions.map((question, index) => {
    const standing: Turn | undefined = turns[index];
    const goes = [...takenBack.filter(({ from }) => from <= index), { turns }].flatMap((go) => go.turns[index] ?? []);
    // Progress that holds no record of its earlier tries still says how many there were.
    const unrecorded = goes[0]?.answer.retries ?? 0;
    const outcomes = goes.flatMap(outcomesOf);
    return {
      title: (standing?.telling ?? question).title,
      right: standing?.verdict?.right ?? false,
      firstTime: unrecorded === 0 && outcomes[0] === true,
      tries: unrecorded + (outcomes.indexOf(true) + 1 || outcomes.length),
    };
  });
}

export function totalOf(marks: readonly Mark[]): Marks {
  return { first_time: marks.filter(({ firstTime }) => firstTime).length, questions: marks.length };
}
