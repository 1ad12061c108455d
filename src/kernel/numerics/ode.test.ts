import { describe, expect, it } from 'vitest';
import { integrate } from './ode.ts';
import { DormandPrince } from './ode-explicit.ts';
import { Step } from './ode-step.ts';
import { Rodas } from './ode-stiff.ts';

const swing = (_t, y, dydt) => dydt.set([y[1], -y[0]]);
const sine = { derivative: swing, y0: [0, 1], end: 5, rtol: 1e-8, atol: 1e-10 };

describe('integrate', () => {
  it('follows an oscillator and finds its crest between steps', () => {
    const { value } = integrate(sine);
    expect(value.y[0]).toBeCloseTo(Math.sin(5), 7);
    expect(value.peak).toBeCloseTo(1, 7);
    expect(value).toMatchObject({ t: 5, stopped: false });
  });

  it('spends no derivatives on the Jacobian of a tally, or of a state that is read in a sum', () => {
    // The sum of the first two states follows cos t closely, and the third is its integral.
    const solve = (readAs?: (number | null)[]) => {
      let calls = 0;
      const derivative = (t, y, dydt) => {
        calls++;
        dydt.set([-1e4 * (y[0] + y[1] - Math.cos(t)), 1, y[0] + y[1]]);
      };
      return { ...integrate({ derivative, y0: [1, 0, 0], end: 1, rtol: 1e-6, atol: 1e-9, readAs }).value, calls };
    };
    const [plain, spared] = [solve(), solve([0, 0, null])];
    for (const i of [0, 1, 2]) expect(spared.y[i]).toBeCloseTo(plain.y[i], 6);
    expect(spared.calls).toBeLessThan(0.9 * plain.calls);
  });

  it('stops where the condition reaches zero, with the peak so far', () => {
    const { value } = integrate({ ...sine, until: (_t, y) => 0.5 - y[0] });
    expect(value.stopped).toBe(true);
    expect(value.t).toBeCloseTo(Math.PI / 6, 7);
    expect(value.peak).toBeCloseTo(0.5, 12);
  });

  it('shows an accurate, ordered curve without changing a bit of the result', () => {
    const points = [];
    expect(integrate({ ...sine, observe: (t, y) => points.push([t, y[0]]) })).toEqual(integrate(sine));
    expect(points.length).toBeGreaterThan(60);
    for (const [t, y] of points) expect(y).toBeCloseTo(Math.sin(t), 6);
    expect(points.every(([t], i) => i === 0 || t > points[i - 1][0])).toBe(true);
  });

  it('changes nothing in zero time', () => {
    expect(integrate({ ...sine, end: 0 }).value.y).toEqual([0, 1]);
  });

  it("solves Robertson's stiff problem in few evaluations", () => {
    let evaluations = 0;
    const derivative = (_t, [a, b, c], dydt) => {
      evaluations++;
      dydt.set([1e4 * b * c - 0.04 * a, 0.04 * a - 1e4 * b * c - 3e7 * b * b, 3e7 * b * b]);
    };
    const { y } = integrate({ derivative, y0: [1, 0, 0], end: 4e5, rtol: 1e-7, atol: 1e-14 }).value;
    expect(y[0] / 0.004938274521).toBeCloseTo(1, 5);
    expect(y[1] / 1.984994088e-8).toBeCloseTo(1, 5);
    expect(evaluations).toBeLessThan(10_000);
  });

  it('tracks a moving target through a very fast mode', () => {
    const derivative = (t, y, dydt) => dydt.set([-1e9 * (y[0] - Math.sin(t)) + Math.cos(t)]);
    expect(integrate({ ...sine, derivative, y0: [1] }).value.y[0]).toBeCloseTo(Math.sin(5), 6);
  });

  it.each([
    ['a blow-up', (_t, y, dydt) => dydt.set([1 + y[0] * y[0], 0]), /stalled|limit/],
    ['a rate that is no number', (_t, _y, dydt) => dydt.fill(Number.NaN), /finite/],
    ['a rate that turns into no number', (t, _y, dydt) => dydt.fill(Math.sqrt(1 - t)), /stalled/],
    ['endless detail', (_t, y, dydt) => dydt.set([1e6 * y[1], -1e6 * y[0]]), /limit of 20000/],
  ])('reports %s as a failure', (_name, derivative, reason) => {
    expect(integrate({ ...sine, derivative }).reason).toMatch(reason);
  });
});

it.each([
  ['Dormand–Prince', DormandPrince, 5, 4],
  ['RODAS4', Rodas, 4, 3],
])('%s has its order, at the end of a step and inside it', (_name, Method, order, denseOrder) => {
  const derivative = (t, y, dydt) => dydt.set([y[0] * Math.cos(t)]);
  const exact = (t) => Math.exp(Math.sin(t));
  const start = 2.5;
  const errors = (h) => {
    const step = Object.assign(new Step([exact(start)], 1e-6, 1e-6), { t: start, h });
    derivative(start, step.y, step.slope);
    const method = new Method(derivative, step);
    method.attempt();
    method.accept();
    return [step.next[0] - exact(start + h), step.valueAt(0, 0.3) - exact(start + 0.3 * h)];
  };
  const [coarse, fine] = [errors(0.05), errors(0.025)];
  expect(Math.log2(Math.abs(coarse[0] / fine[0]))).toBeGreaterThan(order + 0.5);
  expect(Math.log2(Math.abs(coarse[1] / fine[1]))).toBeGreaterThan(denseOrder + 0.5);
});
