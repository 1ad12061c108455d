// The range over which a number is dragged or swept.

interface Draggable {
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly integer: boolean;
  /** The size of a small change. */
  readonly nudge: number;
}

export interface Span {
  readonly from: number;
  readonly to: number;
  readonly log: boolean;
}

const NUDGES_EACH_WAY = 3;
const DIGITS = 4;

export function tidy({ min, max, integer }: Draggable, value: number): number {
  return Math.min(max, Math.max(min, integer ? Math.round(value) : Number(value.toPrecision(DIGITS))));
}

/** A decade each way for a positive law of wide domain, the whole of a narrow domain, and else 30% each way. */
export function spanOf(law: Draggable): Span {
  const { value, min, max, nudge } = law;
  if (min >= 0 && value > 0) {
    if (max <= 10 * value || law.integer) return { from: min, to: max, log: false };
    return { from: tidy(law, value / 10), to: tidy(law, value * 10), log: true };
  }
  const reach = NUDGES_EACH_WAY * nudge;
  return { from: tidy(law, value - reach), to: tidy(law, value + reach), log: false };
}
