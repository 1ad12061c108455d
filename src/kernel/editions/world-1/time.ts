// How time passes in world 1. Another state vector gives the solver other steps, so these two keep theirs.

import { ok, type Result } from '../../../contract/result.ts';
import { ratesIn } from '../../model/chemistry.ts';
import type { Surroundings } from '../../model/context.ts';
import { JACKET } from '../../model/curves.ts';
import { withHeat } from '../../model/handling.ts';
import { solventVolume } from '../../model/stream.ts';
import { AMBIENT_K, heatCapacity, TRACE, type Vessel, vesselWith } from '../../model/vessel.ts';
import { integrate } from '../../numerics/ode.ts';
import { type BatchObserver, type JacketedBatch, jacketedBatch, jacketTemperature } from './jacketed-batch.ts';

/** The heat that a stirred batch exchanges with the room, and with a jacket that starts at its temperature. */
interface Exchange {
  readonly stirring_rpm: number;
  readonly UA_loss_W_K: number;
  readonly jacket: { readonly set_K: number; readonly tau_s: number; readonly UA_W_K: number } | null;
}

interface Passed {
  readonly vessel: Vessel;
  readonly peak_K: number;
  readonly jacket_K: number;
}

/** Until it is quenched the batch reacts, at `temperature_K`, and the jacket takes the heat. */
export function standFor(
  around: Surroundings,
  duration_s: number,
  temperature_K = around.vessel.temperature_K,
): Result<Vessel> {
  const vessel = vesselWith(around.vessel, { time_s: around.vessel.time_s + duration_s });
  const volume_L = solventVolume(vessel.batch);
  const rates = volume_L > TRACE ? ratesIn(around) : undefined;
  if (!rates) return ok(vessel);
  const count = vessel.batch.mol.length;
  const solved = integrate({
    derivative: (_t, y, dydt) => {
      dydt[count] = rates(y, temperature_K, dydt);
    },
    y0: [...vessel.batch.mol.map((n) => n / volume_L), 0],
    end: duration_s,
    rtol: 1e-7,
    atol: [...vessel.batch.mol.map(() => 1e-12), 1e-6],
  });
  if (!solved.ok) return solved;
  const reaction_J = solved.value.y[count] * volume_L;
  const batch = { ...vessel.batch, mol: solved.value.y.slice(0, count).map((c) => c * volume_L) };
  return ok(withHeat(vesselWith(vessel, { batch }), { reaction_J, jacket_J: -reaction_J }));
}

function batchOf(around: Surroundings, { stirring_rpm, UA_loss_W_K, jacket }: Exchange): JacketedBatch {
  const { vessel } = around;
  const V_L = solventVolume(vessel.batch);
  const rates = V_L > TRACE ? ratesIn(around, { stirring_rpm }) : undefined;
  return {
    rates,
    c0_mol_L: rates ? vessel.batch.mol.map((n) => n / V_L) : [],
    V_L,
    heat_capacity_J_K: heatCapacity(vessel),
    T0_K: vessel.temperature_K,
    jacket_T0_K: vessel.temperature_K,
    jacket_set_K: jacket?.set_K ?? vessel.temperature_K,
    jacket_tau_s: jacket?.tau_s ?? 0,
    UA_W_K: jacket?.UA_W_K ?? 0,
    UA_loss_W_K,
    ambient_K: AMBIENT_K,
  };
}

export function exchanging(around: Surroundings, duration_s: number, exchange: Exchange): Result<Passed> {
  const { vessel, trace } = around;
  const batch = batchOf(around, exchange);
  const amounts = (c_mol_L: ArrayLike<number>): readonly number[] =>
    batch.rates ? vessel.batch.mol.map((_, i) => c_mol_L[i] * batch.V_L) : vessel.batch.mol;
  const observer: BatchObserver = (time_s, temperature_K, c_mol_L) =>
    trace?.({
      time_s,
      temperature_K,
      mol: amounts(c_mol_L).map((n, i) => n + vessel.solid.mol[i]),
      liquid_mol: vessel.batch.liquid_mol,
      ...(exchange.jacket && { curves: [{ ...JACKET, value: jacketTemperature(batch, time_s) }] }),
    });
  const solved = jacketedBatch(batch, duration_s, trace && observer);
  if (!solved.ok) return solved;
  const { c_mol_L, T_K, T_max_K: peak_K, Q_reaction_J, Q_jacket_J, Q_loss_J } = solved.value;
  const time_s = vessel.time_s + duration_s;
  const held = withHeat(
    vesselWith(vessel, { batch: { ...vessel.batch, mol: amounts(c_mol_L) }, temperature_K: T_K, time_s }),
    { reaction_J: Q_reaction_J, jacket_J: Q_jacket_J, ambient_J: -Q_loss_J },
  );
  return ok({ vessel: held, peak_K, jacket_K: jacketTemperature(batch, duration_s) });
}
