// A power law of order under 1 does not vanish, or not smoothly, with what it uses up. So near exhaustion it is bent.
import { pow } from '../../numerics/math.ts';

export const EXHAUSTED_MOL_L = 1e-9;

/** c^order for c ≥ 0 and an order under 1: zero at c = 0 if the step consumes it, and finite if not. */
export type LowPower = (c_mol_L: number, order: number, consumed: boolean) => number;

/** Exact down to exhaustion. Below, a parabola through zero meets it with the same slope. */
export const exactUntilExhausted: LowPower = (c_mol_L, order, consumed) => {
  if (!consumed) return pow(order < 0 ? Math.max(c_mol_L, EXHAUSTED_MOL_L) : c_mol_L, order);
  const x = c_mol_L / EXHAUSTED_MOL_L;
  return x >= 1 ? pow(c_mol_L, order) : pow(EXHAUSTED_MOL_L, order) * x * (2 - order + (order - 1) * x);
};
