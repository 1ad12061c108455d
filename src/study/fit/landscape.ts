// The sum of squares over "working values". Those are the laws' values, but that an `A` or a `k` is replaced by the rate
// constant at the experiments' mean temperature, so that an activation energy can move without changing every rate.
import type { SquaresProblem } from '../../kernel/numerics/least-squares.ts';
import { clamp, dot, exp, GAS_CONSTANT_J_MOL_K, ln, pow, sum } from '../../kernel/numerics/math.ts';
import { norm } from '../../kernel/numerics/singular-values.ts';
import { arrheniusOf, type FitLaw, isFormulaConstant, withValues } from './laws.ts';
import { type Batches, predictor } from './objective.ts';

export type Values = readonly number[];

/** One law, as the search sees it. */
export interface Knob {
  readonly min: number;
  readonly max: number;
  /** For an energy, an order or an exponent, a change that matters. The others move by factors. */
  readonly stride?: number;
  /** What the times and the concentrations of the data suggest, whatever the world says. */
  readonly natural?: number;
  /** In its place for a formula's constant, whose dimension is not known: one for each that it is likely to have. */
  readonly guesses?: Values;
  readonly isRate: boolean;
}

export interface Landscape {
  readonly knobs: readonly Knob[];
  readonly start: Values;
  /** The length of the weighted readings, and of the integrator's error in them. */
  readonly signal: number;
  readonly noise: number;
  lawValues(working: Values): number[];
  residuals(working: Values): Float64Array | undefined;
  /** Infinite where the mechanism cannot be integrated. */
  squares(working: Values): number;
}

/** Coordinates for the solver, and the way to and from them. */
export interface Chart extends SquaresProblem {
  pointOf(working: Values): number[];
  workingAt(point: Values): number[];
}

const SOLVER_ERROR = 1e-9;
const ENERGY_STRIDE_J_MOL = 10_000;
const USUAL_EA_J_MOL = 60_000;

function knobOf(law: FitLaw, time_s: number, c_mol_L: number): Knob {
  const { min, max, unit, fit, at } = law;
  const name = String(at.at(-1));
  if (fit?.rate) return { min, max, isRate: true, natural: pow(c_mol_L, 1 - fit.rate.order) / time_s };
  const other = { min, max, isRate: false };
  if (isFormulaConstant(law))
    return { ...other, guesses: [1 / time_s, c_mol_L, c_mol_L / time_s, 1 / (c_mol_L * time_s)] };
  if (unit === 'J/mol') return { ...other, stride: ENERGY_STRIDE_J_MOL, natural: /Ea/.test(name) ? USUAL_EA_J_MOL : 0 };
  if (max <= 10) return { ...other, stride: 0.5, natural: /b$/.test(name) && at[2] !== 'orders' ? 0 : 1 };
  return { ...other, natural: { 'mol/L': c_mol_L / 2, 'L/mol': 1 / c_mol_L }[unit] ?? (fit && 1) };
}

export function landscapeOf(batches: Batches, laws: readonly FitLaw[], divisors: Values): Landscape {
  const { network, experiments } = batches;
  const readings = experiments.flatMap((experiment) => experiment.readings);
  const times_s = readings.flatMap(({ time_s }) => (time_s > 0 ? [time_s] : [])).sort((a, b) => a - b);
  const c_mol_L = readings.reduce((most, reading) => Math.max(most, reading.c_mol_L), 0) || 1;
  const mean_K = experiments.length / sum(experiments.map(({ temperature_K }) => 1 / temperature_K));
  const predict = predictor(batches);

  /** Working value over law's value. It depends on no `A` or `k`, so either kind of values gives it. */
  const gains = (values: Values): number[] => {
    const mechanism = withValues(network.laws, laws, values);
    return laws.map((law) => {
      const step = arrheniusOf(law, mechanism);
      if (!step) return 1;
      const { b, Ea_J_mol, T_ref_K } = step;
      const coldness = 1 / mean_K - (T_ref_K ? 1 / T_ref_K : 0);
      return exp(b * ln(mean_K / (T_ref_K ?? 1)) - (Ea_J_mol / GAS_CONSTANT_J_MOL_K) * coldness);
    });
  };
  const lawValues = (working: Values): number[] =>
    gains(working).map((gain, j) => clamp(working[j] / gain, laws[j].min, laws[j].max));
  const residuals = (working: Values): Float64Array | undefined => {
    const predicted = predict(withValues(network.laws, laws, lawValues(working)));
    if (!predicted.ok) return undefined;
    const gaps = Float64Array.from(readings, (reading, i) => (predicted.value[i] - reading.c_mol_L) / divisors[i]);
    return Number.isFinite(dot(gaps, gaps)) ? gaps : undefined;
  };
  const written = laws.map(({ value }) => value);
  const signal = norm(readings.map((reading, i) => reading.c_mol_L / divisors[i])) || 1;
  return {
    knobs: laws.map((law) => knobOf(law, times_s[times_s.length >> 1], c_mol_L)),
    start: gains(written).map((gain, j) => gain * written[j]),
    signal,
    noise: SOLVER_ERROR * signal,
    lawValues,
    residuals,
    squares(working) {
      const gaps = residuals(working);
      return gaps ? dot(gaps, gaps) : Number.POSITIVE_INFINITY;
    },
  };
}

function asinh(x: number): number {
  const size = Math.abs(x);
  if (size < 1e-5) return x;
  return Math.sign(x) * (size > 1e8 ? ln(size) + Math.LN2 : ln(size + Math.sqrt(size * size + 1)));
}

function sinh(u: number): number {
  return Math.abs(u) < 1e-5 ? u : (exp(u) - exp(-u)) / 2;
}

/** A law that moves by factors is `knee · sinh(u)`: logarithmic above its knee, and able to reach and to cross zero. */
export function chartOf(landscape: Landscape, knees: Values): Chart {
  const { knobs, noise } = landscape;
  const pointOf = (working: Values): number[] =>
    knobs.map(({ stride }, j) => (stride ? working[j] / stride : asinh(working[j] / knees[j])));
  const workingAt = (point: Values): number[] =>
    knobs.map(({ stride, min, max }, j) => clamp(stride ? point[j] * stride : knees[j] * sinh(point[j]), min, max));
  return {
    pointOf,
    workingAt,
    noise,
    lower: pointOf(knobs.map(({ min }) => min)),
    upper: pointOf(knobs.map(({ max }) => max)),
    residuals: (point) => landscape.residuals(workingAt(point)),
  };
}

/** A change that shows is this share of the readings. */
const SHOWING = 1e-3;
const KNEE_TRIES = 12;

/** A chart for the close work round these values. A law that has shrunk out of sight gets the knee at which it shows. */
export function chartAround(landscape: Landscape, working: Values): Chart {
  const { knobs, start, signal } = landscape;
  const here = landscape.residuals(working);
  const knees = knobs.map(({ stride, natural }, j) => {
    const usual = natural || Math.abs(start[j]) || 1;
    const own = Math.abs(working[j]) || 1e-9 * usual;
    if (stride || !here) return own;
    for (
      let tries = 0, knee = own;
      tries < KNEE_TRIES;
      tries++, knee = Math.max(10 * knee, natural ? 1e-7 * usual : 0)
    ) {
      const moved = landscape.residuals(working.with(j, working[j] + (working[j] < 0 ? -knee : knee)));
      if (!moved) break;
      if (norm(moved.map((gap, i) => gap - here[i])) > SHOWING * signal) return knee;
    }
    return own;
  });
  return chartOf(landscape, knees);
}
