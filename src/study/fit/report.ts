// A fit as people read it: each law in the unit that its author wrote, and the sum of squares in the table's.
import type { ShownUnit } from '../../formats/measurements.ts';
import type { Fitted } from './fit.ts';
import type { Weights } from './objective.ts';
import { sectionIn, shownUnit } from './written.ts';

export interface ShownLaw {
  readonly path: string;
  readonly value: number;
  readonly standardError: number | null;
  readonly unit: string;
  readonly determined: boolean;
}

export function shownLaws({ laws }: Fitted, worldText: string): ShownLaw[] {
  const section = sectionIn(worldText);
  return laws.map((law) => {
    const { path, value, standardError, determined } = law;
    const { name, size, zero } = shownUnit(law, section);
    return {
      path,
      value: (value - zero) / size,
      standardError: standardError && standardError / size,
      unit: name,
      determined,
    };
  });
}

export function toDigits(value: number, digits: number): string {
  return value !== 0 && Math.abs(value) < 1e-3 ? value.toExponential(digits - 1) : value.toPrecision(digits);
}

export function squaresInWords(fitted: Fitted, weights: Weights, { name, size }: ShownUnit): string {
  const { sumOfSquares, readings, degreesOfFreedom } = fitted;
  const total =
    weights === 'none'
      ? `Sum of squares ${toDigits(sumOfSquares / (size * size), 6)} (${name})²`
      : `Weighted sum of squares ${toDigits(sumOfSquares, 6)}`;
  return `${total}. Readings: ${readings}. Degrees of freedom: ${degreesOfFreedom}.`;
}
