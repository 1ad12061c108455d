// What the pumps add to any action that takes time.
import type { Surroundings } from '../model/context.ts';
import { BOTTLE_COST_PER_L, BOTTLE_STOCK } from '../model/line-operations.ts';
import { demanded, drawnFromBottles } from '../model/nominal.ts';
import type { Effect } from '../model/operation.ts';

/** A line that moved less than this share of its setting has run dry. */
const STARVED = 0.999;

/** What the pumps draw on the stocks in this time, by their settings. */
export function pumpedStocks({ world, vessel }: Surroundings, duration_s: number): [name: string, amount: number][] {
  if (world.plant.lines.length === 0) return [];
  const drawn_L = drawnFromBottles(world, vessel, duration_s);
  return drawn_L > 0 ? [[BOTTLE_STOCK, drawn_L]] : [];
}

/** The effect with the cost of what was pumped from bottles, and a note if a source ran dry. */
export function withPumping({ world, vessel: before }: Surroundings, effect: Effect): Effect {
  if (world.plant.lines.length === 0) return effect;
  const { vessel: after, events = [] } = effect;
  const elapsed_s = after.time_s - before.time_s;
  const ranDry = demanded(before, elapsed_s).some(
    (asked_L, i) => after.rest.lines[i].moved_L - before.rest.lines[i].moved_L < STARVED * asked_L,
  );
  const cost = effect.cost + BOTTLE_COST_PER_L * drawnFromBottles(world, before, elapsed_s);
  return { ...effect, cost, ...(ranDry && { events: [...events, 'source_ran_dry'] }) };
}
