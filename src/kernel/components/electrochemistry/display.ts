import type { Display, Plot, Readout } from '../../model/display.ts';
import { type CellView, circuitOf } from './cell.ts';
import { type Currents, limitingCurrent, type RandlesCircuit, randlesStep } from './electrode.ts';
import { type Cell, operatingPoints, restPotential } from './electrolysis.ts';
import { CELL } from './equipment.ts';
import type { CellContext, SetPoint } from './laws.ts';

const STEPS = 60;
const PROBE_STEP_V = 0.01;

function grid(from: number, to: number): number[] {
  return Array.from({ length: STEPS + 1 }, (_, i) => from + ((to - from) * i) / STEPS);
}

/** What the cell would draw at each voltage, with no current limit. */
function polarisationCurve(cell: Cell, ox_mol_L: number, red_mol_L: number): Plot {
  const reversible_V = cell.counter_V - cell.E0_V;
  const volts = grid(Math.min(cell.cell_V, reversible_V - 0.1), Math.max(cell.cell_V, reversible_V + 1.2));
  const points = volts.map((cell_V) =>
    operatingPoints({ ...cell, cell_V, current_max_A: Number.MAX_VALUE })(ox_mol_L, red_mol_L),
  );
  const milliamps = (part: keyof Currents): number[] => points.map((point) => 1000 * point[part]);
  return {
    id: 'polarisation',
    title: 'Polarisation curve',
    style: 'line',
    x: { label: 'Cell voltage', unit: 'V', values: volts },
    y: { label: 'Current', unit: 'mA' },
    series: [
      { id: 'to_product', label: 'To product', values: milliamps('target_A') },
      { id: 'to_side_product', label: 'To side product', values: milliamps('side_A') },
      { id: 'to_solvent', label: 'To the solvent', values: milliamps('background_A') },
      { id: 'limit_of_supply', label: 'Limit of the supply', values: volts.map(() => 1000 * cell.current_max_A) },
    ],
  };
}

function transient(circuit: RandlesCircuit): Plot {
  const times_s = grid(0, 6 * randlesStep(circuit, PROBE_STEP_V, 0).tau_s);
  return {
    id: 'transient',
    title: 'Response to a 10 mV step',
    style: 'line',
    x: { label: 'Time', unit: 'ms', values: times_s.map((t) => 1000 * t) },
    y: { label: 'Current', unit: 'mA' },
    series: [
      {
        id: 'current',
        label: 'Current',
        values: times_s.map((t) => 1000 * randlesStep(circuit, PROBE_STEP_V, t).current_A),
      },
    ],
  };
}

export type Viewing = (context: CellContext, setPoint: SetPoint) => CellView | undefined;

export function cellDisplay(context: CellContext, viewOf: Viewing): Display {
  const { setPoint, last, totals } = context.state;
  if (!setPoint) return { readouts: [{ id: 'supply', label: 'Supply', unit: '', value: 'not set' }] };
  const readouts: Readout[] = [
    { id: 'set_voltage', label: 'Set voltage', unit: 'V', value: setPoint.potential_V },
    { id: 'current_limit', label: 'Current limit', unit: 'mA', value: setPoint.current_mA },
  ];
  if (last) {
    readouts.push(
      { id: 'current', label: 'Current', unit: 'mA', value: 1000 * last.current_A },
      { id: 'electrode_potential', label: 'Electrode potential', unit: 'V', value: last.E_V },
      { id: 'charge_passed', label: 'Charge passed', unit: 'C', value: totals.passed_C },
      { id: 'electrical_work', label: 'Electrical work', unit: 'J', value: totals.work_J },
      { id: 'double_layer_charge', label: 'Double-layer charge', unit: 'mC', value: 1000 * last.doubleLayer_C },
    );
  }
  const movedOn = last !== null && last.ended_s !== context.vessel.time_s;
  const view = movedOn ? undefined : viewOf(context, setPoint);
  if (!view) return { readouts };
  const { cell, ox_mol_L, red_mol_L } = view;
  readouts.push(
    { id: 'nernst_potential', label: 'Nernst potential', unit: 'V', value: restPotential(cell, ox_mol_L, red_mol_L) },
    { id: 'limiting_current', label: 'Limiting current', unit: 'mA', value: 1000 * limitingCurrent(cell, ox_mol_L) },
    { id: 'solution_resistance', label: 'Solution resistance', unit: 'Ω', value: cell.Rs_ohm },
  );
  return {
    readouts,
    plots: [polarisationCurve(cell, ox_mol_L, red_mol_L), transient(circuitOf(view))],
    equipment: CELL,
  };
}
