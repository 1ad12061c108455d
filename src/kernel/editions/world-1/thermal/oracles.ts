import { ok } from '../../../../contract/result.ts';
import { type NetworkCase, ratesOfCase } from '../../../components/reaction/oracles.ts';
import type { OracleModels } from '../../../model/oracle.ts';
import { type SealedVessel, sealedPressure } from '../../../model/vapour.ts';
import { type BatchOutcome, type JacketedBatch, jacketedBatch } from '../jacketed-batch.ts';

const SERIES = ['c_mol_L', 'T_K', 'Q_reaction_J', 'Q_jacket_J', 'Q_loss_J'] as const;

export const models: OracleModels = {
  jacketedBatch(input: NetworkCase & Omit<JacketedBatch, 'rates'>) {
    const batch = { ...input, rates: ratesOfCase(input) };
    const outcomes: BatchOutcome[] = [];
    for (const time_s of input.times_s) {
      const outcome = jacketedBatch(batch, time_s);
      if (!outcome.ok) return outcome;
      outcomes.push(outcome.value);
    }
    const series = SERIES.map((name) => [name, outcomes.map((outcome) => outcome[name])]);
    return ok({ ...Object.fromEntries(series), T_max_K: outcomes.at(-1)?.T_max_K });
  },
  vesselPressure: (input: SealedVessel) => ok(sealedPressure(input)),
};
