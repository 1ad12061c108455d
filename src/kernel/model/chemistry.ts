import { ok, type Result } from '../../contract/result.ts';
import { contextOf, type Surroundings } from './context.ts';
import type { Conditions, Rates } from './kind.ts';
import type { Vessel } from './vessel.ts';

/** The reaction network that acts on the batch now, if any does. */
export function ratesIn(around: Surroundings, conditions: Conditions = {}): Rates | undefined {
  for (const stage of around.world.stages) {
    const rates = stage.kind.rates?.(contextOf(stage, around), conditions);
    if (rates) return rates;
  }
  return undefined;
}

/**
 * Lets time pass in a step that does not solve the chemistry itself. Until it is quenched the batch reacts, at
 * `temperature_K`, and the jacket takes the heat.
 */
export function standFor(
  around: Surroundings,
  duration_s: number,
  temperature_K = around.vessel.temperature_K,
): Result<Vessel> {
  const passed = around.world.advance(around, duration_s, { held_K: temperature_K });
  return passed.ok ? ok(passed.value.vessel) : passed;
}
