import { marksInWords } from '../contract/marks.ts';
import { ok, type Result } from '../contract/result.ts';
import { BUNDLED_LESSONS } from '../formats/lesson-bundled.ts';
import { writeTrajectory } from '../formats/trajectory.ts';
import { JACKET } from '../kernel/model/curves.ts';
import { hashText } from '../kernel/numerics/hash.ts';
import type { Work } from '../study/lesson/answer.ts';
import { handIn, type LessonAtHand } from '../study/lesson/hand-in.ts';
import { type Mark, marksOf, totalOf } from '../study/lesson/marks.ts';
import { type Lesson, openLesson } from '../study/lesson/open.ts';
import { play, type Turn } from '../study/lesson/play.ts';
import { type FormCard, formCard } from './bench-card.ts';
import { inspect, thinned } from './bench-inspect.ts';
import { type RunSpec, runOf } from './runs.ts';

export type { Answer, PlannedExperiment, Verdict } from '../study/lesson/answer.ts';
export type { Choice } from '../study/lesson/asks.ts';
export type { ComparedStep, Side } from '../study/lesson/find-edit.ts';
export type { Discrimination, ExperimentResult } from '../study/lesson/identify.ts';
export type { Mark, Turn, Work };
export type TurnOf<Kind extends Turn['kind']> = Extract<Turn, { kind: Kind }>;

/** A lesson as the list shows it. Progress is stored under its `id`. */
export interface LessonEntry {
  readonly id: string;
  readonly bundled: boolean;
  readonly text: string;
  readonly title: string;
  readonly summary: string;
  readonly minutes: number | null;
  readonly questions: readonly string[];
  readonly takeaway: string;
}

export interface Sitting {
  /** That of the work which was played. */
  readonly draw: number;
  readonly worldText: string;
  readonly seed: number;
  readonly card: FormCard;
  readonly turns: readonly Turn[];
}

/** The inside of one step, whether or not its candidate was kept. */
export interface Heating {
  readonly time_s: number[];
  readonly batch_K: number[];
  readonly jacket_K: (number | null)[];
  readonly kept: boolean;
}

const MOST_POINTS = 400;

const opened = new Map<string, Result<Lesson>>();

function withLesson<T>(text: string, use: (lesson: Lesson) => T): Result<T> {
  const lesson = opened.get(text) ?? openLesson(text);
  if (!lesson.ok) return lesson;
  opened.set(text, lesson);
  return ok(use(lesson.value));
}

/** A bundled lesson that arrives by link is that lesson. Any other is known by its text. */
function read(text: string): Result<LessonEntry> {
  const known = BUNDLED_LESSONS.find((lesson) => lesson.text === text);
  const identity = { id: known?.id ?? hashText(text).slice(0, 16), bundled: known !== undefined };
  return withLesson(text, ({ title, summary, minutes = null, questions, takeaway }) => {
    return {
      ...identity,
      text,
      title,
      summary,
      minutes,
      takeaway,
      questions: questions.map((question) => question.title),
    };
  });
}

function atHand(text: string): Result<LessonAtHand> {
  const entry = read(text);
  return entry.ok ? withLesson(text, (lesson) => ({ id: entry.value.id, lesson })) : entry;
}

/** The bundled lessons, and those of the user's own that open. */
export function lessonsAtHand(own: readonly string[]): LessonAtHand[] {
  return [...BUNDLED_LESSONS.map(({ text }) => text), ...own].map(atHand).flatMap((one) => (one.ok ? one.value : []));
}

export const lessons = {
  read,

  bundled(): LessonEntry[] {
    return BUNDLED_LESSONS.map(({ text }) => {
      const entry = read(text);
      if (!entry.ok) throw new Error(entry.reason);
      return entry.value;
    });
  },

  play(text: string, work: Work): Result<Sitting> {
    return withLesson(text, (lesson) => {
      const [{ document }, card] = [lesson.world, formCard(lesson.world)];
      const { turns } = play(lesson, work);
      return { draw: work.draw, worldText: JSON.stringify(document), seed: lesson.seed, card, turns };
    });
  },

  marks(text: string, work: Work): Result<{ readonly marks: readonly Mark[]; readonly tally: string }> {
    return withLesson(text, (lesson) => {
      const marks = marksOf(lesson, work);
      return { marks, tally: marksInWords(totalOf(marks)) };
    });
  },

  trajectory(text: string, work: Work, student: string | null): Result<Blob> {
    const lesson = atHand(text);
    const file = lesson.ok ? handIn(lesson.value, work, student) : lesson;
    return file.ok ? ok(new Blob([writeTrajectory(file.value)])) : file;
  },

  /** Null for a step in which no time passed. */
  heating(spec: RunSpec, step: number): Heating | null {
    const run = runOf(spec);
    if (!run.ok || step < 1 || step > run.value.records.length) return null;
    const { trace, outcome } = inspect(run.value, step);
    if (trace.length === 0) return null;
    const points = thinned(trace, MOST_POINTS);
    return {
      time_s: points.map(({ time_s }) => time_s),
      batch_K: points.map(({ temperature_K }) => temperature_K),
      jacket_K: points.map(({ curves }) => curves?.find(({ id }) => id === JACKET.id)?.value ?? null),
      kept: outcome.status === 'committed',
    };
  },
};
