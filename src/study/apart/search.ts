// Searches every setting of a route for the design that best separates two worlds.
import { maximize } from '../../agents/maximize.ts';
import { type Point, RecipeSpace } from '../../agents/space.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { clamp, exp, ln, sum } from '../../kernel/numerics/math.ts';
import { uniformStream } from '../../kernel/numerics/noise.ts';
import { NO_GAP } from './gap.ts';
import { type Rivals, showingOf } from './rivals.ts';
import type { Route } from './routes.ts';
import { type Design, Scout, worthOf } from './scout.ts';

const TRIES_FOR_A_SETTING = 60;
const TRIES = [120, 720] as const;

/** Moving a setting across its whole range must widen the gap by this share, so that none goes to an extreme for nothing. */
const INERTIA = 0.05;
/** Another choice counts as this much of a range. */
const OTHER_CHOICE = 0.2;
/** A step must widen the gap by this share to stay. */
const STEP_PRICE = 0.005;

interface Candidate {
  readonly point: Point;
  readonly design: Design;
  readonly merit: number;
}

export class Search {
  readonly scout: Scout;
  private readonly rated = new Map<string, Design | undefined>();
  private vetoing: readonly Rivals[];

  /** Gaps are taken on `searched` alone. A design must be allowed on `vetoing` too. */
  constructor(
    private readonly world: CompiledWorld,
    private readonly searched: readonly Rivals[],
    vetoing: readonly Rivals[],
  ) {
    this.scout = new Scout(world, searched[0]);
    this.vetoing = vetoing;
  }

  triesFor(route: Route): number {
    return clamp(TRIES_FOR_A_SETTING * this.spaceOf(route).dimensions.length, ...TRIES);
  }

  /** Yields after each of at most `triesFor` tries. */
  *bestOn(route: Route): Generator<unknown, Design | undefined> {
    const space = this.spaceOf(route);
    const start = space.typical;
    const candidates: Candidate[] = [];
    const candidateAt = (point: Point): Candidate | undefined => {
      const design = this.designOn(space.recipeAt(point));
      const moves = space.dimensions.map(({ levels }, i) =>
        levels > 0
          ? OTHER_CHOICE * Number(Math.floor(point[i] * levels) !== Math.floor(start[i] * levels))
          : Math.abs(point[i] - start[i]),
      );
      return design && { point, design, merit: worthOf(design) - INERTIA * sum(moves) };
    };
    const merit = (point: Point): number => {
      const candidate = candidateAt(point);
      if (candidate) candidates.push(candidate);
      return candidate?.merit ?? -Infinity;
    };
    const landscape = { levels: space.dimensions.map(({ levels }) => levels), starts: [start], merit };
    yield* maximize(landscape, this.triesFor(route), uniformStream(['apart', this.searched[0].seed]));

    let best = candidates.sort((a, b) => b.merit - a.merit).find(({ design }) => this.isAllowed(design));
    if (!best) return undefined;
    for (const [axis, unit] of start.entries()) {
      const back = candidateAt(best.point.with(axis, unit));
      if (back && back.merit > best.merit && this.isAllowed(back.design)) best = back;
    }
    return this.pruned(best.design);
  }

  private spaceOf(route: Route): RecipeSpace {
    return new RecipeSpace(this.world.card, route, 'whole');
  }

  /** The first seed chooses the reading. Its gap is the geometric mean over all, which one lucky seed cannot carry. */
  private designOn(route: Route): Design | undefined {
    const scouted = this.scout.bestAlong(route);
    if (!scouted || scouted.gap < NO_GAP) return scouted;
    const key = JSON.stringify(scouted.actions);
    if (!this.rated.has(key)) this.rated.set(key, this.overSeeds(scouted));
    return this.rated.get(key);
  }

  private overSeeds(design: Design): Design | undefined {
    const gaps = [design.gap];
    for (const rivals of this.searched.slice(1)) {
      const { contrasts, fault } = showingOf(rivals, design.actions);
      if (fault) return undefined;
      gaps.push(contrasts.find(({ channel }) => channel === design.channel)?.gap ?? 0);
    }
    return { ...design, gap: exp(sum(gaps.map((gap) => ln(Math.max(gap, NO_GAP)))) / gaps.length) };
  }

  /** The seed that vetoes one design is asked first about the next, which is mostly its neighbour. */
  private isAllowed({ actions }: Design): boolean {
    const veto = this.vetoing.find((rivals) => showingOf(rivals, actions).fault);
    if (veto) this.vetoing = [veto, ...this.vetoing.filter((rivals) => rivals !== veto)];
    return !veto;
  }

  private pruned(design: Design): Design {
    const route = design.actions.filter(({ operation }) => operation !== 'measure' && operation !== 'terminate');
    for (let step = route.length - 1; step >= 0; step--) {
      const shorter = this.designOn(route.toSpliced(step, 1));
      if (shorter && worthOf(shorter) > worthOf(design) - STEP_PRICE && this.isAllowed(shorter))
        return this.pruned(shorter);
    }
    return design;
  }
}
