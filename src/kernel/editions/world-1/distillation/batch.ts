// Between the vessel and the pot, whose components are the liquids and solutes that the batch really holds.

import type { Result } from '../../../../contract/result.ts';
import type { StillContext } from '../../../components/distillation/laws.ts';
import { volatilities } from '../../../components/distillation/volatility.ts';
import { OVERHEAD } from '../../../model/curves.ts';
import { withHeat } from '../../../model/handling.ts';
import { plus, type Stream } from '../../../model/stream.ts';
import { LIQUID_PROPERTIES, LIQUIDS } from '../../../model/substances.ts';
import { ATMOSPHERE_PA, heatCapacity, type Vessel, vesselWith } from '../../../model/vessel.ts';
import { sum } from '../../../numerics/math.ts';
import { standFor } from '../time.ts';
import { boilingPointOf, type Contents, freshPot, type Pot, type Watcher } from './pot.ts';

/** Less than this is solver dust, and stays where it is. */
const DUST_MOL = 1e-12;

export interface Load {
  readonly contents: Contents;
  readonly charge: Pot;
  readonly watch: Watcher;
  streamOf(mol: readonly number[]): Stream;
  /** The vessel with what is left in the pot. What left it must still be put on the bench. */
  vesselWith(pot: Pot): Vessel;
}

export function load(context: StillContext, vessel: Vessel): Load {
  const amounts = [...vessel.batch.liquid_mol, ...vessel.batch.mol];
  const present = amounts.flatMap((n, i) => (n > DUST_MOL ? [i] : []));
  const volatility = [...context.world.liquids, ...volatilities(context.laws.volatility, context.world.species)];
  const cp_J_molK = present.map((i) => (i < LIQUIDS.length ? LIQUID_PROPERTIES[i].cp_J_molK : 0));
  const charge = freshPot(
    present.map((i) => amounts[i]),
    vessel.temperature_K,
  );
  const over = (base: readonly number[], mol: readonly number[]): Stream => {
    const all = base.map((n, i) => (present.includes(i) ? mol[present.indexOf(i)] : n));
    return { mol: all.slice(LIQUIDS.length), liquid_mol: all.slice(0, LIQUIDS.length) };
  };
  const { trace } = context;
  return {
    contents: {
      antoine: present.map((i) => volatility[i]?.antoine ?? null),
      dHvap_J_mol: present.map((i) => volatility[i]?.dHvap_J_mol ?? 0),
      cp_J_molK,
      fixed_J_K: heatCapacity(vessel) - sum(cp_J_molK.map((cp, i) => cp * charge.mol[i])),
      P_Pa: ATMOSPHERE_PA,
    },
    charge,
    watch:
      trace &&
      ((pot) =>
        trace({
          time_s: pot.time_s,
          temperature_K: pot.T_K,
          ...plus(over(amounts, pot.mol), vessel.solid),
          curves: [{ ...OVERHEAD, value: 1000 * (sum(charge.mol) - sum(pot.mol)) }],
        })),
    streamOf: (mol) =>
      over(
        amounts.map(() => 0),
        mol,
      ),
    vesselWith: (pot) =>
      withHeat(vesselWith(vessel, { batch: over(amounts, pot.mol), temperature_K: pot.T_K }), {
        jacket_J: pot.jacket_J,
        latent_J: -pot.condenser_J,
        carried_J: -pot.carried_J,
      }),
  };
}

/** Unquenched chemistry runs first, for the whole step, at the temperature that the pot will settle at. */
export function reactInPot(context: StillContext, jacket_K: number, duration_s: number): Result<Vessel> {
  const { contents, charge } = load(context, context.vessel);
  return standFor(context, duration_s, Math.min(jacket_K, boilingPointOf(contents, charge.mol)));
}
