// Writes a student's hand-in, and marks one again from its answers.
import { type Marks, marksInBrief, marksInWords } from '../../contract/marks.ts';
import { ok, type Result } from '../../contract/result.ts';
import { handInOf, withHandIn } from '../../formats/hand-in.ts';
import type { Header } from '../../formats/record.ts';
import { type Trajectory, trajectoryOf } from '../../formats/trajectory.ts';
import type { Work } from './answer.ts';
import { marksOf, totalOf } from './marks.ts';
import type { Lesson } from './open.ts';
import { runToHandIn } from './play.ts';

export interface LessonAtHand {
  readonly id: string;
  readonly lesson: Lesson;
}

export interface Marking {
  /** Its title. Null if the hand-in cannot be read. */
  readonly lesson: string | null;
  readonly lesson_at_hand: boolean;
  /** Worked out from the answers. Null where they could not be, and `remark` says why. */
  readonly marks: Marks | null;
  readonly recorded_marks: Marks | null;
  readonly remark: string | null;
}

/** The name is the run's `agent`. */
export function handIn({ id, lesson }: LessonAtHand, work: Work, name: string | null): Result<Trajectory> {
  const run = trajectoryOf(runToHandIn(lesson, work, name));
  const header = withHandIn(run.header, {
    lesson: { id, title: lesson.title },
    work,
    marks: totalOf(marksOf(lesson, work)),
  });
  return header.ok ? ok({ ...run, header: header.value }) : header;
}

/** The chain seals the name with the steps, so it cannot tell which of them changed. */
function mismatchInWords(closing: Trajectory['closing']): string {
  return closing
    ? 'Its name and answers do not give its run: the file was edited after it was downloaded, or the lesson has changed.'
    : 'The file is cut off before its closing line: ask for it again.';
}

/** Null for a trajectory that is no hand-in. A lesson whose text has been touched up since is found by its title. */
export function markHandIn({ header, closing }: Trajectory, atHand: () => readonly LessonAtHand[]): Marking | null {
  const read = handInOf(header);
  if (!read) return null;
  const unmarked = { lesson: null, lesson_at_hand: false, marks: null, recorded_marks: null };
  if (!read.ok) return { ...unmarked, remark: `Not marked. ${read.reason}` };
  const { lesson: named, work, marks: recorded_marks } = read.value;
  const lessons = atHand();
  const candidates = [
    ...lessons.filter(({ id }) => id === named.id),
    ...lessons.filter(({ id, lesson }) => id !== named.id && lesson.title === named.title),
  ].map(({ lesson }) => lesson);
  const known = { ...unmarked, lesson: named.title, lesson_at_hand: candidates.length > 0, recorded_marks };
  const lesson = candidates.find((one) => runToHandIn(one, work, header.agent).closing.chain === closing?.chain);
  if (lesson) return { ...known, lesson: lesson.title, marks: totalOf(marksOf(lesson, work)), remark: null };
  const why = known.lesson_at_hand ? mismatchInWords(closing) : 'Its lesson is not at hand: open that on Learn.';
  return { ...known, remark: `Not marked. ${why}` };
}

/** The lesson that deals this run's world to some students and its relative to the others. */
export function dealerOf(
  { identities }: { readonly identities: Pick<Header['identities'], 'world' | 'contract'> },
  atHand: readonly LessonAtHand[],
): Lesson | undefined {
  return atHand.find(({ lesson }) =>
    [...lesson.relatives.values()]
      .flatMap(({ parent, child }) => [parent, child])
      .some(({ worldId, contractId }) => worldId === identities.world && contractId === identities.contract),
  )?.lesson;
}

/** "1 of 3 right the first time (the file says 3 of 3)", or why there are no marks. */
export function markingInWords({ marks, recorded_marks: claimed, remark }: Marking): string {
  const claim = claimed && marksInBrief(claimed);
  const agrees = !claim || (marks && claim === marksInBrief(marks));
  return `${marks ? marksInWords(marks) : remark}${agrees ? '' : ` (the file says ${claim})`}`;
}
