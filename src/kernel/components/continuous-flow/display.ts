import type { Display, Plot, Readout } from '../../model/display.ts';
import { volumeIn } from '../../model/vessel.ts';
import { TUBE } from './equipment.ts';
import { feedOf } from './feed.ts';
import type { FlowContext, FlowRun } from './laws.ts';
import { lengthOf, type Rig } from './rig.ts';
import { plugFlow, type Section } from './tube.ts';

type RigOf = (context: FlowContext, run: FlowRun) => Rig;

/** Solves the last run again. Once time has passed or the batch is quenched, its network may no longer be to hand. */
function profiles(context: FlowContext, run: FlowRun, rigOf: RigOf): Plot[] {
  const { world, vessel } = context;
  if (vessel.time_s !== run.ended_s || volumeIn(vessel) <= 0) return [];
  const { tube, rates } = rigOf(context, run);
  const sections: Section[] = [];
  if (!plugFlow(tube, rates, (section) => sections.push(section)).ok) return [];
  const x = { label: 'Distance along the tube', unit: 'm', values: sections.map(({ z_m }) => z_m) };
  return [
    {
      id: 'concentrations',
      title: 'Concentrations along the tube',
      style: 'line',
      x,
      y: { label: 'Concentration', unit: 'mol/L' },
      series: world.species.map(({ id }, i) => ({ id, label: id, values: sections.map(({ c_mol_L }) => c_mol_L[i]) })),
    },
    {
      id: 'temperature',
      title: 'Temperature along the tube',
      style: 'line',
      x,
      y: { label: 'Temperature', unit: 'K' },
      series: [
        { id: 'fluid', label: 'Fluid', values: sections.map(({ T_K }) => T_K) },
        { id: 'wall', label: 'Wall', values: sections.map(() => run.wall_K) },
      ],
    },
  ];
}

export function display(context: FlowContext, rigOf: RigOf): Display {
  const { laws, vessel } = context;
  const { setting, run } = context.state;
  if (!setting) return { readouts: [{ id: 'pump', label: 'Pump', unit: '', value: 'not set' }] };
  const readouts: Readout[] = [
    { id: 'flow_rate', label: 'Flow rate', unit: 'mL/min', value: setting.flow_mL_min },
    { id: 'residence_time', label: 'Residence time', unit: 's', value: setting.residence_s },
    { id: 'tube_length', label: 'Tube length', unit: 'm', value: lengthOf(laws, setting) },
  ];
  if (!run) return { readouts, equipment: TUBE };
  readouts.push(
    { id: 'conversion', label: 'Conversion', unit: '%', value: 100 * run.conversion },
    { id: 'hottest_point', label: 'Hottest point', unit: 'K', value: run.T_max_K },
    { id: 'pressure_drop', label: 'Pressure drop', unit: 'kPa', value: run.dP_Pa / 1000 },
    { id: 'reynolds_number', label: 'Reynolds number', unit: '', value: run.Re },
    { id: 'processed', label: 'Processed', unit: 'mL', value: 1000 * run.processed_L },
    { id: 'feed_left', label: 'Feed left', unit: 'mL', value: 1000 * volumeIn(vessel, feedOf(vessel)) },
  );
  return {
    readouts,
    plots: profiles(context, run, rigOf),
    ...(vessel.time_s === run.ended_s && { equipment: TUBE }),
  };
}
