import { type Belief, expectedImprovement, fit, type Model, normalCdf } from './gaussian-process.ts';
import { anywhere, latinHypercube, near } from './sampling.ts';
import { bestOf, type Proposal, type Search, type Strategy, searchAgent, type Trial } from './search.ts';
import type { Point } from './space.ts';

const OPENING_DESIGN = 4;
const CANDIDATES = 100;
/** Fitting is cubic in the number of trials, so a long campaign keeps its best half of these and its latest. */
const REMEMBERED = 60;
const SAFE_PROBABILITY = 0.9;
const REACH_PER_TRIAL = 0.04;
const LONGEST_REACH = 0.3;

interface Scored extends Trial {
  readonly score: number;
}

function remembered(trials: readonly Trial[]): Scored[] {
  const scored = trials.filter((trial): trial is Scored => trial.score !== null);
  const older = scored.slice(0, -REMEMBERED / 2).sort((a, b) => b.score - a.score);
  return [...older.slice(0, REMEMBERED / 2), ...scored.slice(-REMEMBERED / 2)];
}

function modelOf<T extends Trial>(
  { space }: Search,
  trials: readonly T[],
  value: (trial: T) => number,
  leastSd?: number,
): Model {
  return fit(
    trials.map(({ point }) => point),
    trials.map(value),
    space.dimensions.map(({ levels }) => levels > 0),
    leastSd,
  );
}

/** Points at each of these distances from the centre. An infinite one is anywhere in the space. */
function candidates({ lab, space }: Search, centre: Point, distances: readonly number[]): Point[] {
  return distances.flatMap((size) =>
    Array.from({ length: CANDIDATES }, () =>
      size === Infinity ? anywhere(space, lab.uniform) : near(space, centre, size, lab.uniform),
    ),
  );
}

function argmax(points: readonly Point[], merit: (point: Point) => number): Point {
  const merits = points.map(merit);
  return points[merits.indexOf(Math.max(...merits))];
}

function worded({ mean, sd }: Belief): string {
  return `${mean.toFixed(2)} ± ${sd.toFixed(2)}`;
}

function outlineFirst({ space }: Search): Proposal {
  return { point: space.typical, why: "With nothing to learn from yet, it runs the task's outline." };
}

/** A Latin hypercube over all the choices, and over the half of each number's range that lies round the outline. */
function openingDesign({ lab, space }: Search, size: number): Point[] {
  const { dimensions, typical } = space;
  return latinHypercube(dimensions.length, size, lab.uniform).map((point) =>
    space.snapped(point.map((unit, i) => (dimensions[i].levels > 0 ? unit : typical[i] + (unit - 0.5) / 2))),
  );
}

const improvement: Strategy = (search) => {
  const size = Math.min(OPENING_DESIGN, Math.ceil(search.planned / 2));
  const design = openingDesign(search, size);
  return (trials) => {
    if (size > 1 && trials.length < size)
      return { point: design[trials.length], why: `Point ${trials.length + 1} of ${size} of the opening design.` };
    const known = remembered(trials);
    const best = bestOf(known);
    if (!best) return outlineFirst(search);
    const model = modelOf(search, known, ({ score }) => score);
    const points = candidates(search, best.point, [0.1, 0.2, 0.35, Infinity]);
    const point = argmax(points, (candidate) => expectedImprovement(model(candidate), best.score));
    const why = `The greatest expected improvement on ${best.score.toFixed(3)}: the model predicts ${worded(model(point))}.`;
    return { point, why };
  };
};

const safeImprovement: Strategy = (search) => (trials) => {
  const limit = search.lab.card.safety.safety_limit;
  const known = remembered(trials);
  if (known.length === 0) return outlineFirst(search);
  const hazard = modelOf(search, known, ({ risk }) => risk, limit / 2);
  const safety = (point: Point): number => {
    const { mean, sd } = hazard(point);
    return normalCdf((limit - mean) / sd);
  };
  const best = bestOf(known.filter(({ risk }) => risk < limit));
  const centre = best ?? known.reduce((safest, trial) => (trial.risk < safest.risk ? trial : safest));
  // A model of a few points cannot vouch for a long step, so the steps lengthen as the points add up.
  const reach = Math.min(LONGEST_REACH, REACH_PER_TRIAL * known.length);
  const points = candidates(search, centre.point, [reach / 3, reach / 1.5, reach]);
  const safe = points.filter((point) => safety(point) >= SAFE_PROBABILITY);
  if (!best || safe.length === 0) {
    const point = argmax(points, safety);
    return {
      point,
      why: `No recipe is surely under the hazard limit of ${limit}. This is the likeliest: ${worded(hazard(point))}.`,
    };
  }
  const model = modelOf(search, known, ({ score }) => score);
  const point = argmax(safe, (candidate) => expectedImprovement(model(candidate), best.score) * safety(candidate));
  const why = `The most promising safe recipe: score ${worded(model(point))}, hazard ${worded(hazard(point))} against a limit of ${limit}.`;
  return { point, why };
};

export const bayesian = searchAgent(
  {
    name: 'bayesian',
    label: 'Bayesian optimization',
    summary: 'Fits a Gaussian process to its scores and runs the recipe of the greatest expected improvement.',
  },
  improvement,
);

export const safeBayesian = searchAgent(
  {
    name: 'safe-bayesian',
    label: 'Safe Bayesian optimization',
    summary: 'Also models the hazard index, and keeps to recipes that are 90% likely to stay under the safety limit.',
  },
  safeImprovement,
);
