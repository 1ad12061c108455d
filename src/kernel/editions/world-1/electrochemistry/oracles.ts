import { ok } from '../../../../contract/result.ts';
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
} from '../../../components/electrochemistry/electrode.ts';
import type { Cell } from '../../../components/electrochemistry/electrolysis.ts';
import type { OracleModels } from '../../../model/oracle.ts';
import { electrolyse, type RedoxAmounts } from './electrolysis.ts';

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

  randlesStep: (input: RandlesCircuit & { step_V: number; times_s: number[] }) => {
    const responses = input.times_s.map((time_s) => randlesStep(input, input.step_V, time_s));
    return ok({
      tau_s: randlesStep(input, input.step_V, 0).tau_s,
      current_A: responses.map((response) => response.current_A),
      charge_C: responses.map((response) => response.charge_C),
      faradaic_charge_C: responses.map((response) => response.faradaic_charge_C),
    });
  },

  electrolysis: (input: Cell & { mol0: RedoxAmounts; duration_s: number }) => {
    const run = electrolyse(input, input.mol0, input.duration_s);
    if (!run.ok) return run;
    const { mol, totals, end } = run.value;
    return ok({
      mol,
      partial_charge_C: [totals.target_C, totals.side_C, totals.background_C],
      work_J: totals.work_J,
      ohmic_J: totals.ohmic_J,
      final_current_A: end.current_A,
      final_E_V: end.E_V,
    });
  },
};
