const MAX_ITERATIONS = 200;

/**
 * The root of `f` between two points at which it has opposite signs, by Brent's method.
 * `undefined` if they bracket no root. With no `tolerance`, it is found to machine precision.
 */
export function findRoot(f: (x: number) => number, low: number, high: number, tolerance = 0): number | undefined {
  let a = low;
  let b = high;
  let fa = f(low);
  let fb = f(high);
  if (fa === 0) return a;
  if (!(Math.sign(fa) * Math.sign(fb) <= 0)) return undefined;
  let c = a;
  let fc = fa;
  let step = b - a;
  let lastStep = step;
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    if (Math.abs(fc) < Math.abs(fb)) {
      a = b;
      b = c;
      c = a;
      fa = fb;
      fb = fc;
      fc = fa;
    }
    const resolution = 2 * Number.EPSILON * Math.abs(b) + tolerance / 2 + Number.MIN_VALUE;
    const half = (c - b) / 2;
    if (fb === 0 || Math.abs(half) <= resolution) return b;
    const guess =
      Math.abs(lastStep) >= resolution && Math.abs(fa) > Math.abs(fb) ? interpolate(a, b, c, fa, fb, fc) : 0;
    const trusted = guess / half > 0 && Math.abs(guess) < Math.min(1.5 * Math.abs(half), Math.abs(lastStep) / 2);
    lastStep = trusted ? step : half;
    step = trusted ? guess : half;
    a = b;
    fa = fb;
    b += Math.abs(step) > resolution ? step : Math.sign(half) * resolution;
    fb = f(b);
    if (Math.sign(fb) === Math.sign(fc)) {
      c = a;
      fc = fa;
      step = b - a;
      lastStep = step;
    }
  }
  return undefined;
}

/** The step from `b` to the zero of the secant, or of the inverse quadratic when there are three points. */
function interpolate(a: number, b: number, c: number, fa: number, fb: number, fc: number): number {
  const s = fb / fa;
  if (a === c) return (s * (c - b)) / (s - 1);
  const q = fa / fc;
  const r = fb / fc;
  return (-s * ((c - b) * q * (q - r) - (b - a) * (r - 1))) / ((q - 1) * (r - 1) * (s - 1));
}
