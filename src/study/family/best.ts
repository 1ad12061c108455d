// The best single experiment of a world, as far as a search that knows the laws can find it.
import { maximize } from '../../agents/maximize.ts';
import { RecipeSpace } from '../../agents/space.ts';
import type { Action } from '../../contract/action.ts';
import type { Json } from '../../contract/json.ts';
import { instantiate } from '../../kernel/compiler/instance.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { uniformStream } from '../../kernel/numerics/noise.ts';
import { type KnownSteps, outcomesOf, ScoredRun } from '../lean.ts';
import type { Seeding } from '../run.ts';

export interface Best {
  readonly protocol: readonly Action[];
  /** Its final assay on seed 0, or 0 if no protocol reached one. */
  readonly score: number;
}

type Merit = (protocol: readonly Json[]) => number;

/** The runs of the first search, and of the second, which goes on from its result. */
const EVALUATIONS = [260, 140];
/** Below any score: a protocol with a step that does not commit, or with no eligible assay. */
const UNUSABLE = -1;
/** A step that costs less of the score than this is kept, so that `best` still reads as the task's procedure. */
const HARM = 0.01;

/** Scores protocols on seed 0. A search changes one step at a time, so the steps before it are remembered. */
function meritOf(world: CompiledWorld): Merit {
  const scenario = instantiate(world, 0);
  const known: KnownSteps = new Map();
  return (protocol) => {
    for (const { closed, eligible, observation, status } of outcomesOf(scenario, protocol, known)) {
      if (closed) return eligible ? (observation.score ?? 0) : UNUSABLE;
      if (status !== 'committed') break;
    }
    return UNUSABLE;
  };
}

function tuned(world: CompiledWorld, steps: readonly Action[], merit: Merit, evaluations: number): readonly Action[] {
  const space = new RecipeSpace(world.card, steps);
  const landscape = {
    levels: space.dimensions.map(({ levels }) => levels),
    starts: [space.typical],
    merit: (point: readonly number[]) => merit(space.recipeAt(point)),
  };
  const peaks = [...maximize(landscape, evaluations, uniformStream(['best', evaluations]))];
  const found = space.recipeAt(peaks[peaks.length - 1].point);
  return merit(found) > merit(steps) ? found : steps;
}

/** Leaves out each step that does harm. */
function pruned(steps: readonly Action[], merit: Merit): readonly Action[] {
  return steps.reduceRight((kept, _, i) => {
    const without = kept.filter((_step, j) => j !== i);
    return merit(without) > merit(kept) + HARM ? without : kept;
  }, steps);
}

/** What a protocol scores as an agent's whole run. Every regret is measured from this. */
export function scoreOn(world: CompiledWorld, protocol: readonly Json[], { seed, seeds }: Seeding = {}): number {
  const run = new ScoredRun(world, { seed, seeds });
  for (const action of protocol) run.take(action);
  return run.scores.best_score ?? 0;
}

/** The second search is centred on the first one's result, so it can leave the ranges that the built-in agents try. */
export function bestProtocol(world: CompiledWorld, from: readonly Action[] = world.card.task.outline): Best {
  const merit = meritOf(world);
  const protocol = EVALUATIONS.reduce((steps, count) => pruned(tuned(world, steps, merit, count), merit), from);
  return { protocol, score: Math.max(0, merit(protocol)) };
}
