import { contextOf, type Surroundings } from './context.ts';
import type { Conditions, Rates } from './kind.ts';

/** The reaction network that acts on the batch now, if any does. */
export function ratesIn(around: Surroundings, conditions: Conditions = {}): Rates | undefined {
  for (const stage of around.world.stages) {
    const rates = stage.kind.rates?.(contextOf(stage, around), conditions);
    if (rates) return rates;
  }
  return undefined;
}
