import { ok } from '../../../../contract/result.ts';
import { doubleLayerAt, electrolyteRow } from '../../../components/electrochemistry/cell.ts';
import { addedTotals } from '../../../components/electrochemistry/electrolysis.ts';
import type { CellContext, SetPoint } from '../../../components/electrochemistry/laws.ts';
import { ELECTROLYZE, SETUP_COST } from '../../../components/electrochemistry/operations.ts';
import { withState } from '../../../model/context.ts';
import { CURRENT, POTENTIAL } from '../../../model/curves.ts';
import { withHeat } from '../../../model/handling.ts';
import { energyCost, operationsOf } from '../../../model/operation.ts';
import { solventVolume } from '../../../model/stream.ts';
import { TRACE, vesselWith } from '../../../model/vessel.ts';
import { standFor } from '../time.ts';
import { cellOf, redoxSpecies } from './cell.ts';
import { electrolyse, type RedoxAmounts, type Watcher } from './electrolysis.ts';

const operation = operationsOf<CellContext>();

export const electrolyze = operation({
  ...ELECTROLYZE,
  apply(context, { duration_s }) {
    const { laws, state, trace, world } = context;
    const setPoint = state.setPoint as SetPoint;
    const stood = standFor(context, duration_s);
    if (!stood.ok) return stood;
    const vessel = stood.value;
    const { batch } = vessel;
    if (solventVolume(batch) <= TRACE) return ok({ vessel, cost: SETUP_COST, events: ['dry_cell'] });

    const cell = cellOf(context, setPoint);
    const { ox, red, side } = redoxSpecies(world.species);
    const places = [ox, red, side];
    const before: RedoxAmounts = [batch.mol[ox], batch.mol[red], side < 0 ? 0 : batch.mol[side]];
    const batchWith = (mol: RedoxAmounts): number[] => batch.mol.map((n, i) => mol[places.indexOf(i)] ?? n);
    const watch: Watcher | undefined =
      trace &&
      ((time_s, mol, point) =>
        trace({
          time_s,
          temperature_K: cell.T_K,
          mol: batchWith(mol).map((n, i) => n + vessel.solid.mol[i]),
          curves: [
            { ...CURRENT, value: 1000 * point.current_A },
            { ...POTENTIAL, value: point.E_V },
          ],
        }));
    const run = electrolyse(cell, before, duration_s, watch);
    if (!run.ok) return run;

    const { mol, totals, end } = run.value;
    const [ox_mol_L, red_mol_L] = mol.map((n) => n / cell.V_L);
    const { Cdl_F } = electrolyteRow(laws, setPoint);
    const last = {
      ended_s: vessel.time_s,
      current_A: end.current_A,
      E_V: end.E_V,
      ...doubleLayerAt({ cell, Cdl_F, ox_mol_L, red_mol_L }, end.E_V),
      totals,
      product_mol: mol[1] - before[1],
      side_mol: mol[2] - before[2],
    };
    // The cell is isothermal: its bath takes the work that is not stored.
    const dissipated_J = totals.work_J - totals.stored_J;
    const reduced = withHeat(vesselWith(vessel, { batch: { ...batch, mol: batchWith(mol) } }), {
      electrical_J: dissipated_J,
      jacket_J: -dissipated_J,
    });
    return ok({
      vessel: withState(context, reduced, {
        setPoint,
        last,
        totals: addedTotals(state.totals, totals),
        product_mol: state.product_mol + last.product_mol,
        side_mol: state.side_mol + last.side_mol,
      }),
      cost: SETUP_COST + energyCost(totals.work_J),
      events: Math.abs(end.current_A) >= cell.current_max_A ? ['current_capped'] : [],
    });
  },
});
