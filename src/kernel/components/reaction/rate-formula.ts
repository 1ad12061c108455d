// A rate that the author writes as a formula of concentrations, the temperature and constants.
import { parseExpression } from '../../../contract/expression.ts';
import { evaluator, type Value } from '../../../contract/expression-value.ts';
import { checked } from '../../model/species-entry.ts';
import { netCoefficient } from './equation.ts';
import { namesOf } from './equation-terms.ts';
import { EXHAUSTED_MOL_L } from './low-orders.ts';
import type { Reaction } from './mechanism.ts';
import type { Layout, RateFunction } from './rate-laws.ts';

export const TEMPERATURE = 'T';

interface Point {
  c_mol_L: ArrayLike<number>;
  temperature_K: number;
  /** The species that is taken to be absent, or −1. */
  without: number;
}

function compiled(formula: string, constants: Readonly<Record<string, number>>, { ids }: Layout): Value<Point> {
  const idOf = namesOf(ids);
  return evaluator<Point>(checked(parseExpression(formula)).tree, ({ type, text }) => {
    if (type === 'bracketed') {
      const index = ids.indexOf(idOf(text) ?? text);
      // The solver's rounding may leave an amount just below zero, which has no root.
      return ({ c_mol_L, without }) => (index === without ? 0 : Math.max(c_mol_L[index], 0));
    }
    const value = constants[text];
    return text === TEMPERATURE ? ({ temperature_K }) => temperature_K : () => value;
  });
}

/** Rises smoothly from 0 at exhaustion to 1. It is negative for an amount below zero, which therefore heals. */
function fading(c_mol_L: number): number {
  const x = c_mol_L / EXHAUSTED_MOL_L;
  return x < 0 ? (2 * x) / (1 - 2 * x) : x * (2 - x);
}

/** The formula's own value, but that a step stops when it runs out of what it uses, as one of order zero must. */
export function formulaRate(formula: string, reaction: Reaction, layout: Layout): RateFunction {
  const rateAt = compiled(formula, reaction.laws.constants ?? {}, layout);
  const usedUp = (direction: number): number[] =>
    layout.ids.flatMap((id, index) => (direction * netCoefficient(reaction, id) < 0 ? [index] : []));
  const [forward, backward] = [usedUp(1), usedUp(-1)];
  const point: Point = { c_mol_L: [], temperature_K: 0, without: -1 };
  return (c_mol_L, temperature_K) => {
    point.c_mol_L = c_mol_L;
    point.temperature_K = temperature_K;
    point.without = -1;
    const rate = rateAt(point);
    let share = 1;
    for (const index of rate > 0 ? forward : backward) {
      if (c_mol_L[index] >= EXHAUSTED_MOL_L) continue;
      point.without = index;
      if (rateAt(point) * Math.sign(rate) > 0) share = Math.min(share, fading(c_mol_L[index]));
    }
    return rate * share;
  };
}
