import { ok } from '../../../contract/result.ts';
import type { ComponentKind } from '../../model/kind.ts';
import { assembled, eachFrom, type OracleModels } from '../../model/oracle.ts';
import { AMBIENT_K } from '../../model/vessel.ts';
import { concentrationsIn, type NetworkCase, reactorOf } from '../reaction/oracles.ts';
import { thermal } from './kind.ts';
import type { ThermalLaws } from './laws.ts';

interface JacketCase extends NetworkCase, Omit<ThermalLaws, 'stirring_exponent'> {
  readonly V_L: number;
  readonly heat_capacity_J_K: number;
  readonly T0_K: number;
  readonly jacket_T0_K: number;
  readonly jacket_set_K: number;
  readonly ambient_K: number;
}

/** What a room that is not at 25 °C adds. */
function roomOf({ UA_loss_W_K, ambient_K }: JacketCase): ComponentKind {
  const process: ComponentKind['process'] = () => ({
    add(_now, flux) {
      flux.ambient_W += UA_loss_W_K * (ambient_K - AMBIENT_K);
    },
  });
  return { ...thermal, name: 'room', operations: [], process };
}

export const models: OracleModels = {
  jacketedBatch(input: JacketCase) {
    const reactor = reactorOf(input, input.V_L);
    const jacket = { set_K: input.jacket_T0_K, now_K: input.jacket_T0_K };
    const start = assembled({
      ...reactor,
      stages: [[thermal, { ...input, stirring_exponent: 0 }, jacket], [roomOf(input), {}], ...reactor.stages],
      vessel: { temperature_K: input.T0_K, wall_J_K: input.heat_capacity_J_K },
    });
    const ends = eachFrom(
      start,
      input.times_s.map((duration_s) => ['heat', { target_temperature_K: input.jacket_set_K, duration_s }]),
    );
    if (!ends.ok) return ends;
    return ok({
      c_mol_L: ends.value.map(concentrationsIn),
      T_K: ends.value.map(({ temperature_K }) => temperature_K),
      Q_reaction_J: ends.value.map(({ heat }) => heat.reaction_J),
      Q_jacket_J: ends.value.map(({ heat }) => heat.jacket_J),
      Q_loss_J: ends.value.map(({ heat }) => -heat.ambient_J),
      T_max_K: ends.value.at(-1)?.peak_K,
    });
  },
};
