import { type Derivative, type Method, type Step, vectors } from './ode-step.ts';

/** The Dormand–Prince pair of orders 5 and 4, with its continuous extension. */
export class DormandPrince implements Method {
  readonly errorOrder = 5;
  /** h·|λ| of the last accepted step, for the fastest mode λ. The method is stable up to about 3.3. */
  stiffness = 0;
  private readonly derivative: Derivative;
  private readonly step: Step;
  private readonly work: Float64Array[];

  constructor(derivative: Derivative, step: Step) {
    this.derivative = derivative;
    this.step = step;
    this.work = vectors(7, step.y.length);
  }

  attempt(): void {
    const { derivative } = this;
    const { t, h, y, slope: k1, next, error } = this.step;
    const [k2, k3, k4, k5, k6, k7, stage] = this.work;
    const n = y.length;
    for (let i = 0; i < n; i++) stage[i] = y[i] + h * 0.2 * k1[i];
    derivative(t + 0.2 * h, stage, k2);
    for (let i = 0; i < n; i++) stage[i] = y[i] + h * (0.075 * k1[i] + 0.225 * k2[i]);
    derivative(t + 0.3 * h, stage, k3);
    for (let i = 0; i < n; i++) stage[i] = y[i] + h * ((44 / 45) * k1[i] - (56 / 15) * k2[i] + (32 / 9) * k3[i]);
    derivative(t + 0.8 * h, stage, k4);
    for (let i = 0; i < n; i++) {
      const mean = (19372 / 6561) * k1[i] - (25360 / 2187) * k2[i] + (64448 / 6561) * k3[i] - (212 / 729) * k4[i];
      stage[i] = y[i] + h * mean;
    }
    derivative(t + (8 / 9) * h, stage, k5);
    for (let i = 0; i < n; i++) {
      const early = (9017 / 3168) * k1[i] - (355 / 33) * k2[i] + (46732 / 5247) * k3[i];
      stage[i] = y[i] + h * (early + (49 / 176) * k4[i] - (5103 / 18656) * k5[i]);
    }
    derivative(t + h, stage, k6);
    for (let i = 0; i < n; i++) {
      const early = (35 / 384) * k1[i] + (500 / 1113) * k3[i] + (125 / 192) * k4[i];
      next[i] = y[i] + h * (early - (2187 / 6784) * k5[i] + (11 / 84) * k6[i]);
    }
    derivative(t + h, next, k7);
    for (let i = 0; i < n; i++) {
      const early = (71 / 57600) * k1[i] - (71 / 16695) * k3[i] + (71 / 1920) * k4[i];
      error[i] = h * (early - (17253 / 339200) * k5[i] + (22 / 525) * k6[i] - 0.025 * k7[i]);
    }
  }

  accept(): void {
    const { h, y, slope: k1, next, p, q, r } = this.step;
    const [k2, k3, k4, k5, k6, k7, stage] = this.work;
    for (let i = 0; i < y.length; i++) {
      const change = next[i] - y[i];
      p[i] = h * k1[i] - change;
      q[i] = change - h * k7[i] - p[i];
      r[i] =
        h *
        ((-12715105075 / 11282082432) * k1[i] +
          (87487479700 / 32700410799) * k3[i] -
          (10690763975 / 1880347072) * k4[i] +
          (701980252875 / 199316789632) * k5[i] -
          (1453857185 / 822651844) * k6[i] +
          (69997945 / 29380423) * k7[i]);
      k1[i] = k7[i];
      // The last two stages share a time, so their difference quotient estimates λ.
      k2[i] = k7[i] - k6[i];
      stage[i] -= next[i];
    }
    const distance = this.step.norm(stage);
    this.stiffness = distance > 0 ? (h * this.step.norm(k2)) / distance : 0;
  }
}
