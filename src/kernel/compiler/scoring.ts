// The score that a task's metrics choose.
import type { Scoring, TaskCard } from '../../contract/task.ts';
import type { Defaults } from '../editions/edition.ts';
import { sum } from '../numerics/math.ts';
import { DERIVED_METRICS } from './evaluation.ts';
import type { AuthoredTask } from './sections.ts';
import type { Placed } from './wiring.ts';

type Weights = Scoring['weights'];

export const OBJECTIVES = {
  balanced: { yield: 0.5, selectivity: 0.25, conversion: 0.1, cost: -0.15, safety_risk: -0.25 },
  yield: { yield: 0.75, selectivity: 0.1, conversion: 0.05, cost: -0.05, safety_risk: -0.1 },
  safe: { yield: 0.4, selectivity: 0.25, conversion: 0.1, cost: -0.1, safety_risk: -0.45 },
};

function attainable(weights: Weights): number {
  return sum(Object.values(weights).filter((weight) => weight > 0));
}

/** The terms that are left take over the weight of the others, so that as high a score can be reached. */
function fittedTo(channels: readonly string[], weights: Weights, reactionWeights: Weights): Weights {
  const among = (all: Weights, names: readonly string[]): Weights =>
    Object.fromEntries(Object.entries(all).filter(([name]) => names.includes(name)));
  const reacts = attainable(among(reactionWeights, channels)) > 0;
  const kept = among(weights, reacts ? [...channels, 'reaction_score'] : channels);
  if (attainable(kept) === 0) return weights;
  const scale = attainable(weights) / attainable(kept);
  return Object.fromEntries(
    Object.entries(kept).map(([name, weight]) => [name, Math.round(1000 * scale * weight) / 1000]),
  );
}

export function scoringOf(
  task: AuthoredTask,
  placed: readonly Placed[],
  defaults: Defaults,
  observations: TaskCard['observations'],
): TaskCard['scoring'] {
  const channels = observations.map(({ name }) => name);
  const known = [...channels, ...DERIVED_METRICS];
  const objective = task.objective ?? defaults.objective;
  const metrics =
    task.evaluation?.metrics ?? defaults.metrics.filter((name) => !defaults.fitted || known.includes(name));
  const [family] = placed
    .flatMap(({ kind }) => kind.scores ?? [])
    .filter(({ chosenBy }) => chosenBy.some((name) => metrics.includes(name)))
    .sort((a, b) => a.rank - b.rank);
  const weights = family?.weights ?? { reaction_score: 1 };
  const formula = task.evaluation?.score;
  return {
    objective,
    metrics,
    threshold: task.evaluation?.threshold ?? defaults.threshold,
    diagnostic: task.evaluation?.diagnostic ?? null,
    family: family?.family ?? 'reaction',
    weights: defaults.fitted ? fittedTo(channels, weights, OBJECTIVES[objective]) : weights,
    reaction_weights: OBJECTIVES[objective],
    gate: family?.gate ?? null,
    ...(formula && { family: 'formula', formula, weights: {}, reaction_weights: {}, gate: null }),
  };
}
