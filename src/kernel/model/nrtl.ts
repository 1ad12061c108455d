import { exp } from '../numerics/math.ts';

type Matrix = readonly (readonly number[])[];

export interface Nrtl {
  /** τ_ij = b_ij / T */
  readonly b_K: Matrix;
  readonly alpha: Matrix;
}

/** Writes ln γ of each component at the mole fractions `x` into `lnGamma`. */
export type Activity = (x: readonly number[], lnGamma: number[]) => void;

/** ln γ_i = C_i + Σ_j x_j·G_ij·(τ_ij − C_j)/S_j, with S_j = Σ_k x_k·G_kj and C_j = Σ_k x_k·τ_kj·G_kj/S_j. */
export function writeLnGamma(tau: Matrix, G: Matrix, count: number, x: readonly number[], lnGamma: number[]): void {
  for (let i = 0; i < lnGamma.length; i++) lnGamma[i] = 0;
  for (let j = 0; j < count; j++) {
    let S = 0;
    let weighted = 0;
    for (let k = 0; k < count; k++) {
      S += x[k] * G[k][j];
      weighted += x[k] * tau[k][j] * G[k][j];
    }
    const C = weighted / S;
    lnGamma[j] += C;
    for (let i = 0; i < count; i++) lnGamma[i] += (x[j] * G[i][j] * (tau[i][j] - C)) / S;
  }
}

export function activityAt({ b_K, alpha }: Nrtl, temperature_K: number): Activity {
  const tau = b_K.map((row) => row.map((b) => b / temperature_K));
  const G = tau.map((row, i) => row.map((value, j) => (value === 0 ? 1 : exp(-alpha[i][j] * value))));
  return (x, lnGamma) => writeLnGamma(tau, G, tau.length, x, lnGamma);
}
