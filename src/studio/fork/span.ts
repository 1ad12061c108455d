// The range over which a number is dragged or swept.
import type { LabLaw } from '../../worker/forks.ts';

export type NumberLaw = Extract<LabLaw, { type: 'number' }>;

export interface Span {
  readonly from: number;
  readonly to: number;
  readonly log: boolean;
}

const NUDGES_EACH_WAY = 3;
const DIGITS = 4;

export function tidy({ min, max, integer }: NumberLaw, value: number): number {
  return Math.min(max, Math.max(min, integer ? Math.round(value) : Number(value.toPrecision(DIGITS))));
}

/** A decade each way for a positive law of wide domain, the whole of a narrow domain, and else 30% each way. */
export function spanOf(law: NumberLaw): Span {
  const { value, min, max, nudge } = law;
  if (min >= 0 && value > 0) {
    if (max <= 10 * value || law.integer) return { from: min, to: max, log: false };
    return { from: tidy(law, value / 10), to: tidy(law, value * 10), log: true };
  }
  const reach = NUDGES_EACH_WAY * nudge;
  return { from: tidy(law, value - reach), to: tidy(law, value + reach), log: false };
}

export function valuesOver({ from, to, log }: Span, count: number, integer: boolean): number[] {
  const values = Array.from({ length: count }, (_, i) => {
    const share = i / (count - 1);
    const value = log ? from * (to / from) ** share : from + share * (to - from);
    return integer ? Math.round(value) : Number(value.toPrecision(12));
  });
  return [...new Set(values)].sort((a, b) => a - b);
}
