// The vapour over a liquid: p = x·γ·Psat. It is asked in every derivative, so it allocates nothing.
import { clamp, exp, ln } from '../numerics/math.ts';
import { Activities } from './activities.ts';
import type { Nrtl } from './nrtl.ts';
import type { Volatility } from './vapour.ts';
import { ATMOSPHERE_PA } from './vessel.ts';

const LN_ATMOSPHERE = ln(ATMOSPHERE_PA);
/** Bubble points are sought between these. */
const [COLDEST_K, HOTTEST_K] = [10, 3000];

export class Headspace {
  /** By species, in atmospheres, over the liquid last looked at. */
  readonly partial: Float64Array;
  /** The species that can evaporate. */
  readonly volatile: readonly number[];
  private readonly activities: Activities;
  /** By species: x, its change, and γ·Psat, which is 0 where the activity is held at 1. */
  private readonly x: Float64Array;
  private readonly dx: Float64Array;
  private readonly perFraction: Float64Array;
  private total_mol = 0;
  private temperature_K = 0;
  /** Σ p, and Σ p·dln(Psat)/dT */
  private total = 0;
  private slope_K = 0;

  /** `volatility` is by species. */
  constructor(
    readonly volatility: readonly (Volatility | undefined)[],
    nrtl: Nrtl,
  ) {
    const bySpecies = (): Float64Array => new Float64Array(volatility.length);
    [this.partial, this.x, this.dx, this.perFraction] = [bySpecies(), bySpecies(), bySpecies(), bySpecies()];
    this.volatile = volatility.flatMap((entry, i) => (entry ? [i] : []));
    this.activities = new Activities(nrtl);
  }

  /** Returns Σ p in atmospheres. No activity exceeds 1, as that liquid would form a layer of its own. */
  look(mol: ArrayLike<number>, temperature_K: number): number {
    const { partial, x, perFraction, activities } = this;
    let total_mol = 0;
    for (let i = 0; i < x.length; i++) total_mol += mol[i];
    for (let i = 0; i < x.length; i++) x[i] = total_mol > 0 ? mol[i] / total_mol : 0;
    activities.look(mol, total_mol, temperature_K);
    this.total_mol = total_mol;
    this.temperature_K = temperature_K;
    this.total = this.slope_K = 0;
    // The species that mix ideally share one γ.
    let lnGamma = 0;
    let gamma = 1;
    for (const i of this.volatile) {
      const { antoine } = this.volatility[i] as Volatility;
      const shifted_K = temperature_K + antoine[2];
      partial[i] = perFraction[i] = 0;
      if (x[i] === 0 || !(shifted_K > 0)) continue;
      if (activities.lnGamma[i] !== lnGamma) {
        lnGamma = activities.lnGamma[i];
        gamma = exp(lnGamma);
      }
      const fall = (Math.LN10 * antoine[1]) / shifted_K;
      const saturated = exp(Math.LN10 * antoine[0] - fall - LN_ATMOSPHERE);
      if (gamma * x[i] <= 1) perFraction[i] = gamma * saturated;
      partial[i] = Math.min(1, gamma * x[i]) * saturated;
      this.total += partial[i];
      this.slope_K += (partial[i] * fall) / shifted_K;
    }
    return this.total;
  }

  /**
   * The derivative of Σ p over the liquid last looked at, along a change of its amounts and temperature. It is exact,
   * because a stiff solver differentiates whatever uses it once more.
   */
  rise(change_mol: ArrayLike<number>, warming_K: number): number {
    const { x, dx, perFraction, activities } = this;
    let gained_mol = 0;
    for (let i = 0; i < x.length; i++) gained_mol += change_mol[i];
    for (let i = 0; i < x.length; i++) dx[i] = (change_mol[i] - x[i] * gained_mol) / this.total_mol;
    activities.follow(dx, warming_K / this.temperature_K);
    let rise = this.slope_K * warming_K;
    for (const i of this.volatile) rise += perFraction[i] * (dx[i] + x[i] * activities.lnGammaRise[i]);
    return rise;
  }

  /** One Newton step toward the bubble point of the liquid last looked at, on ln Σp, which is nearly linear in 1/T. */
  towardBubblePoint(): number {
    const { total, slope_K, temperature_K } = this;
    if (!(total > 0 && slope_K > 0)) return HOTTEST_K;
    const inverse = (1 + (ln(total) * total) / (slope_K * temperature_K)) / temperature_K;
    return 1 / clamp(inverse, 1 / HOTTEST_K, 1 / COLDEST_K);
  }

  /** Where Σ p is 1 atm. `undefined` if the liquid has too little that is volatile ever to boil. */
  bubblePoint(mol: ArrayLike<number>): number | undefined {
    let temperature_K = 350;
    for (let iteration = 0; iteration < 50; iteration++) {
      if (Math.abs(this.look(mol, temperature_K) - 1) < 1e-10) return temperature_K;
      temperature_K = this.towardBubblePoint();
    }
    return undefined;
  }
}
