// The rate of one reaction in mol/(L·s), as a function of concentrations and temperature.
import { DEFAULT_ADSORPTION_L_MOL } from '../../editions/world-1/omitted.ts';
import { exp, exp10, GAS_CONSTANT_J_MOL_K, ln, log10, pow } from '../../numerics/math.ts';
import { netCoefficient, type Side } from './equation.ts';
import type { RateLaw } from './laws.ts';
import type { LowPower } from './low-orders.ts';
import type { Reaction } from './mechanism.ts';
import { formulaRate } from './rate-formula.ts';
import type { Backward, Step } from './section.ts';

type Concentrations = ArrayLike<number>;
export type RateFunction = (c_mol_L: Concentrations, temperature_K: number) => number;
type Falloff = Extract<RateLaw, { form: 'lindemann' | 'troe' }>;

/** Where each species stands in a vector of concentrations. */
export interface Layout {
  readonly ids: readonly string[];
  /** The species that `add_catalyst` charges, or −1. */
  readonly catalyst: number;
  readonly lowPower: LowPower;
}

/** k = A·T^b·exp(−Ea/RT) */
function arrhenius(A: number, b: number, Ea_J_mol: number, temperature_K: number): number {
  return A * exp((b === 0 ? 0 : b * ln(temperature_K)) - Ea_J_mol / (GAS_CONSTANT_J_MOL_K * temperature_K));
}

/** A, or the A that gives k at T_ref_K. */
export function prefactorOf({
  A = 0,
  k,
  T_ref_K,
  b,
  Ea_J_mol,
}: Pick<Step, 'A' | 'k' | 'T_ref_K' | 'b' | 'Ea_J_mol'>): number {
  return k === undefined || T_ref_K === undefined ? A : k / arrhenius(1, b, Ea_J_mol, T_ref_K);
}

/** One factor c^order of a rate. */
interface Power {
  readonly index: number;
  readonly order: number;
  readonly consumed: boolean;
}

function powersOf(orders: Side, isConsumed: (id: string) => boolean, { ids }: Layout): Power[] {
  const powers: Power[] = [];
  for (let index = 0; index < ids.length; index++) {
    const order = orders.get(ids[index]) ?? 0;
    const consumed = isConsumed(ids[index]);
    if (consumed || order !== 0) powers.push({ index, order, consumed });
  }
  return powers;
}

/** Π c^order. It is odd in what the step consumes, so a rounding error below zero heals and never grows. */
function massAction(powers: readonly Power[], c: Concentrations, lowPower: LowPower): number {
  let product = 1;
  let overdrawn = false;
  for (let i = 0; i < powers.length; i++) {
    const { index, order, consumed } = powers[i];
    const size = consumed ? Math.abs(c[index]) : Math.max(c[index], 0);
    overdrawn ||= c[index] < 0;
    if (order === 1) product *= size;
    else if (order === 2) product *= size * size;
    else product *= order < 1 ? lowPower(size, order, consumed) : pow(size, order);
  }
  return overdrawn ? -product : product;
}

/** Σ weight·c, with `others` as the weight of every species that is not named. */
function weightedSum(weights: Side, others: number, { ids }: Layout): (c: Concentrations) => number {
  const row = ids.map((id) => weights.get(id) ?? others);
  return (c) => {
    let total = 0;
    for (let i = 0; i < row.length; i++) total += row[i] * Math.max(c[i], 0);
    return total;
  };
}

function sideOf(record: Readonly<Record<string, number>>): Side {
  return new Map(Object.entries(record));
}

function troeBroadening(law: Extract<RateLaw, { form: 'troe' }>, reduced: number, T: number): number {
  const centre = (1 - law.a) * exp(-T / law.T3_K) + law.a * exp(-T / law.T1_K) + (law.T2_K ? exp(-law.T2_K / T) : 0);
  const logCentre = log10(Math.max(centre, 1e-300));
  const shifted = log10(reduced) - 0.4 - 0.67 * logCentre;
  const x = shifted / (0.75 - 1.27 * logCentre - 0.14 * shifted);
  return exp10(logCentre / (1 + x * x));
}

