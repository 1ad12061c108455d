import generalExp from '@stdlib/math-base-special-exp';

const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;
/** Below this the result is 1 + x. */
const NEAR_ZERO = 1 / 268_435_456;
/** Up to this the result is a normal number, so scaling it by a power of two is exact. */
const ORDINARY = 700;
const HIGHEST_POWER = 1011;

/** 2^k, at HIGHEST_POWER + k. */
const POWERS_OF_TWO = new Float64Array(2 * HIGHEST_POWER + 1);
for (let k = 0, power = 1; k <= HIGHEST_POWER; k++, power *= 2) {
  POWERS_OF_TWO[HIGHEST_POWER + k] = power;
  POWERS_OF_TWO[HIGHEST_POWER - k] = 1 / power;
}

/**
 * e^x = 2^k·e^r, with the bits of stdlib's `exp`. That spends most of its time on taking numbers apart to scale them,
 * and every derivative calls this.
 */
export function exp(x: number): number {
  const size = Math.abs(x);
  if (!(size <= ORDINARY)) return generalExp(x);
  if (size < NEAR_ZERO) return 1 + x;
  const k = Math.trunc(Math.LOG2E * x + (x < 0 ? -0.5 : 0.5));
  const high = x - k * LN2_HIGH;
  const low = k * LN2_LOW;
  const r = high - low;
  const t = r * r;
  const tail = 6.613756321437934e-5 + t * (-1.6533902205465252e-6 + t * 4.1381367970572385e-8);
  const c = r - t * (0.16666666666666602 + t * (-0.0027777777777015593 + t * tail));
  return (1 - (low - (r * c) / (2 - c) - high)) * POWERS_OF_TWO[(HIGHEST_POWER + k) | 0];
}
