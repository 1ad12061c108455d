// The rate laws of a mechanism file, in the terms of `laws.reaction`.
import { fail, ok, type Result } from '../contract/result.ts';
import type { Equation, Side } from '../kernel/components/reaction/equation.ts';
import { pow, sum } from '../kernel/numerics/math.ts';
import type { FileReaction } from './mechanism-file.ts';

type FileLaw = FileReaction['rate_law'];
type Parameters = FileLaw['parameters'];
type BySpecies = Record<string, number>;

const FALLOFF = ['low_A', 'high_A'] as const;
const REQUIRED: Record<FileLaw['equation_id'], readonly (keyof Parameters)[]> = {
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

function withFallbackNames(p: Parameters): Parameters {
  return {
    ...p,
    A: p.A ?? p.k,
    low_A: p.low_A ?? p.low_k,
    high_A: p.high_A ?? p.high_k,
    Ea: p.Ea_J_per_mol ?? p.Ea,
    low_Ea: p.low_Ea_J_per_mol ?? p.low_Ea,
    high_Ea: p.high_Ea_J_per_mol ?? p.high_Ea,
  };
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
export function rateFields(reaction: FileReaction, equation: Equation): Result<object> {
  const { rate_law: law, forward_orders, reverse_orders } = reaction;
  const p = withFallbackNames(law.parameters);
  const missing = REQUIRED[law.equation_id].filter((name) => p[name] === undefined);
  if (missing.length > 0) return fail(`The law ${law.equation_id} needs the parameter ${missing.join(' and ')}.`);

  const orders = ordersOver(equation.reactants, forward_orders);
  const scale = activityScale(law, orders);
  const scaled = (A = 0): number => A * scale;
  const arrhenius = { A: scaled(p.A), b: p.b, Ea_J_mol: p.Ea, orders: forward_orders && orders };
  const colliders = { efficiencies: p.third_body_efficiencies, default_efficiency: p.default_efficiency };
  const high = { ...arrhenius, A: scaled(p.high_A), b: p.high_b, Ea_J_mol: p.high_Ea };
  const low = { ...colliders, low_A: scaled(p.low_A), low_b: p.low_b ?? 0, low_Ea_J_mol: p.low_Ea ?? 0 };

  switch (law.equation_id) {
    case 'arrhenius':
    case 'modified_arrhenius':
      return ok(arrhenius);
    case 'mass_action':
      return ok({ A: scaled(p.k ?? p.A), orders: arrhenius.orders });
    case 'reversible_arrhenius': {
      const backward = ordersOver(equation.products, reverse_orders);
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
