// The rate laws of a mechanism file, in the terms of `laws.reaction`.
import { fail, ok, type Result } from '../contract/result.ts';
import type { Equation, Side } from '../kernel/components/reaction/equation.ts';
import { pow, sum } from '../kernel/numerics/math.ts';
import { convert, convertRateConstant } from '../kernel/numerics/units.ts';
import type { FileReaction, MechanismFile } from './mechanism-file.ts';

type FileLaw = FileReaction['rate_law'];
export type LawId = FileLaw['equation_id'];
type Written = FileLaw['parameters'];
type Measured = NonNullable<Written['A']>;
type Parameters = { [Key in keyof Written]: NonNullable<Written[Key]> extends Measured ? number : Written[Key] };
type BySpecies = Record<string, number>;

const FALLOFF = ['low_A', 'high_A'] as const;
const REQUIRED: Record<LawId, readonly (keyof Parameters)[]> = {
  mass_action: ['A'],
  arrhenius: ['A'],
  modified_arrhenius: ['A'],
  reversible_arrhenius: ['A'],
  catalytic_activity: ['A', 'catalyst_species'],
  catalyst_deactivation: ['A', 'species'],
  michaelis_menten: ['vmax', 'Km', 'substrate'],
  langmuir_hinshelwood: ['A'],
  third_body_arrhenius: ['A'],
  lindemann_falloff: FALLOFF,
  troe_falloff: [...FALLOFF, 'troe_a', 'troe_T1', 'troe_T3'],
  runtime_owned: [],
};

const arrheniusKeys = (prefix = ''): string[] => ['A', 'k', 'b', 'Ea_J_per_mol', 'Ea'].map((key) => prefix + key);
const COLLIDERS = ['third_body_efficiencies', 'default_efficiency'];
const LIMITS = [...arrheniusKeys('low_'), ...arrheniusKeys('high_'), ...COLLIDERS];

/** The parameters that each law reads. */
export const LAW_PARAMETERS: Record<LawId, readonly string[]> = {
  mass_action: ['k', 'A'],
  arrhenius: arrheniusKeys(),
  modified_arrhenius: arrheniusKeys(),
  reversible_arrhenius: [...arrheniusKeys(), 'K_eq', 'K_eq_source', 'A_reverse', 'b_reverse', 'Ea_reverse_J_per_mol'],
  catalytic_activity: [...arrheniusKeys(), 'catalyst_species', 'reference_concentration_mol_L', 'activity_order'],
  catalyst_deactivation: [...arrheniusKeys(), 'species'],
  michaelis_menten: ['vmax', 'Km', 'substrate'],
  langmuir_hinshelwood: [...arrheniusKeys(), 'adsorption', 'denominator_power'],
  third_body_arrhenius: [...arrheniusKeys(), ...COLLIDERS],
  lindemann_falloff: LIMITS,
  troe_falloff: [...LIMITS, 'troe_a', 'troe_T1', 'troe_T2', 'troe_T3'],
  runtime_owned: [],
};

/** A plain law gives way to a wider one where its parameters can mean nothing else. */
export function lawInForce({ rate_law }: FileReaction, { reversible }: Equation): LawId {
  const { equation_id: stated, parameters: p } = rate_law;
  const warms = (p.Ea_J_per_mol ?? p.Ea ?? p.b) !== undefined;
  // The k of mass action is no pre-exponential factor.
  if (stated === 'mass_action' && p.k && (warms || p.A)) return stated;
  if (!['mass_action', 'arrhenius', 'modified_arrhenius'].includes(stated)) return stated;
  if (reversible && (p.K_eq ?? p.A_reverse) !== undefined) return 'reversible_arrhenius';
  return stated === 'mass_action' && warms ? 'arrhenius' : stated;
}

/** Each constant under one name, in mol, L, s and J. */
function inOurUnits(
  p: Written,
  law: LawId,
  orders: readonly [number, number],
  energyUnit = 'J/mol',
): Result<Parameters> {
  const [forward, backward] = orders;
  const reasons: string[] = [];
  const read = (names: readonly (keyof Written)[], to: (given: Measured) => Result<number>): number | undefined => {
    const name = names.find((key) => p[key] !== undefined && LAW_PARAMETERS[law].includes(key));
    const converted = name && to(p[name] as Measured);
    if (converted && !converted.ok) reasons.push(`${name}: ${converted.reason}`);
    return converted?.ok ? converted.value : undefined;
  };
  const rate = (order: number, ...names: (keyof Written)[]): number | undefined =>
    read(names, ({ value, unit }) => (unit ? convertRateConstant(value, unit, order) : ok(value)));
  const energy = (name: keyof Written): number | undefined =>
    read([name], ({ value, unit = energyUnit }) => convert(value, unit, 'J/mol'));
  const order = law === 'catalyst_deactivation' ? 1 : forward + (law === 'third_body_arrhenius' ? 1 : 0);
  const parameters = {
    ...p,
    k: undefined,
    low_k: undefined,
    high_k: undefined,
    A: law === 'mass_action' ? rate(order, 'k', 'A') : rate(order, 'A', 'k'),
    A_reverse: rate(backward, 'A_reverse'),
    low_A: rate(forward + 1, 'low_A', 'low_k'),
    high_A: rate(forward, 'high_A', 'high_k'),
    vmax: rate(0, 'vmax'),
    Ea: p.Ea_J_per_mol ?? energy('Ea'),
    low_Ea: p.low_Ea_J_per_mol ?? energy('low_Ea'),
    high_Ea: p.high_Ea_J_per_mol ?? energy('high_Ea'),
  };
  return reasons.length > 0 ? fail(reasons.join(' ')) : ok(parameters);
}

