// NRTL activity coefficients of a liquid whose temperature and amounts change in every derivative. It allocates nothing.
import { exp } from '../numerics/math.ts';
import { type Nrtl, writeLnGamma } from './nrtl.ts';

/** Component 0 stands for all the species that mix ideally. With it, two components are still an ideal liquid. */
const IDEAL_COUNT = 2;

export class Activities {
  /** By species, in the liquid last looked at. */
  readonly lnGamma: Float64Array;
  /** By species, along the change last followed. */
  readonly lnGammaRise: Float64Array;
  private readonly nonIdeal: readonly number[];
  /** The rest is by component: from 1, the non-ideal species that are there. */
  private count = 1;
  private readonly members: number[];
  private readonly x: number[];
  private readonly dx: number[];
  private readonly found: number[];
  private readonly tau: number[][];
  private readonly G: number[][];

  constructor(private readonly nrtl: Nrtl) {
    const { b_K } = nrtl;
    this.nonIdeal = b_K.flatMap((row, i) => (row.some((b, j) => b !== 0 || b_K[j][i] !== 0) ? [i] : []));
    const filled = (value: number): number[] => new Array(this.nonIdeal.length + 1).fill(value);
    [this.members, this.x, this.dx, this.found] = [filled(0), filled(0), filled(0), filled(0)];
    [this.tau, this.G] = [this.x.map(() => filled(0)), this.x.map(() => filled(1))];
    [this.lnGamma, this.lnGammaRise] = [new Float64Array(b_K.length), new Float64Array(b_K.length)];
  }

  look(mol: ArrayLike<number>, total_mol: number, temperature_K: number): void {
    const { members, x, tau, G, found, nrtl } = this;
    let count = 1;
    x[0] = 1;
    for (const i of this.nonIdeal) {
      if (!(mol[i] !== 0 && total_mol > 0)) continue;
      members[count] = i;
      x[count] = Math.max(0, mol[i]) / total_mol;
      x[0] -= x[count++];
    }
    this.count = count;
    for (let i = 1; i < count; i++) {
      for (let j = 1; j < count; j++) {
        tau[i][j] = nrtl.b_K[members[i]][members[j]] / temperature_K;
        G[i][j] = tau[i][j] === 0 ? 1 : exp(-nrtl.alpha[members[i]][members[j]] * tau[i][j]);
      }
    }
    if (count > IDEAL_COUNT) writeLnGamma(tau, G, count, x, found);
    else found.fill(0);
    this.spread(this.lnGamma);
  }

  /** Differentiates `writeLnGamma` along a change of the mole fractions, by species, and of ln T. */
  follow(dxOf: ArrayLike<number>, dlnT: number): void {
    const { members, x, dx, tau, G, found, count } = this;
    found.fill(0);
    dx[0] = 0;
    for (let i = 1; i < count; i++) {
      dx[i] = dxOf[members[i]];
      dx[0] -= dx[i];
    }
    for (let j = 0; j < count && count > IDEAL_COUNT; j++) {
      let [S, dS, weighted, dWeighted] = [0, 0, 0, 0];
      for (let k = 0; k < count; k++) {
        const dxG = G[k][j] * (dx[k] + x[k] * this.alphaTau(k, j) * dlnT);
        S += x[k] * G[k][j];
        dS += dxG;
        weighted += x[k] * tau[k][j] * G[k][j];
        dWeighted += tau[k][j] * (dxG - x[k] * G[k][j] * dlnT);
      }
      const C = weighted / S;
      const dC = (dWeighted - C * dS) / S;
      found[j] += dC;
      for (let i = 0; i < count; i++) {
        const dFactor = dx[j] + x[j] * (this.alphaTau(i, j) * dlnT - dS / S);
        found[i] += (G[i][j] * (dFactor * (tau[i][j] - C) - x[j] * (tau[i][j] * dlnT + dC))) / S;
      }
    }
    this.spread(this.lnGammaRise);
  }

  /** dln G/dln T */
  private alphaTau(i: number, j: number): number {
    return this.nrtl.alpha[this.members[i]][this.members[j]] * this.tau[i][j];
  }

  private spread(bySpecies: Float64Array): void {
    for (let i = 0; i < bySpecies.length; i++) bySpecies[i] = this.found[0];
    for (let i = 1; i < this.count; i++) bySpecies[this.members[i]] = this.found[i];
  }
}
