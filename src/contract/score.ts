import { clip01 } from './clip.ts';
import { parseExpression } from './expression.ts';
import { evaluator, type Value } from './expression-value.ts';
import type { Observation } from './reply.ts';
import type { Scoring } from './task.ts';

export interface ScoreTerm {
  readonly channel: string;
  readonly weight: number;
  readonly value: number;
}

export { clip01 };

export function weightedTerms(weights: Scoring['weights'], readings: Observation): ScoreTerm[] {
  return Object.entries(weights).map(([channel, weight]) => ({ channel, weight, value: readings[channel] ?? 0 }));
}

export function scoreTerms(scoring: Scoring, readings: Observation): ScoreTerm[] {
  const reactionScore = weighted(scoring.reaction_weights, readings);
  return weightedTerms(scoring.weights, readings).map((term) =>
    term.channel === 'reaction_score' ? { ...term, value: reactionScore } : term,
  );
}

/** The total of the terms, without making them: every action is scored. */
function weighted(weights: Scoring['weights'], readings: Observation, reactionScore?: number): number {
  let sum = 0;
  for (const channel in weights) {
    const value = channel === 'reaction_score' ? (reactionScore ?? readings[channel]) : readings[channel];
    sum += weights[channel] * (value ?? 0);
  }
  return clip01(sum);
}

const compiled = new WeakMap<Scoring, Value<Observation>>();

/** The value of an authored score before it is clipped, which need not be finite. */
export function formulaValue(scoring: Scoring, readings: Observation): number {
  const value = compiled.get(scoring) ?? compile(scoring.formula ?? '');
  compiled.set(scoring, value);
  return value(readings);
}

function compile(formula: string): Value<Observation> {
  const parsed = parseExpression(formula);
  if (!parsed.ok) return () => Number.NaN;
  return evaluator<Observation>(
    parsed.value.tree,
    ({ text }) =>
      (readings) =>
        readings[text] ?? 0,
  );
}

export function scoreOf(scoring: Scoring, readings: Observation): number {
  const { gate, formula } = scoring;
  if (formula !== undefined) {
    const value = formulaValue(scoring, readings);
    // Dividing by a channel that is unread earns nothing.
    return Number.isFinite(value) ? clip01(value) : 0;
  }
  const factor = gate ? Math.min(1, (readings[gate.channel] ?? 0) / gate.full_at) : 1;
  return factor * weighted(scoring.weights, readings, weighted(scoring.reaction_weights, readings));
}