/** Pr/(1 + Pr), with Pr = k_low·M/k, times Troe's factor if the law has one. */
function falloffFactor(law: Falloff, { laws }: Reaction, layout: Layout): RateFunction {
  const [A, { b, Ea_J_mol }] = [prefactorOf(laws), laws];
  const colliders = weightedSum(sideOf(law.efficiencies), law.default_efficiency, layout);
  const { low_A = A, low_b = b, low_Ea_J_mol = Ea_J_mol } = law;
  return (c, T) => {
    const reduced = A > 0 ? arrhenius(low_A / A, low_b - b, low_Ea_J_mol - Ea_J_mol, T) * colliders(c) : 0;
    if (reduced === 0) return 0;
    return (reduced / (1 + reduced)) * (law.form === 'troe' ? troeBroadening(law, reduced, T) : 1);
  };
}

/** What the form multiplies mass action by. It acts on both directions, so it moves no equilibrium. */
function formFactor(reaction: Reaction, layout: Layout): RateFunction | undefined {
  const law = reaction.laws.rate_law;
  const reactants = [...reaction.reactants.keys()];
  switch (law.form) {
    case 'mass_action':
      return undefined;
    case 'none':
      return () => 0;
    case 'catalytic': {
      const index = law.catalyst === undefined ? layout.catalyst : layout.ids.indexOf(law.catalyst);
      return (c) => (index < 0 ? 0 : pow(Math.max(c[index], 0) / law.reference_mol_L, law.order));
    }
    case 'michaelis_menten': {
      const index = layout.ids.indexOf(law.substrate ?? reactants[0]);
      return (c) => 1 / (law.Km_mol_L + Math.max(c[index], 0));
    }
    case 'langmuir_hinshelwood': {
      const constants =
        law.adsorption_L_mol ?? Object.fromEntries(reactants.map((id) => [id, DEFAULT_ADSORPTION_L_MOL]));
      const adsorbed = weightedSum(sideOf(constants), 0, layout);
      return (c) => pow(1 + adsorbed(c), -law.power);
    }
    case 'third_body':
      return weightedSum(sideOf(law.efficiencies), law.default_efficiency, layout);
    default:
      return falloffFactor(law, reaction, layout);
  }
}

function backwardConstant(law: Backward, dH_J_mol: number, forward: number, T: number): number {
  if (law.form === 'arrhenius') return arrhenius(prefactorOf(law), law.b, law.Ea_J_mol, T);
  if (law.form === 'constant_K') return forward / law.K;
  return (forward / law.K_ref) * exp((dH_J_mol / GAS_CONSTANT_J_MOL_K) * (1 / T - 1 / law.T_ref_K));
}

/** r = form·(k·Π c^order − k_back·Π c^reverse_order) */
export function rateFunction(reaction: Reaction, layout: Layout): RateFunction {
  const { rate: formula, b, Ea_J_mol, dH_J_mol, orders, reverse, reverse_orders } = reaction.laws;
  if (formula !== undefined) return formulaRate(formula, reaction, layout);
  const A = prefactorOf(reaction.laws);
  const net = (id: string): number => netCoefficient(reaction, id);
  const forward = powersOf(orders ? sideOf(orders) : reaction.reactants, (id) => net(id) < 0, layout);
  const backward = powersOf(reverse_orders ? sideOf(reverse_orders) : reaction.products, (id) => net(id) > 0, layout);
  const factor = formFactor(reaction, layout);
  // Isothermal steps and Jacobians ask many times at one temperature.
  const held = { T: Number.NaN, k: Number.NaN, kBack: Number.NaN };
  return (c, T) => {
    if (T !== held.T) {
      held.T = T;
      held.k = arrhenius(A, b, Ea_J_mol, T);
      if (reverse) held.kBack = backwardConstant(reverse, dH_J_mol, held.k, T);
    }
    let rate = held.k * massAction(forward, c, layout.lowPower);
    if (reverse) rate -= held.kBack * massAction(backward, c, layout.lowPower);
    return factor ? rate * factor(c, T) : rate;
  };
}
