import { ok } from '../../../contract/result.ts';
import { standFor } from '../../model/chemistry.ts';
import { withState } from '../../model/context.ts';
import { durationField, energyCost, numberField, operationsOf } from '../../model/operation.ts';
import { after, OPEN_BATCH } from '../../model/preconditions.ts';
import { solventVolume } from '../../model/stream.ts';
import { materialField } from '../../model/substances.ts';
import { TRACE, withHeat } from '../../model/vessel.ts';
import { phrase } from '../../model/words.ts';
import { cellOf, circuitOf, electrolyteRow, redoxSpecies } from './cell.ts';
import { randlesStep } from './electrode.ts';
import { electrolyse, type RedoxAmounts, restPotential, type Totals, type Watcher } from './electrolysis.ts';
import { type CellContext, ELECTROLYTES, type SetPoint } from './laws.ts';

const LEAST_STEP_V = 0.02;
const LEAST_STEP_MA = 1;
/** In binary, 0.97 − 0.95 may fall a hair short of 0.02. */
const ROUNDING = 1e-9;
const SETUP_COST = 0.018;

const operation = operationsOf<CellContext>();

export const setPotential = operation({
  name: 'set_potential',
  index: 24,
  summary: 'Set the cell voltage and the current limit of the supply, and choose the electrolyte.',
  fields: {
    potential_V: numberField('V', -2.5, 2.5, 0.95),
    current_mA: numberField('mA', 0.001, 500, 60),
    electrolyte_profile: materialField(ELECTROLYTES),
  },
  locks: ['electrolyte_profile'],
  preconditions: OPEN_BATCH,
  refuses({ state: { setPoint }, vessel }, { potential_V, current_mA }) {
    if (!setPoint || vessel.counts.set_potential !== 1) return undefined;
    const differs =
      Math.abs(potential_V - setPoint.potential_V) + ROUNDING >= LEAST_STEP_V ||
      Math.abs(current_mA - setPoint.current_mA) + ROUNDING >= LEAST_STEP_MA;
    if (differs) return undefined;
    const text = `The second set point must differ from the first by at least ${LEAST_STEP_V} V or ${LEAST_STEP_MA} mA.`;
    return phrase('same_set_point', text);
  },
  apply(context, { potential_V, current_mA, electrolyte_profile }) {
    const setPoint = { potential_V, current_mA, electrolyte: electrolyte_profile };
    return ok({ vessel: withState(context, context.vessel, { ...context.state, setPoint }), cost: 0.01 });
  },
});

function added(before: Totals, more: Totals): Totals {
  const totals = { ...before };
  for (const key of Object.keys(totals) as (keyof Totals)[]) totals[key] += more[key];
  return totals;
}

export const electrolyze = operation({
  name: 'electrolyze',
  index: 25,
  summary: 'Pass current at the set voltage, or at the current limit if the cell would draw more.',
  fields: { duration_s: durationField(1800) },
  preconditions: [
    ...OPEN_BATCH,
    after('electrolyze_requires_potential', ['set_potential'], 'The supply is not set. Use set_potential first.'),
  ],
  provides: ['reacted'],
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
          extra: { 'Current (mA)': 1000 * point.current_A, 'Electrode potential (V)': point.E_V },
        }));
    const run = electrolyse(cell, before, duration_s, watch);
    if (!run.ok) return run;

    const { mol, totals, end } = run.value;
    const [ox_mol_L, red_mol_L] = mol.map((n) => n / cell.V_L);
    const { Cdl_F } = electrolyteRow(laws, setPoint);
    const polarisation_V = restPotential(cell, ox_mol_L, red_mol_L) - end.E_V;
    const last = {
      ended_s: vessel.time_s,
      current_A: end.current_A,
      E_V: end.E_V,
      doubleLayer_C: Cdl_F * polarisation_V,
      tau_s: randlesStep(circuitOf(cell, Cdl_F, ox_mol_L, red_mol_L), polarisation_V, 0).tau_s,
      totals,
      product_mol: mol[1] - before[1],
      side_mol: mol[2] - before[2],
    };
    // The cell is isothermal: its bath takes the work that is not stored.
    const dissipated_J = totals.work_J - totals.stored_J;
    const reduced = withHeat(
      { ...vessel, batch: { ...batch, mol: batchWith(mol) } },
      { electrical_J: dissipated_J, jacket_J: -dissipated_J },
    );
    return ok({
      vessel: withState(context, reduced, {
        setPoint,
        last,
        totals: added(state.totals, totals),
        product_mol: state.product_mol + last.product_mol,
        side_mol: state.side_mol + last.side_mol,
      }),
      cost: SETUP_COST + energyCost(totals.work_J),
      events: Math.abs(end.current_A) >= cell.current_max_A ? ['current_capped'] : [],
    });
  },
});
