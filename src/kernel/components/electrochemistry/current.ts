// The current as a process: it converts the couple and heats the batch while all else goes on.

import { withState } from '../../model/context.ts';
import { CURRENT, POTENTIAL } from '../../model/curves.ts';
import type { Flux, Moment, Process } from '../../model/process.ts';
import { TRACE, volumeIn } from '../../model/vessel.ts';
import { clamp } from '../../numerics/math.ts';
import { type CellView, doubleLayerAt, liveCell } from './cell.ts';
import type { Liquid } from './conductivity.ts';
import { aqueousIn, type Couple, coupleOf, isNominal, type Route } from './couple.ts';
import { FARADAY_C_MOL, limitingCurrent } from './electrode.ts';
import { addedTotals, operatingPoints, restPotential, type Totals } from './electrolysis.ts';
import type { CellContext, SetPoint } from './laws.ts';

/** The process's own states, with their tolerances. */
const ATOL: Totals = {
  target_C: 1e-7,
  side_C: 1e-7,
  background_C: 1e-7,
  passed_C: 1e-7,
  gross_C: 1e-4,
  supported_C: 1e-4,
  work_J: 1e-6,
  ohmic_J: 1e-6,
  stored_J: 1e-3,
};
const TOTALS = Object.keys(ATOL) as (keyof Totals)[];
/** Below about this much acid, the protons that the current uses come from water. */
const SPENT_ACID_MOL = 1e-8;

function totalsOf(values: readonly number[]): Totals {
  return Object.fromEntries(TOTALS.map((key, i) => [key, values[i]])) as Record<keyof Totals, number>;
}

export const NO_TOTALS = totalsOf(TOTALS.map(() => 0));

/** The compiler has made sure of it. */
function coupleIn({ world }: CellContext): Couple {
  return coupleOf(world.species) as Couple;
}

/** Looks at the cell in a liquid, and overwrites its last answer. The product counts in moles of the reactant. */
function viewer(context: CellContext, setPoint: SetPoint): { cell: CellView['cell']; at(now: Liquid): CellView } {
  const { reactant, target, sense } = coupleIn(context);
  const { cell, Cdl_F, follow } = liveCell(context, setPoint);
  const view = { cell, Cdl_F, ox_mol_L: 0, red_mol_L: 0 };
  return {
    cell,
    at(now) {
      follow(now);
      const from_mol_L = now.mol[reactant] / now.volume_L;
      const to_mol_L = now.mol[target.to] / (target.made * now.volume_L);
      view.ox_mol_L = sense > 0 ? from_mol_L : to_mol_L;
      view.red_mol_L = sense > 0 ? to_mol_L : from_mol_L;
      return view;
    },
  };
}

/** The cell as the vessel is now. `undefined` if it is dry. */
export function viewNow(context: CellContext, setPoint: SetPoint): CellView | undefined {
  const { batch, temperature_K } = context.vessel;
  const volume_L = volumeIn(context.vessel);
  return volume_L > TRACE ? viewer(context, setPoint).at({ mol: batch.mol, volume_L, temperature_K }) : undefined;
}

/** The hydrogen that has come through the membrane and stayed. What the background current takes leaves again as gas. */
export function hydrogenGained(context: CellContext): number {
  const { target_C, side_C } = context.state.totals;
  return isNominal(coupleIn(context).target) ? 0 : (target_C + side_C) / FARADAY_C_MOL;
}

type Conversion = (now: Moment, flux: Flux, route: Route, mol_s: number) => void;

