// The vapour over a liquid: p = x·γ·Psat. It is asked in every derivative, so it allocates nothing.
import { clamp, exp, ln } from '../numerics/math.ts';
import { type Nrtl, writeLnGamma } from './nrtl.ts';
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
  private total = 0;
  private temperature_K = 0;
  /** Σ p·dln(Psat)/dT */
  private slope_K = 0;
  private readonly nonIdeal: readonly number[];
  /** The NRTL liquid: the non-ideal species that are there, after one component that stands for all the rest. */
  private readonly members: number[];
  private readonly x: number[];
  private readonly tau: number[][];
  private readonly G: number[][];
  private readonly lnGamma: number[];
  private readonly lnGammaOf: Float64Array;

  /** `volatility` is by species. */
  constructor(
    readonly volatility: readonly (Volatility | undefined)[],
    private readonly nrtl: Nrtl,
  ) {
    const { b_K } = nrtl;
    this.volatile = volatility.flatMap((entry, i) => (entry ? [i] : []));
    this.nonIdeal = b_K.flatMap((row, i) => (row.some((b, j) => b !== 0 || b_K[j][i] !== 0) ? [i] : []));
    const filled = (value: number): number[] => new Array(this.nonIdeal.length + 1).fill(value);
    [this.members, this.x, this.lnGamma] = [filled(0), filled(0), filled(0)];
    [this.tau, this.G] = [this.x.map(() => filled(0)), this.x.map(() => filled(1))];
    this.partial = new Float64Array(volatility.length);
    this.lnGammaOf = new Float64Array(volatility.length);
  }

  /** Returns Σ p in atmospheres. No activity exceeds 1, as that liquid would form a layer of its own. */
  look(mol: ArrayLike<number>, temperature_K: number): number {
    const { partial, volatile, lnGammaOf } = this;
    let total_mol = 0;
    for (let i = 0; i < mol.length; i++) total_mol += mol[i];
    this.temperature_K = temperature_K;
    this.total = this.slope_K = 0;
    if (total_mol > 0) this.mix(mol, total_mol, temperature_K);
    for (const i of volatile) {
      const { antoine } = this.volatility[i] as Volatility;
      const shifted_K = temperature_K + antoine[2];
      partial[i] = 0;
      if (mol[i] === 0 || !(total_mol > 0 && shifted_K > 0)) continue;
      const gamma = lnGammaOf[i] === 0 ? 1 : exp(lnGammaOf[i]);
      const fall = (Math.LN10 * antoine[1]) / shifted_K;
      partial[i] = Math.min(1, (gamma * mol[i]) / total_mol) * exp(Math.LN10 * antoine[0] - fall - LN_ATMOSPHERE);
      this.total += partial[i];
      this.slope_K += (partial[i] * fall) / shifted_K;
    }
    return this.total;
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

  private mix(mol: ArrayLike<number>, total_mol: number, temperature_K: number): void {
    const { members, x, tau, G, lnGamma, lnGammaOf } = this;
    let count = 1;
    x[0] = 1;
    for (const i of this.nonIdeal) {
      if (mol[i] === 0) continue;
      members[count] = i;
      x[count] = Math.max(0, mol[i]) / total_mol;
      x[0] -= x[count++];
    }
    if (count <= 2) {
      lnGammaOf.fill(0);
      return;
    }
    for (let i = 1; i < count; i++) {
      for (let j = 1; j < count; j++) {
        tau[i][j] = this.nrtl.b_K[members[i]][members[j]] / temperature_K;
        G[i][j] = tau[i][j] === 0 ? 1 : exp(-this.nrtl.alpha[members[i]][members[j]] * tau[i][j]);
      }
    }
    writeLnGamma(tau, G, count, x, lnGamma);
    lnGammaOf.fill(lnGamma[0]);
    for (let i = 1; i < count; i++) lnGammaOf[members[i]] = lnGamma[i];
  }
}
