// The loop that all recipe-level agents share: propose a recipe, run it, remember what came of it.
import type { Action } from '../contract/action.ts';
import type { Agent, Play } from './agent.ts';
import { canStart, experiment, withinTime } from './experiment.ts';
import { Lab } from './lab.ts';
import { plannedExperiments, stepsWithin, timeAllowed_s } from './plan.ts';
import { type Point, RecipeSpace } from './space.ts';

export interface Trial {
  readonly point: Point;
  readonly score: number | null;
  readonly risk: number;
}

export interface Proposal {
  readonly point: Point;
  readonly why: string;
}

export interface Search {
  readonly lab: Lab;
  readonly space: RecipeSpace;
  /** How many experiments there is room for. */
  readonly planned: number;
}

/** Makes the function that proposes each next recipe from the trials so far. */
export type Strategy = (search: Search) => (trials: readonly Trial[]) => Proposal;

export function bestOf<T extends Trial>(trials: readonly T[]): T | undefined {
  return trials.reduce<T | undefined>(
    (best, trial) => ((trial.score ?? -1) > (best?.score ?? -1) ? trial : best),
    undefined,
  );
}

export function* search(lab: Lab, steps: readonly Action[], strategy: Strategy): Play {
  const space = new RecipeSpace(lab.card, steps);
  const planned = plannedExperiments(lab, steps);
  const propose = strategy({ lab, space, planned });
  const trials: Trial[] = [];
  while (trials.length < planned) {
    const { point, why } = propose(trials);
    const recipe = withinTime(lab, space.recipeAt(point), timeAllowed_s(lab, steps, planned - trials.length));
    if (lab.attemptsLeft < recipe.length || (trials.length > 0 && !canStart(lab, recipe))) return;
    const finding = yield* experiment(lab, recipe, why);
    if (!finding.closed) return;
    trials.push({ point: space.pointOf(finding.recipe), score: finding.score, risk: finding.risk });
  }
}

export function searchAgent(about: Omit<Agent, 'play'>, strategy: Strategy): Agent {
  return {
    ...about,
    play(session, { seed }) {
      const lab = new Lab(session, about.name, seed);
      // The diagnostic reading is worth its action only where a poor batch can be discarded.
      const channel = lab.operation('discard_batch') && lab.card.scoring.diagnostic?.channel;
      return search(lab, stepsWithin(lab, channel), strategy);
    },
  };
}
