import { ok, type Result } from '../../../../contract/result.ts';
import { CONCENTRATE, COSTS, DRY, DRYING_S, TRANSFER, WASH, WORKUP } from '../../../components/separation/steps.ts';
import type { CurveValue } from '../../../model/display.ts';
import { setAside, withHeat } from '../../../model/handling.ts';
import { operationsOf } from '../../../model/operation.ts';
import { liquidStream, minus, type Stream, scaled, solventVolume } from '../../../model/stream.ts';
import type { Vessel } from '../../../model/vessel.ts';
import { ratio, sum } from '../../../numerics/math.ts';
import {
  BRINE,
  equilibriumShares,
  layersOf,
  type PhaseContext,
  phaseOf,
  pour,
  splitEvents,
  updated,
  waterOf,
} from '../phase/layers.ts';
import { overfills } from '../vessel.ts';
import { sweptVapour } from './evaporation.ts';
import { funnelOf, keep, type SeparationContext, standing, timed } from './funnel.ts';

const operation = operationsOf<SeparationContext>();

function volumeCurve({ batch }: Vessel): CurveValue {
  return { id: 'volume_mL', label: 'Liquid volume', unit: 'mL', value: 1000 * solventVolume(batch) };
}

export const wash = operation({
  ...WASH,
  preconditions: WORKUP,
  refuses: ({ vessel }, { wash_volume_L }) => overfills(vessel, wash_volume_L),
  apply(context, { wash_volume_L }) {
    const before = phaseOf(context);
    const poured = pour(before, liquidStream(context.world.species.length, BRINE, wash_volume_L));
    const phase = updated(poured, { settled: before.state.settled });
    const cost = COSTS.wash(wash_volume_L);
    const { organic, split } = layersOf(phase);
    if (!split) return ok({ vessel: phase.vessel, cost, events: splitEvents(phase) });
    const shaken = updated(phase, { solutes: equilibriumShares(phase, organic) });
    const layer = phase.state.kept ?? 'organic';
    return ok({ vessel: keep(context, shaken, layer, layersOf(shaken)[layer]), cost });
  },
});

/** The drying agent takes water, the solutes that partition into that water, and a film of the dried liquid. */
function driedLiquid({ laws: { drying } }: SeparationContext, phase: PhaseContext): Stream {
  const { batch } = phase.vessel;
  const water = waterOf(batch);
  const taken = Math.min(drying.efficiency, ratio(drying.capacity_L, solventVolume(water)));
  const liquids = minus(batch, scaled(water, taken));
  if (solventVolume(batch) <= 0) return batch;
  const mol = equilibriumShares(phase, liquids).map((share, i) => share * batch.mol[i]);
  return scaled({ ...liquids, mol }, 1 - drying.holdup);
}

export const dry = operation({
  ...DRY,
  preconditions: WORKUP,
  apply(context) {
    const phase = funnelOf(context);
    const vessel = setAside(phase.vessel, 'drying_agent', minus(phase.vessel.batch, driedLiquid(context, phase)));
    const end = timed(context, DRYING_S, (time_s) => standing(context, vessel, time_s), volumeCurve);
    return end.ok ? ok({ vessel: end.value, cost: COSTS.dry }) : end;
  },
});

/** Any chemistry runs half before and half after the evaporation. The jacket pays the latent heat. */
function concentrated(context: SeparationContext, start: Vessel, duration_s: number): Result<Vessel> {
  const halfway = standing(context, start, duration_s / 2);
  if (!halfway.ok) return halfway;
  const { batch, temperature_K } = halfway.value;
  const { liquids } = context.world;
  const vapour = sweptVapour({ batch, liquids, temperature_K, sweep_L_s: context.laws.sweep_L_s, duration_s });
  if (!vapour.ok) return vapour;
  const latent_J = sum(vapour.value.liquid_mol.map((n, i) => n * liquids[i].dHvap_J_mol));
  const vessel = withHeat(setAside(halfway.value, 'vapour', vapour.value), { latent_J: -latent_J, jacket_J: latent_J });
  return standing(context, vessel, duration_s / 2);
}

export const concentrate = operation({
  ...CONCENTRATE,
  preconditions: WORKUP,
  apply(context, { duration_s }) {
    const { vessel } = funnelOf(context);
    const end = timed(context, duration_s, (time_s) => concentrated(context, vessel, time_s), volumeCurve);
    return end.ok ? ok({ vessel: end.value, cost: COSTS.concentrate(duration_s) }) : end;
  },
});

export const transfer = operation({
  ...TRANSFER,
  preconditions: WORKUP,
  apply(context, { transfer_fraction }) {
    const { vessel } = funnelOf(context);
    return ok({
      vessel: setAside(vessel, 'left_behind', scaled(vessel.batch, 1 - transfer_fraction)),
      cost: COSTS.transfer,
    });
  },
});
