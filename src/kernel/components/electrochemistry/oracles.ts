import { fail, ok, type Result } from '../../../contract/result.ts';
import { assembled, type OracleModels, performed, SOLVENT, substance } from '../../model/oracle.ts';
import { integrate } from '../../numerics/ode.ts';
import { INSULATED } from '../reaction/oracles.ts';
import {
  type Couple,
  currentAt,
  type Electrode,
  exchangeCurrent,
  limitingCurrent,
  nernst,
  noCurrents,
  type RandlesCircuit,
  randlesStep,
} from './electrode.ts';
import type { Cell } from './electrolysis.ts';
import { electrochemistry } from './kind.ts';
import { ELECTROLYTES, type Laws, laws, type State } from './laws.ts';

interface Bulk {
  ox_mol_L: number;
  red_mol_L: number;
}

const NO_COMPETITION = {
  side_E0_V: 0,
  side_k0_m_s: 0,
  side_alpha: 0.5,
  background_A: 0,
  background_E_V: 0,
  background_alpha: 0.5,
};

/** The charges are those of the current that the cell shows: all of it, and less what the double layer holds. */
function stepResponse(input: RandlesCircuit & { step_V: number; times_s: number[] }): Result<object> {
  const { step_V, times_s, Rs_ohm, Cdl_F } = input;
  const currentAfter = (time_s: number): number => randlesStep(input, step_V, time_s).current_A;
  const derivative = (time_s: number, _y: Float64Array, dydt: Float64Array): void => {
    dydt[0] = currentAfter(time_s);
  };
  const charge_C = times_s.map((end) => {
    const solved = integrate({ derivative, y0: [0], end, rtol: 1e-11, atol: 1e-18 });
    return solved.ok ? solved.value.y[0] : Number.NaN;
  });
  return ok({
    tau_s: randlesStep(input, step_V, 0).tau_s,
    current_A: times_s.map(currentAfter),
    charge_C,
    faradaic_charge_C: times_s.map((time_s, i) => charge_C[i] - Cdl_F * (step_V - Rs_ohm * currentAfter(time_s))),
  });
}

/** The case's cell has the first electrolyte profile. */
function lawsOf(cell: Cell): Laws {
  const usual = laws.parse({});
  const { Rs_ohm, km_m_s } = cell;
  const row = { ...usual.electrolytes[ELECTROLYTES[0]], Rs_ohm, km_m_s, background_factor: 1 };
  return {
    ...usual,
    electrons: cell.n,
    area_m2: cell.area_m2,
    counter_V: cell.counter_V,
    target: { E0_V: cell.E0_V, k0_m_s: cell.k0_m_s, alpha: cell.alpha },
    side: { E0_V: cell.side_E0_V, k0_m_s: cell.side_k0_m_s, alpha: cell.side_alpha },
    background: { current_A: cell.background_A, E_V: cell.background_E_V, alpha: cell.background_alpha },
    electrolytes: { ...usual.electrolytes, [ELECTROLYTES[0]]: row },
  };
}

const COUPLE = (['reactant', 'product', 'byproduct'] as const).map((role) => substance(role, { role }));

function electrolysis(input: Cell & { mol0: number[]; duration_s: number }): Result<object> {
  const start = assembled({
    species: [...COUPLE, SOLVENT],
    mol: [...input.mol0, input.V_L],
    stages: [[electrochemistry, lawsOf(input)], INSULATED],
    vessel: { temperature_K: input.T_K },
  });
  const course = performed(start, [
    ['set_potential', { potential_V: input.cell_V, current_mA: 1000 * input.current_max_A, electrolyte_profile: 0 }],
    ['electrolyze', { duration_s: input.duration_s }],
  ]);
  if (!course.ok) return course;
  const { batch, stages } = course.value[1].vessel;
  const { totals, last } = stages[electrochemistry.name] as State;
  if (!last) return fail('The cell kept no record of its run.');
  return ok({
    mol: batch.mol.slice(0, COUPLE.length),
    partial_charge_C: [totals.target_C, totals.side_C, totals.background_C],
    work_J: totals.work_J,
    ohmic_J: totals.ohmic_J,
    final_current_A: last.current_A,
    final_E_V: last.E_V,
  });
}

export const models: OracleModels = {
  nernst: (input: Couple & Bulk) => ok({ E_V: nernst(input, input.ox_mol_L, input.red_mol_L) }),

  electrodeCurrent: (input: Omit<Electrode, keyof typeof NO_COMPETITION> & Bulk & { E_V: number[] }) => {
    const { ox_mol_L, red_mol_L } = input;
    const electrode = { ...NO_COMPETITION, ...input };
    return ok({
      current_A: input.E_V.map((E_V) => currentAt(electrode, ox_mol_L, red_mol_L, E_V, noCurrents())),
      exchange_A: exchangeCurrent(electrode, ox_mol_L, red_mol_L),
      limiting_A: limitingCurrent(electrode, ox_mol_L),
    });
  },

  randlesStep: stepResponse,
  electrolysis,
};
