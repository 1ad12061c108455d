// Searches every setting of a route for the design that best separates two worlds.

import { maximize } from '../../agents/maximize.ts';
import { type Point, RecipeSpace } from '../../agents/space.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { clamp, exp, ln, mean, sum } from '../../kernel/numerics/math.ts';
import { uniformStream } from '../../kernel/numerics/noise.ts';
import { NO_GAP } from './gap.ts';
import { type Rivals, showingOf } from './rivals.ts';
import { type Route, withoutReadings } from './routes.ts';
import { type Design, Scout, type Spot, worthOf } from './scout.ts';

const TRIES_FOR_A_SETTING = 40;
const TRIES = [80, 400] as const;
/** Pumps join vessels into one system, of which a try costs ten times as much. */
const TRIES_WITH_PUMPS = [80, 160] as const;
/** A route that has moved no reading at all after this share of its tries is given up. */
const PATIENCE = 0.3;
/** Every spot is read in the first tries and then in one of so many. The others read the spots that have won before. */
const SURVEY_EVERY = 8;
/** A design under this share of the widest gap on its route is not worth further seeds. */
const CONTENDING = 0.7;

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

function distance(levels: readonly number[], from: Point, to: Point): number {
  const along = (count: number, i: number): number =>
    count > 0
      ? OTHER_CHOICE * Number(Math.floor(from[i] * count) !== Math.floor(to[i] * count))
      : Math.abs(to[i] - from[i]);
  return sum(levels.map(along));
}

export class Search {
  readonly scout: Scout;
  private readonly rated = new Map<string, number | undefined>();
  private vetoing: readonly Rivals[];

  /** Gaps are taken on `searched` alone. A design must be allowed on `vetoing` too. */
  constructor(
    private readonly world: CompiledWorld,
    private readonly searched: readonly Rivals[],
    vetoing: readonly Rivals[],
  ) {
    this.scout = new Scout(world, searched[0]);
    this.vetoing = [...searched.slice(1), ...vetoing];
  }

  triesFor(route: Route): number {
    const [fewest, most] = route.some(({ operation }) => operation === 'set_pump') ? TRIES_WITH_PUMPS : TRIES;
    return clamp(TRIES_FOR_A_SETTING * this.spaceOf(route).dimensions.length, fewest, most);
  }

  /** Yields after each of at most `triesFor` tries. */
  *bestOn(route: Route): Generator<unknown, Design | undefined> {
    const space = this.spaceOf(route);
    const start = space.typical;
    const levels = space.dimensions.map((dimension) => dimension.levels);
    const candidates: Candidate[] = [];
    const spots = new Map<string, Spot>();
    let [tried, widest] = [0, 0];

    const candidateAt = (point: Point, survey: boolean): Candidate | undefined => {
      const scouted = this.scout.bestAlong(space.recipeAt(point), survey ? undefined : [...spots.values()]);
      if (!scouted) return undefined;
      if (scouted.gap >= NO_GAP) spots.set(JSON.stringify(scouted.spot), scouted.spot);
      const design = scouted.gap < CONTENDING * widest ? scouted : this.overSeeds(scouted);
      if (!design) return undefined;
      widest = Math.max(widest, Math.min(scouted.gap, design.gap));
      return { point, design, merit: worthOf(design) - INERTIA * distance(levels, start, point) };
    };
    const merit = (point: Point): number => {
      const candidate = candidateAt(point, spots.size === 0 || tried < SURVEY_EVERY || tried % SURVEY_EVERY === 0);
      if (candidate) candidates.push(candidate);
      return candidate?.merit ?? -Infinity;
    };

    const tries = this.triesFor(route);
    const uniform = uniformStream(['apart', this.searched[0].seed]);
    for (const _ of maximize({ levels, starts: [start], merit }, tries, uniform)) {
      yield ++tried;
      if (spots.size === 0 && tried >= PATIENCE * tries) return undefined;
    }

    let best = candidates.sort((a, b) => b.merit - a.merit).find(({ design }) => this.isAllowed(design));
    if (!best) return undefined;
    for (const [axis, unit] of start.entries()) {
      const back: Candidate | undefined = candidateAt(best.point.with(axis, unit), false);
      if (back && back.merit > best.merit && this.isAllowed(back.design)) best = back;
    }
    return this.pruned(this.overSeeds(best.design) ?? best.design);
  }

  private spaceOf(route: Route): RecipeSpace {
    return new RecipeSpace(this.world.card, route, 'whole');
  }

  /** The first seed chooses the reading. Its gap is the geometric mean over all, which one lucky seed cannot carry. */
  private overSeeds(design: Design): Design | undefined {
    if (design.gap < NO_GAP) return design;
    const key = JSON.stringify(design.actions);
    if (!this.rated.has(key)) this.rated.set(key, this.scout.leavesSafe(design) ? this.meanGap(design) : undefined);
    const gap = this.rated.get(key);
    return gap === undefined ? undefined : { ...design, gap };
  }

  private meanGap({ actions, channel, gap }: Design): number | undefined {
    const gaps = [gap];
    for (const rivals of this.searched.slice(1)) {
      const { contrasts, fault } = showingOf(rivals, actions);
      if (fault) return undefined;
      gaps.push(contrasts.find((contrast) => contrast.channel === channel)?.gap ?? 0);
    }
    return exp(mean(gaps.map((one) => ln(Math.max(one, NO_GAP)))));
  }

  /** The seed that vetoes one design is asked first about the next, which is mostly its neighbour. */
  private isAllowed(design: Design): boolean {
    const veto = this.vetoing.find((rivals) => showingOf(rivals, design.actions).fault);
    if (veto) this.vetoing = [veto, ...this.vetoing.filter((rivals) => rivals !== veto)];
    return !veto && this.scout.leavesSafe(design);
  }

  /** Without each step that does nothing for it, from the last to the first. */
  private pruned(design: Design): Design {
    let kept = design;
    for (let step = withoutReadings(design.actions).length - 1; step >= 0; step--) {
      const route = withoutReadings(kept.actions).toSpliced(step, 1);
      const scouted = this.scout.bestAlong(route, [{ ...design.spot, steps: route.length }]);
      const shorter = scouted && this.overSeeds(scouted);
      if (shorter && worthOf(shorter) > worthOf(kept) - STEP_PRICE && this.isAllowed(shorter)) kept = shorter;
    }
    return kept;
  }
}
