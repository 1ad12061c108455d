import { JACKET } from '../../../components/thermal/equipment.ts';
import { jacketed } from '../../../components/thermal/kind.ts';
import type { ThermalLaws, ThermalParameters } from '../../../components/thermal/laws.ts';
import type { Display } from '../../../model/display.ts';
import type { ComponentKind } from '../../../model/kind.ts';
import { vesselPressure } from '../physics.ts';
import { heat, type ThermalContext, type ThermalState, wait } from './operations.ts';

function display({ state, vessel, world }: ThermalContext): Display {
  if (!state) return { readouts: [] };
  const jacket_K = state.ended_s === vessel.time_s ? state.jacket_K : null;
  const readouts = [
    jacket_K === null
      ? { id: 'jacket', label: 'Jacket', unit: '', value: 'Off' }
      : { id: 'jacket', label: 'Jacket', unit: 'K', value: jacket_K },
    { id: 'last_peak_temperature', label: 'Last peak temperature', unit: 'K', value: state.peak_K },
    {
      id: 'pressure',
      ofVessel: true,
      label: 'Pressure',
      unit: 'kPa',
      value: vesselPressure(vessel, world.liquids, vessel.temperature_K) / 1000,
    },
  ];
  return jacket_K === null ? { readouts } : { readouts, equipment: JACKET };
}

export const thermal: ComponentKind<ThermalParameters, ThermalLaws, ThermalState> = {
  ...jacketed,
  operations: [heat, wait],
  idleLaws(_stage, { card }) {
    const exposes = (name: string): boolean => card.operations.some((operation) => operation.name === name);
    if (exposes('heat')) return [];
    return ['UA_W_K', 'jacket_tau_s', 'stirring_exponent', ...(exposes('wait') ? [] : ['UA_loss_W_K'])];
  },
  display,
};
