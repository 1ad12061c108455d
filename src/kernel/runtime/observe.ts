import type { Observation } from '../../contract/reply.ts';
import { scoreOf } from '../../contract/score.ts';
import type { TaskCard } from '../../contract/task.ts';
import type { Experiment } from './state.ts';

/** What a failed attempt shows: every channel, unread. */
export function blankObservation({ observations }: TaskCard): Record<string, number | null> {
  const observation: Record<string, number | null> = {};
  for (const { name } of observations) observation[name] = null;
  return observation;
}

/** The latest readings, with fresh cost, risk and score. */
export function observe(card: TaskCard, { readings, cost, risk }: Experiment): Observation {
  const observation = Object.assign(blankObservation(card), readings);
  observation.cost = Math.min(1, cost);
  observation.safety_risk = risk;
  observation.score = scoreOf(card.scoring, observation);
  return observation;
}