/** The orders that a file gives replace those coefficients alone. */
function ordersOver(side: Side, given: BySpecies | undefined): BySpecies {
  return { ...Object.fromEntries(side), ...given };
}

/** Activities c/c° in a product of powers are concentrations times this constant. */
function activityScale(law: FileLaw, orders: BySpecies): number {
  return law.uses_activities ? pow(law.standard_concentration_mol_L, -sum(Object.values(orders))) : 1;
}

function reverseOf(p: Parameters, forwardScale: number, backwardScale: number): object | undefined {
  if (p.A_reverse !== undefined) {
    return { form: 'arrhenius', A: p.A_reverse * backwardScale, b: p.b_reverse, Ea_J_mol: p.Ea_reverse_J_per_mol };
  }
  return p.K_eq === undefined ? undefined : { form: 'constant_K', K: (p.K_eq * forwardScale) / backwardScale };
}

/** The fields of one of our reactions that say how fast it goes. Some are `undefined`. */
export function rateFields(reaction: FileReaction, equation: Equation, units: MechanismFile['units']): Result<object> {
  const { rate_law: law, forward_orders = reaction.orders, reverse_orders } = reaction;
  const id = lawInForce(reaction, equation);
  const orders = ordersOver(equation.reactants, forward_orders);
  const backward = ordersOver(equation.products, reverse_orders);
  // A constant of activities is a rate, whatever the orders.
  const total = (side: BySpecies): number => (law.uses_activities ? 0 : sum(Object.values(side)));
  const converted = inOurUnits(law.parameters, id, [total(orders), total(backward)], units.activation_energy);
  if (!converted.ok) return converted;
  const p = converted.value;
  const missing = REQUIRED[id].filter((name) => p[name] === undefined);
  if (missing.length > 0) return fail(`The law ${law.equation_id} needs the parameter ${missing.join(' and ')}.`);

  const scale = activityScale(law, orders);
  const scaled = (A = 0): number => A * scale;
  const arrhenius = { A: scaled(p.A), b: p.b, Ea_J_mol: p.Ea, orders: forward_orders && orders };
  const colliders = { efficiencies: p.third_body_efficiencies, default_efficiency: p.default_efficiency };
  const high = { ...arrhenius, A: scaled(p.high_A), b: p.high_b, Ea_J_mol: p.high_Ea };
  const low = { ...colliders, low_A: scaled(p.low_A), low_b: p.low_b ?? 0, low_Ea_J_mol: p.low_Ea ?? 0 };

  switch (id) {
    case 'arrhenius':
    case 'modified_arrhenius':
      return ok(arrhenius);
    case 'mass_action':
      return ok({ A: scaled(p.A), orders: arrhenius.orders });
    case 'reversible_arrhenius': {
      const reverse = reverseOf(p, scale, activityScale(law, backward));
      if (!reverse)
        return fail('Give K_eq or A_reverse: a mechanism file holds no thermodynamic data to derive them from.');
      return ok({ ...arrhenius, reverse, reverse_orders: reverse_orders && backward });
    }
    case 'catalytic_activity': {
      const { catalyst_species: catalyst, reference_concentration_mol_L: reference_mol_L, activity_order: order } = p;
      return ok({ ...arrhenius, rate_law: { form: 'catalytic', catalyst, reference_mol_L, order } });
    }
    case 'catalyst_deactivation':
      return ok({ ...arrhenius, A: p.A, orders: { [String(p.species)]: 1 } });
    case 'michaelis_menten': {
      const rate_law = { form: 'michaelis_menten', substrate: p.substrate, Km_mol_L: p.Km };
      return ok({ A: p.vmax, orders: { [String(p.substrate)]: 1 }, rate_law });
    }
    case 'langmuir_hinshelwood': {
      const constants = Object.entries(p.adsorption ?? {}).map(([id, K]) => [id, K * activityScale(law, { [id]: 1 })]);
      const adsorption_L_mol = Object.fromEntries(constants);
      return ok({
        ...arrhenius,
        rate_law: { form: 'langmuir_hinshelwood', adsorption_L_mol, power: p.denominator_power },
      });
    }
    case 'third_body_arrhenius':
      return ok({ ...arrhenius, rate_law: { form: 'third_body', ...colliders } });
    case 'lindemann_falloff':
      return ok({ ...high, rate_law: { form: 'lindemann', ...low } });
    case 'troe_falloff':
      return ok({
        ...high,
        rate_law: { form: 'troe', ...low, a: p.troe_a, T1_K: p.troe_T1, T2_K: p.troe_T2, T3_K: p.troe_T3 },
      });
    case 'runtime_owned':
      return ok({ A: 0, rate_law: { form: 'none' } });
  }
}
