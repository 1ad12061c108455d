// Parent, child and their gap as curves over the steps that both ran.

import type { EnvironmentOutcome, StepRecord } from '../../formats/record.ts';
import type { TracePoint } from '../../kernel/model/context.ts';
import { pointsFor, type StateQuantity } from '../quantities.ts';
import type { Fork } from './fork.ts';
import { framesOf } from './frames.ts';

/** Columns of equal length. A point inside step 4 has a `step` between 3 and 4. */
export interface Course {
  readonly step: number[];
  readonly time_s: number[];
  readonly parent: number[];
  readonly child: number[];
  readonly gap: number[];
}

export interface ReadingCourse extends Course {
  /** The instrument's noise in the parent. */
  readonly sd: number[];
}

/** Solvers report on an even grid as well as at their own steps. Where two traces share this many times, none is interpolated. */
const ENOUGH_SHARED_TIMES = 16;

export function sharedSteps({ parent, child }: Fork): number {
  return Math.min(parent.records.length, child.records.length);
}

const clocks = new WeakMap<Fork, readonly number[]>();

/** The time after each step, from step 0. A step lasts as long as it does in the slower world, which keeps both aligned. */
export function alignedClock(fork: Fork): readonly number[] {
  const kept = clocks.get(fork);
  if (kept?.length === sharedSteps(fork) + 1) return kept;
  const spent = (record: StepRecord): number => record.environment_outcome.receipt.charged.time_s;
  const clock = [0];
  for (let i = 0; i < sharedSteps(fork); i++) {
    clock.push(clock[i] + Math.max(spent(fork.parent.records[i]), spent(fork.child.records[i])));
  }
  clocks.set(fork, clock);
  return clock;
}

function valueAtTime(trace: readonly TracePoint[], time_s: number, read: (point: TracePoint) => number): number {
  const next = trace.findIndex((point) => point.time_s >= time_s);
  const [a, b] = next < 0 ? [trace[trace.length - 1]] : trace.slice(Math.max(0, next - 1), next + 1);
  if (!b || b.time_s === time_s) return read(b ?? a);
  return read(a) + ((read(b) - read(a)) * (time_s - a.time_s)) / (b.time_s - a.time_s);
}

function commonTimes(parent: readonly TracePoint[], child: readonly TracePoint[]): number[] {
  const [p, c] = [parent, child].map((trace) => new Set(trace.map((point) => point.time_s)));
  const shared = [...p].filter((time_s) => c.has(time_s));
  return shared.length >= ENOUGH_SHARED_TIMES ? shared : [...new Set([...p, ...c])].sort((a, b) => a - b);
}

function emptyCourse(): Course {
  return { step: [], time_s: [], parent: [], child: [], gap: [] };
}

function extend(course: Course, step: number, time_s: number, [parent, child]: readonly number[]): void {
  course.step.push(step);
  course.time_s.push(time_s);
  course.parent.push(parent);
  course.child.push(child);
  course.gap.push(child - parent);
}

export function stateCourse(fork: Fork, { read, traced, vessel }: StateQuantity): Course {
  const sides = [fork.parent, fork.child].map((run) => ({ scenario: run.start.scenario, frames: framesOf(run) }));
  const clock = alignedClock(fork);
  const course = emptyCourse();
  clock.forEach((end_s, step) => {
    const after = sides.map(({ scenario, frames }) => read(scenario, frames[step].vessel));
    const [p, c] = sides.map(({ frames }) => pointsFor({ vessel }, frames[step].trace));
    const span_s = Math.max(p.at(-1)?.time_s ?? 0, c.at(-1)?.time_s ?? 0);
    if (traced && span_s > 0) {
      for (const time_s of commonTimes(p, c).filter((time) => time < span_s)) {
        // A run that rolled back has no trace, and stays where it was.
        const values = [p, c].map((trace, side) =>
          trace.length > 0 ? valueAtTime(trace, time_s, traced) : after[side],
        );
        const share = time_s / span_s;
        extend(course, step - 1 + share, clock[step - 1] + share * (end_s - clock[step - 1]), values);
      }
    }
    extend(course, step, end_s, after);
  });
  return course;
}

/** A channel at each measurement that read it in both runs. One that no instrument reads is taken at every commit. */
export function readingCourse(fork: Fork, channel: string): ReadingCourse {
  const measured = fork.parent.world.card.instruments.some(({ channels }) => channels.includes(channel));
  const course: ReadingCourse = { ...emptyCourse(), sd: [] };
  const valueIn = ({ readings, observation }: EnvironmentOutcome): number | null | undefined =>
    measured ? readings?.[channel]?.reading : observation[channel];
  const clock = alignedClock(fork);
  for (let step = 1; step < clock.length; step++) {
    const outcome = fork.parent.records[step - 1].environment_outcome;
    const parent = valueIn(outcome);
    if (typeof parent !== 'number') continue;
    const child = valueIn(fork.child.records[step - 1].environment_outcome);
    if (typeof child !== 'number') continue;
    extend(course, step, clock[step], [parent, child]);
    course.sd.push(outcome.readings?.[channel]?.sd ?? 0);
  }
  return course;
}
