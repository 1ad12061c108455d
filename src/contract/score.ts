import type { Observation } from './reply.ts';
import type { Scoring } from './task.ts';

export interface ScoreTerm {
  readonly channel: string;
  readonly weight: number;
  readonly value: number;
}

export function clip01(value: number): number {
  return Math.min(1, Math.max(0, value));
}

function total(terms: readonly ScoreTerm[]): number {
  return clip01(terms.reduce((sum, term) => sum + term.weight * term.value, 0));
}

export function weightedTerms(weights: Scoring['weights'], readings: Observation): ScoreTerm[] {
  return Object.entries(weights).map(([channel, weight]) => ({ channel, weight, value: readings[channel] ?? 0 }));
}

export function scoreTerms(scoring: Scoring, readings: Observation): ScoreTerm[] {
  const reactionScore = total(weightedTerms(scoring.reaction_weights, readings));
  return weightedTerms(scoring.weights, readings).map((term) =>
    term.channel === 'reaction_score' ? { ...term, value: reactionScore } : term,
  );
}

export function scoreOf(scoring: Scoring, readings: Observation): number {
  const { gate } = scoring;
  const factor = gate ? Math.min(1, (readings[gate.channel] ?? 0) / gate.full_at) : 1;
  return factor * total(scoreTerms(scoring, readings));
}
