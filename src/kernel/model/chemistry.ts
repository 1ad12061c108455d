import { ok, type Result } from '../../contract/result.ts';
import { integrate } from '../numerics/ode.ts';
import { contextOf, type Surroundings } from './context.ts';
import type { Conditions, Rates } from './kind.ts';
import { volumeOf } from './stream.ts';
import { TRACE, type Vessel, withHeat } from './vessel.ts';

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
  const vessel = { ...around.vessel, time_s: around.vessel.time_s + duration_s };
  const volume_L = volumeOf(vessel.batch);
  const rates = volume_L > TRACE ? ratesIn(around) : undefined;
  if (!rates) return ok(vessel);
  const count = vessel.batch.mol.length;
  const solved = integrate({
    derivative: (_t, y, dydt) => {
      dydt[count] = rates(y, temperature_K, dydt);
    },
    y0: [...vessel.batch.mol.map((n) => n / volume_L), 0],
    end: duration_s,
    rtol: 1e-7,
    atol: [...vessel.batch.mol.map(() => 1e-12), 1e-6],
  });
  if (!solved.ok) return solved;
  const reaction_J = solved.value.y[count] * volume_L;
  const batch = { ...vessel.batch, mol: solved.value.y.slice(0, count).map((c) => c * volume_L) };
  return ok(withHeat({ ...vessel, batch }, { reaction_J, jacket_J: -reaction_J }));
}
