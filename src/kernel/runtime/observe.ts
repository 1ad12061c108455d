import type { Observation } from '../../contract/reply.ts';
import { scoreOf } from '../../contract/score.ts';
import type { TaskCard } from '../../contract/task.ts';
import type { Reading } from '../model/operation.ts';
import type { Experiment } from './state.ts';

const blanks = new WeakMap<TaskCard, Observation>();

/** What a failed attempt shows: every channel, unread. */
export function blankObservation(card: TaskCard): Record<string, number | null> {
  let blank = blanks.get(card);
  if (!blank) {
    blank = Object.fromEntries(card.observations.map(({ name }) => [name, null]));
    blanks.set(card, blank);
  }
  return { ...blank };
}

/** What the instrument showed on each channel. */
export function valuesOf(readings: Readonly<Record<string, Reading>>): Observation {
  const values: Record<string, number> = {};
  for (const channel in readings) values[channel] = readings[channel].reading;
  return values;
}

/** The latest readings, with fresh cost, risk and score. */
export function observe(
  card: TaskCard,
  { readings, cost, risk }: Pick<Experiment, 'readings' | 'cost' | 'risk'>,
): Observation {
  const observation = Object.assign(blankObservation(card), readings);
  observation.cost = Math.min(1, cost);
  observation.safety_risk = risk;
  observation.score = scoreOf(card.scoring, observation);
  return observation;
}
