// Walks a route in both worlds, and tries every instrument after every step. State is immutable, so each try is a branch.
import type { Action } from '../../contract/action.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { ln } from '../../kernel/numerics/math.ts';
import type { Outcome } from '../../kernel/runtime/settle.ts';
import { initialState, type RunState } from '../../kernel/runtime/state.ts';
import { transact } from '../../kernel/runtime/transaction.ts';
import { sameJson } from '../fork/change.ts';
import { NO_GAP } from './gap.ts';
import { type Both, committed, contrastsOf, faultIn, type Rivals } from './rivals.ts';
import { type Route, withoutReadings } from './routes.ts';
import { hottestSet, runsAwayLater } from './safety.ts';

/** A protocol that ends in one measurement, and the channel of it that decides. */
export interface Design {
  readonly actions: readonly Action[];
  readonly channel: string;
  readonly gap: number;
  readonly cost: number;
  readonly spot: Spot;
}

/** Where a route is read: after how many of its steps, and in which of the ways to measure. */
export interface Spot {
  readonly steps: number;
  readonly way: number;
}

/** What differs between the worlds and is no reading. */
export type Sign = 'peaks' | 'rollback';

/** A unit of cost is worth this share of the gap. It only settles near ties. */
const THRIFT = 0.05;

export function worthOf({ gap, cost }: Pick<Design, 'gap' | 'cost'>): number {
  return ln(gap + NO_GAP) - THRIFT * cost;
}

/** Both worlds after some steps. Routes that start alike share their stations. */
interface Station {
  readonly actions: readonly Action[];
  readonly states: Both<RunState>;
  readonly onward: Map<string, Station>;
  /** By the way to measure, once that has been tried. */
  readonly read: Map<number, Omit<Design, 'spot'> | undefined>;
}

/** Each way to take one measurement. The final assay needs the vessel sealed first. */
function waysToRead({ card, vessels, assayVessel }: CompiledWorld): Action[][] {
  return card.instruments.flatMap(({ name: instrument, final }) =>
    vessels
      .filter(({ name, channels }) =>
        final ? name === assayVessel : channels.some((one) => one.instruments.includes(instrument)),
      )
      .map(({ name: vessel }) => [
        ...(final ? [{ operation: 'terminate' }] : []),
        { operation: 'measure', ...(vessels.length > 1 && { vessel }), instrument },
      ]),
  );
}

function hottestIn(actions: readonly Action[]): number {
  return Math.max(...actions.map((action) => hottestSet(action)));
}

export class Scout {
  readonly signs = new Set<Sign>();
  private readonly start: Station;
  private readonly ways: readonly Action[][];

  constructor(
    world: CompiledWorld,
    private readonly rivals: Rivals,
  ) {
    const [parent, child] = rivals.scenarios;
    this.start = {
      actions: [],
      states: [initialState(parent), initialState(child)],
      onward: new Map(),
      read: new Map(),
    };
    this.ways = waysToRead(world);
  }

  /** The best of these spots, or of all. A step that the task does not allow in both worlds is left out. */
  bestAlong(route: Route, spots: readonly Spot[] = this.spotsOn(route)): Design | undefined {
    const stations = [this.start];
    for (const action of route.slice(0, Math.max(...spots.map(({ steps }) => steps))))
      stations.push(this.after(stations[stations.length - 1], action));
    let best: Design | undefined;
    for (const spot of spots) {
      const station = stations[spot.steps];
      if (!station.read.has(spot.way)) station.read.set(spot.way, this.readFrom(station, this.ways[spot.way]));
      const design = station.read.get(spot.way);
      if (design && (!best || worthOf(design) > worthOf(best))) best = { ...design, spot };
    }
    return best;
  }

  /** A protocol may not end just before a runaway either. */
  leavesSafe({ actions }: Design): boolean {
    const { states } = withoutReadings(actions).reduce((at, action) => this.after(at, action), this.start);
    return !this.rivals.scenarios.some((scenario, i) => runsAwayLater(scenario, states[i], hottestIn(actions)));
  }

  private spotsOn({ length }: Route): Spot[] {
    return Array.from({ length: length + 1 }, (_, steps) => this.ways.map((_, way) => ({ steps, way }))).flat();
  }

  private attempt({ states, actions }: Station, action: Action): Both<Outcome> | undefined {
    if (states[0].ended) return undefined;
    const [parent, child] = this.rivals.scenarios.map((scenario, i) => transact(scenario, states[i], action));
    if (committed(parent) !== committed(child)) this.signs.add('rollback');
    return faultIn(this.rivals, [parent, child], hottestIn([...actions, action])) ? undefined : [parent, child];
  }

  private after(from: Station, action: Action): Station {
    const key = JSON.stringify(action);
    const known = from.onward.get(key);
    if (known) return known;
    const outcomes = this.attempt(from, action);
    const next: Station = outcomes
      ? {
          actions: [...from.actions, action],
          states: [outcomes[0].next, outcomes[1].next],
          onward: new Map(),
          read: new Map(),
        }
      : from;
    from.onward.set(key, next);
    return next;
  }

  private readFrom(station: Station, way: readonly Action[]): Omit<Design, 'spot'> | undefined {
    const measure = way[way.length - 1];
    const ready = way.slice(0, -1).reduce((at, action) => this.after(at, action), station);
    const outcomes = this.attempt(ready, measure);
    if (!outcomes) return undefined;
    const [parents, childs] = outcomes.map(({ candidate }) => candidate?.measurement?.signal ?? null);
    if (!this.signs.has('peaks') && !sameJson(parents, childs)) this.signs.add('peaks');
    const [widest] = contrastsOf(this.rivals, measure, outcomes).sort((a, b) => b.gap - a.gap);
    if (!widest) return undefined;
    const { channel, gap } = widest;
    return { actions: [...ready.actions, measure], channel, gap, cost: outcomes[0].next.ledger.cost };
  }
}
