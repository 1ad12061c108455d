import { LIMITS } from '../../contract/limits.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import { clamp, pow } from './math.ts';
import { DormandPrince } from './ode-explicit.ts';
import { type Method, Step } from './ode-step.ts';
import { Rodas } from './ode-stiff.ts';
import { findRoot } from './roots.ts';

export interface OdeProblem {
  /** Writes dy/dt into `dydt`. It must not keep either array. */
  readonly derivative: (t: number, y: Float64Array, dydt: Float64Array) => void;
  readonly y0: ArrayLike<number>;
  /** Integration runs from 0 to here. */
  readonly end: number;
  readonly rtol: number;
  /** One value, or one for each state. */
  readonly atol: number | ArrayLike<number>;
  /** Integration stops early where this falls to zero, and at once if it does not start positive. */
  readonly until?: (t: number, y: Float64Array) => number;
  /** The state whose continuous maximum is wanted. */
  readonly peakOf?: number;
  /** The same for each of several states. */
  readonly peaksOf?: readonly number[];
  /** How many like parts the system has. A Jacobian costs that much more against an explicit step. */
  readonly parts?: number;
  /**
   * Saves derivatives in a Jacobian. By state: itself, an earlier state that the rates read only in a sum with it, or
   * `null` if no rate reads it.
   */
  readonly readAs?: readonly (number | null)[];
  /** Sees the start, every accepted step and enough points between them to draw. It changes no result. */
  readonly observe?: ((t: number, y: Float64Array) => void) | undefined;
}

export interface OdeSolution {
  readonly t: number;
  readonly y: number[];
  /** `until` ended it. */
  readonly stopped: boolean;
  /** The maximum of state `peakOf`, or of state 0. */
  readonly peak: number;
  /** Those of `peaksOf`. */
  readonly peaks: readonly number[];
}

const DRAWN_POINTS = 60;
/** Above this h·|λ|, stability and not accuracy is setting the explicit step. */
const STIFF_PRODUCT = 2;
const STIFF_STEPS = 8;
/** A stiff stretch that the explicit method crosses in fewer steps is not worth Jacobians. */
const CHEAP_STEPS = 25;
const EXPLICIT_ATTEMPTS = 1500;

/** Dormand–Prince 5(4) for as long as the problem is not stiff, and RODAS4 from there on. */
export function integrate(problem: OdeProblem): Result<OdeSolution> {
  const { derivative, end, until, observe, peakOf = 0, peaksOf = [peakOf], parts = 1, readAs } = problem;
  const step = new Step(problem.y0, problem.rtol, problem.atol);
  const peaks = peaksOf.map((i) => step.y[i]);
  const solved = (t: number, y: Float64Array, stopped: boolean): Result<OdeSolution> =>
    ok({ t, y: listOf(y), stopped, peak: peaks[0], peaks });
  observe?.(0, step.y);
  const stoppedAtStart = until !== undefined && until(0, step.y) <= 0;
  if (stoppedAtStart || end <= 0) return solved(0, step.y, stoppedAtStart);

  derivative(0, step.y, step.slope);
  if (!step.slope.every(Number.isFinite))
    return fail('The solver met a rate that is not a finite number.', 'rate_not_finite');
  const explicit = new DormandPrince(derivative, step);
  let method: Method = explicit;
  let stiffSteps = 0;
  let growthLimit = 10;
  step.h = firstStep(step, end);

  for (let attempts = 1; attempts <= LIMITS.solverSteps; attempts++) {
    const last = step.t + 1.01 * step.h >= end;
    if (last) step.h = end - step.t;
    if (step.t + step.h === step.t)
      return fail('The solver stalled: the state changes too abruptly to follow.', 'solver_stalled');
    method.attempt();
    const error = step.norm(step.error);
    const accepted = error <= 1 && Number.isFinite(step.norm(step.next));
    if (accepted) {
      method.accept();
      const stop = until && stopWithin(step, until);
      const share = stop ?? 1;
      const t = last && share === 1 ? end : step.t + share * step.h;
      for (let k = 0; k < peaks.length; k++) peaks[k] = Math.max(peaks[k], peakWithin(step, peaksOf[k], share));
      if (observe) report(step, share, t, end / DRAWN_POINTS, observe);
      if (last || stop !== undefined) return solved(t, step.stateAt(share, step.error), stop !== undefined);
      step.t = t;
      step.y.set(step.next);
      if (explicit.stiffness > STIFF_PRODUCT) stiffSteps++;
    }
    const factor = accepted || error > 1 ? 0.9 * pow(error, -1 / method.errorOrder) : 0;
    step.h *= clamp(factor, 0.1, growthLimit);
    growthLimit = accepted ? 6 : 1;
    const stiff = stiffSteps >= STIFF_STEPS && end - step.t > CHEAP_STEPS * parts * step.h;
    if (method === explicit && (stiff || attempts >= EXPLICIT_ATTEMPTS)) method = new Rodas(derivative, step, readAs);
  }
  return fail(`The solver did not finish within its limit of ${LIMITS.solverSteps} steps.`, 'solver_step_limit');
}

/** `Array.from` goes through an iterator, which costs as much as a short integration's step. */
function listOf(values: Float64Array): number[] {
  const list: number[] = new Array(values.length);
  for (let i = 0; i < values.length; i++) list[i] = values[i];
  return list;
}

/** A hundredth of the time in which the state would change by its own size. */
function firstStep(step: Step, end: number): number {
  const guess = (0.01 * Math.max(step.norm(step.y), 1)) / step.norm(step.slope);
  return clamp(guess, 1e-6 * end, 0.01 * end);
}

/** The share of an accepted step at which `until` reaches zero, if it does. */
function stopWithin(step: Step, until: NonNullable<OdeProblem['until']>): number | undefined {
  if (!(until(step.t + step.h, step.next) <= 0)) return undefined;
  return findRoot((s) => until(step.t + s * step.h, step.stateAt(s, step.error)), 0, 1) ?? 1;
}

function peakWithin(step: Step, i: number, share: number): number {
  const atEnd = share === 1 ? step.next[i] : step.valueAt(i, share);
  if (!(step.slopeAt(i, 0) > 0 && step.slopeAt(i, share) < 0)) return atEnd;
  return Math.max(atEnd, step.valueAt(i, findRoot((s) => step.slopeAt(i, s), 0, share, 1e-9) ?? share));
}

/** Shows the points of an even grid that fall inside an accepted step, and then its end at `t`. */
function report(
  step: Step,
  share: number,
  t: number,
  spacing: number,
  observe: NonNullable<OdeProblem['observe']>,
): void {
  for (let point = Math.floor(step.t / spacing) + 1; point * spacing < t; point++) {
    const time = point * spacing;
    if (time > step.t) observe(time, step.stateAt((time - step.t) / step.h, step.error));
  }
  observe(t, step.stateAt(share, step.error));
}
