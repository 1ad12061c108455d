import { type Activity, activityAt, type Nrtl } from '../../model/nrtl.ts';
import { exp, ln, sum } from '../../numerics/math.ts';
import { findRoot } from '../../numerics/roots.ts';

const UNSTABLE_BELOW = -1e-9;
const CONVERGED = 1e-10;
/** Substitution crawls near a plait point. The last iterate still conserves every component. */
const MAX_ITERATIONS = 2000;
const ABSENT = 1e-12;

export interface LiquidPhase {
  readonly x: readonly number[];
  /** Its share of the feed's moles. */
  readonly fraction: number;
}

export interface LiquidSplit {
  /** The lowest tangent-plane distance in units of RT, or 0 for a stable feed. */
  readonly tpd_min: number;
  readonly phases: readonly LiquidPhase[];
}

/** A phase that might form from the feed: its mole fractions, and its distance from the tangent plane. */
interface IncipientPhase {
  readonly w: readonly number[];
  readonly tpd: number;
}

/** Iterates w ← normalise(exp(d − ln γ(w))) from one pure component. */
function descend(activity: Activity, d: readonly number[], pure: number): IncipientPhase {
  const w = d.map((_, i): number => (i === pure ? 1 : 0));
  const next = [...w];
  const lnGamma = [...w];
  for (let iteration = 0, change = 1; change > CONVERGED && iteration < MAX_ITERATIONS; iteration++) {
    activity(w, lnGamma);
    let total = 0;
    for (let i = 0; i < w.length; i++) {
      next[i] = exp(d[i] - lnGamma[i]);
      total += next[i];
    }
    change = 0;
    for (let i = 0; i < w.length; i++) {
      change = Math.max(change, Math.abs(next[i] / total - w[i]));
      w[i] = next[i] / total;
    }
  }
  activity(w, lnGamma);
  return { w, tpd: sum(w.map((share, i) => (share > 0 ? share * (ln(share) + lnGamma[i] - d[i]) : 0))) };
}

function likeliestPhase(activity: Activity, z: readonly number[]): IncipientPhase {
  const lnGamma = [...z];
  activity(z, lnGamma);
  const d = z.map((share, i) => ln(share) + lnGamma[i]);
  return z.map((_, pure) => descend(activity, d, pure)).reduce((best, next) => (next.tpd < best.tpd ? next : best));
}

/** The root β of Σ z_i·(K_i − 1)/(1 + β(K_i − 1)), which lies between the sum's two poles. */
function rachfordRice(z: readonly number[], K: readonly number[]): number | undefined {
  const [most, least] = [Math.max(...K), Math.min(...K)];
  if (!(most > 1 && least < 1)) return undefined;
  const residual = (beta: number): number => {
    let total = 0;
    for (let i = 0; i < z.length; i++) total += (z[i] * (K[i] - 1)) / (1 + beta * (K[i] - 1));
    return total;
  };
  // No mole fraction exceeds 1, which keeps the bracket clear of the poles.
  const low = (z[K.indexOf(most)] * most - 1) / (most - 1);
  const high = (1 - z[K.indexOf(least)]) / (1 - least);
  return findRoot(residual, low, high, 1e-14);
}

function flash(activity: Activity, z: readonly number[], incipient: readonly number[]): LiquidPhase[] | undefined {
  const [x, y, K, lnGammaX, lnGammaY] = [[...z], [...incipient], [...z], [...z], [...z]];
  let beta = 0;
  for (let iteration = 0, change = 1; change > CONVERGED && iteration < MAX_ITERATIONS; iteration++) {
    activity(x, lnGammaX);
    activity(y, lnGammaY);
    for (let i = 0; i < z.length; i++) K[i] = exp(lnGammaX[i] - lnGammaY[i]);
    const root = rachfordRice(z, K);
    if (root === undefined) return undefined;
    beta = root;
    change = 0;
    for (let i = 0; i < z.length; i++) {
      const share = z[i] / (1 + beta * (K[i] - 1));
      change = Math.max(change, Math.abs(share - x[i]), Math.abs(K[i] * share - y[i]));
      x[i] = share;
      y[i] = K[i] * share;
    }
  }
  if (!(beta > 0 && beta < 1)) return undefined;
  return [
    { x, fraction: 1 - beta },
    { x: y, fraction: beta },
  ];
}

/** The one or two liquids that a feed of mole fractions `z` forms, behind Michelsen's tangent-plane test. */
export function liquidSplit(nrtl: Nrtl, temperature_K: number, z: readonly number[]): LiquidSplit {
  const stable = { tpd_min: 0, phases: [{ x: z, fraction: 1 }] };
  const present = z.map((_, i) => i).filter((i) => z[i] > ABSENT);
  if (present.length < 2) return stable;
  const among = (matrix: Nrtl['b_K']): number[][] => present.map((i) => present.map((j) => matrix[i][j]));
  const activity = activityAt({ b_K: among(nrtl.b_K), alpha: among(nrtl.alpha) }, temperature_K);
  const feed = present.map((i) => z[i]);
  const { w, tpd } = likeliestPhase(activity, feed);
  if (!(tpd < UNSTABLE_BELOW)) return stable;
  const phases = flash(activity, feed, w)?.map(({ x, fraction }) => ({
    x: z.map((_, i) => x[present.indexOf(i)] ?? 0),
    fraction,
  }));
  return { tpd_min: tpd, phases: phases ?? stable.phases };
}
