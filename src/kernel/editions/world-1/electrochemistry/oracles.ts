import { ok } from '../../../../contract/result.ts';
import type { Cell } from '../../../components/electrochemistry/electrolysis.ts';
import type { OracleModels } from '../../../model/oracle.ts';
import { electrolyse, type RedoxAmounts } from './electrolysis.ts';

export const models: OracleModels = {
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
