import { factorize, solveFactored } from './ode-lu.ts';
import { type Derivative, type Method, type Step, vectors } from './ode-step.ts';

// Hairer and Wanner's RODAS4, in the form that needs no products with the Jacobian J:
// (I/(γh) − J)·k_i = f(t + NODES_i·h, y + Σ A_ij·k_j) + Σ C_ij·k_j/h + DRIFT_i·h·∂f/∂t
const GAMMA = 0.25;
const NODES = [0, 0.386, 0.21, 0.63, 1, 1];
const DRIFT = [0.25, -0.1043, 0.1035, -0.0362, 0, 0];
const A5 = [1.221224509226641, 6.019134481288629, 12.53708332932087, -0.687886036105895];
const A = [
  [],
  [1.544],
  [0.9466785280815826, 0.2557011698983284],
  [3.314825187068521, 2.896124015972201, 0.9986419139977817],
  A5,
  [...A5, 1],
];
const C = [
  [],
  [-5.6688],
  [-2.430093356833875, -0.2063599157091915],
  [-0.1073529058151375, -9.594562251023355, -20.47028614809616],
  [7.496443313967647, -10.24680431464352, -33.99990352819905, 11.7089089320616],
  [8.083246795921522, -7.981132988064893, -31.52159432874371, 16.31930543123136, -6.058818238834054],
];
const DENSE_P = [10.12623508344586, -7.487995877610167, -34.80091861555747, -7.992771707568823, 1.025137723295662];
const DENSE_Q = [-0.6762803392801253, 6.087714651680015, 16.43084320892478, 24.76722511418386, -6.594389125716872];
const NUDGE = Math.sqrt(Number.EPSILON);

/** An L-stable Rosenbrock method of order 4, on a finite-difference Jacobian. */
export class Rodas implements Method {
  readonly errorOrder = 4;
  private readonly derivative: Derivative;
  private readonly step: Step;
  private readonly k: Float64Array[];
  private readonly dfdt: Float64Array;
  private readonly jacobian: Float64Array;
  private readonly matrix: Float64Array;
  private readonly pivots: Int32Array;
  private readonly readAs: readonly (number | null)[];
  private linearized = false;

  constructor(derivative: Derivative, step: Step, readAs?: readonly (number | null)[]) {
    const n = step.y.length;
    this.readAs = readAs ?? Array.from(step.y.keys());
    this.derivative = derivative;
    this.step = step;
    [this.dfdt, ...this.k] = vectors(7, n);
    [this.jacobian, this.matrix] = vectors(2, n * n);
    this.pivots = new Int32Array(n);
    step.r.fill(0);
  }

  attempt(): void {
    if (!this.linearized) this.linearize();
    const { k, dfdt, jacobian, matrix, pivots } = this;
    const { t, h, y, slope, next, error } = this.step;
    const n = y.length;
    for (let i = 0; i < n * n; i++) matrix[i] = -jacobian[i];
    for (let i = 0; i < n; i++) matrix[i * n + i] += 1 / (GAMMA * h);
    factorize(matrix, pivots);
    for (let stage = 0; stage < k.length; stage++) {
      const rhs = k[stage];
      next.set(y);
      this.addStages(next, A[stage], 1);
      if (stage === 0) rhs.set(slope);
      else this.derivative(t + NODES[stage] * h, next, rhs);
      this.addStages(rhs, C[stage], 1 / h);
      for (let i = 0; i < n; i++) rhs[i] += DRIFT[stage] * h * dfdt[i];
      solveFactored(matrix, pivots, rhs);
    }
    error.set(k[5]);
    for (let i = 0; i < n; i++) next[i] += error[i];
  }

  accept(): void {
    const { t, h, slope, next, p, q } = this.step;
    this.addStages(p.fill(0), DENSE_P, 1);
    this.addStages(q.fill(0), DENSE_Q, 1);
    this.derivative(t + h, next, slope);
    this.linearized = false;
  }

  private addStages(into: Float64Array, weights: readonly number[], scale: number): void {
    for (let j = 0; j < weights.length; j++) {
      const weight = weights[j] * scale;
      const stage = this.k[j];
      for (let i = 0; i < into.length; i++) into[i] += weight * stage[i];
    }
  }

  private linearize(): void {
    const { derivative, jacobian, dfdt } = this;
    const { t, h, y, slope, atol, rtol, next: nudged, error: response } = this.step;
    const n = y.length;
    nudged.set(y);
    for (let j = 0; j < n; j++) {
      const read = this.readAs[j];
      if (read !== j) {
        for (let i = 0; i < n && read !== null; i++) jacobian[i * n + j] = jacobian[i * n + read];
        continue;
      }
      // Away from zero, where rate laws have their kinks.
      const size = Math.max(Math.abs(y[j]), atol[j] / rtol) || 1;
      nudged[j] += (y[j] < 0 ? -NUDGE : NUDGE) * size;
      derivative(t, nudged, response);
      const change = nudged[j] - y[j];
      for (let i = 0; i < n; i++) jacobian[i * n + j] = (response[i] - slope[i]) / change;
      nudged[j] = y[j];
    }
    const later = t + NUDGE * Math.max(t, h);
    derivative(later, y, response);
    for (let i = 0; i < n; i++) dfdt[i] = (response[i] - slope[i]) / (later - t);
    this.linearized = true;
  }
}