function conversionIn(context: CellContext): Conversion {
  const { reactant } = coupleIn(context);
  const [water, proton, hydroxide] = aqueousIn(context.world.species);
  return (now, flux, route, mol_s) => {
    flux.mol[reactant] -= mol_s;
    flux.mol[route.to] += route.made * mol_s;
    if (route.water !== 0) flux.mol[water] += route.water * mol_s;
    if (route.acid === 0) return;
    // It uses the one of water's ions while that lasts, and then splits water and leaves the other.
    const acid_mol_s = route.acid * mol_s;
    const used = acid_mol_s < 0 ? proton : hydroxide;
    const held = Math.max(0, now.mol[used]) / SPENT_ACID_MOL;
    const share = (held * held) / (1 + held * held);
    const asHydroxide = acid_mol_s * (acid_mol_s < 0 ? 1 - share : share);
    flux.mol[proton] += acid_mol_s - asHydroxide;
    flux.mol[hydroxide] -= asHydroxide;
    flux.mol[water] += asHydroxide;
  };
}

/** It adds its totals to the stage's last run, so that a step may be integrated in several stretches. */
export function current(context: CellContext, setPoint: SetPoint): Process {
  const { target, side, sense } = coupleIn(context);
  const convert = conversionIn(context);
  const { cell, at } = viewer(context, setPoint);
  const charge_C_mol = cell.n * FARADAY_C_MOL;
  const pointAt = operatingPoints(cell);
  // A search of its own, so that watching leaves the guesses of the run alone.
  const watchedAt = operatingPoints(cell);
  return {
    states: { start: TOTALS.map(() => 0), atol: TOTALS.map((key) => ATOL[key]) },
    add(now, flux, _own, rates) {
      if (!(now.volume_L > TRACE)) return;
      const { ox_mol_L, red_mol_L } = at(now);
      const { side_A, background_A, current_A, E_V } = pointAt(ox_mol_L, red_mol_L);
      // A fast couple's own current is a small difference of large ones, and too noisy for a stiff solver.
      const target_A = current_A - side_A - background_A;
      convert(now, flux, target, (sense * target_A) / charge_C_mol);
      if (side) convert(now, flux, side, side_A / charge_C_mol);
      const ohmic_W = current_A * current_A * cell.Rs_ohm;
      const work_W = (cell.counter_V - E_V) * current_A + ohmic_W;
      const stored_W = (cell.counter_V - restPotential(cell, ox_mol_L, red_mol_L)) * target_A;
      flux.electrical_W += work_W - stored_W;
      rates[0] = target_A;
      rates[1] = side_A;
      rates[2] = background_A;
      rates[3] = current_A;
      rates[4] = Math.abs(current_A);
      rates[5] = clamp(sense * current_A, 0, limitingCurrent(cell, Math.max(0, sense > 0 ? ox_mol_L : red_mol_L)));
      rates[6] = work_W;
      rates[7] = ohmic_W;
      rates[8] = stored_W;
    },
    curves(now) {
      if (!(now.volume_L > TRACE)) return [{ ...CURRENT, value: 0 }];
      const { ox_mol_L, red_mol_L } = at(now);
      const { current_A, E_V } = watchedAt(ox_mol_L, red_mol_L);
      return [
        { ...CURRENT, value: 1000 * current_A },
        { ...POTENTIAL, value: E_V },
      ];
    },
    finish(vessel, own) {
      const { state } = context;
      const passed = totalsOf(own);
      const [reduced_mol, side_mol] = [passed.target_C / charge_C_mol, passed.side_C / charge_C_mol];
      const view = viewNow({ ...context, vessel }, setPoint);
      const { current_A = 0, E_V = 0 } = view ? operatingPoints(view.cell)(view.ox_mol_L, view.red_mol_L) : {};
      return withState(context, vessel, {
        setPoint,
        last: {
          ended_s: vessel.time_s,
          current_A,
          E_V,
          ...(view ? doubleLayerAt(view, E_V) : { doubleLayer_C: 0, tau_s: 0 }),
          totals: addedTotals(state.last?.totals ?? NO_TOTALS, passed),
          product_mol: (state.last?.product_mol ?? 0) + reduced_mol,
          side_mol: (state.last?.side_mol ?? 0) + side_mol,
        },
        totals: addedTotals(state.totals, passed),
        product_mol: state.product_mol + sense * reduced_mol,
        side_mol: state.side_mol + side_mol,
      });
    },
  };
}
