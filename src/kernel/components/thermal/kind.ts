import type { Display } from '../../model/display.ts';
import type { ComponentKind } from '../../model/kind.ts';
import { durationField, LONGEST_STEP_S } from '../../model/operation.ts';
import { JACKET } from './equipment.ts';
import { exchange } from './jacket.ts';
import {
  type Jacket,
  type JacketContext,
  type ThermalLaws,
  type ThermalParameters,
  thermalLaws,
  thermalParameters,
} from './laws.ts';
import { heatUpTo, jacketOff, setJacket } from './operations.ts';
import { RATINGS } from './ratings.ts';

function display({ state, vessel, world }: JacketContext): Display {
  const pressure = {
    id: 'pressure',
    ofVessel: true,
    label: 'Pressure',
    unit: 'kPa',
    value: world.pressure(world, vessel, vessel.temperature_K) / 1000,
  };
  if (!state) return { readouts: [{ id: 'jacket', label: 'Jacket', unit: '', value: 'Off' }, pressure] };
  const jacket = [
    { id: 'set_point', label: 'Set point', unit: 'K', value: state.set_K },
    { id: 'jacket', label: 'Jacket', unit: 'K', value: state.now_K },
  ];
  return { readouts: [...jacket, pressure], equipment: JACKET };
}

/** What the kind is in every edition. */
export const jacketed = {
  name: 'thermal',
  label: 'Thermal',
  summary: 'A jacket that heats or cools the sealed vessel, with its lag, heat loss and ratings.',
  inputs: [],
  output: 'heat',
  parameters: thermalParameters,
  laws: thermalLaws,
  lawFamilies: { '*': 'equipment' },
  initialState: null,
  outline: [{ operation: 'heat' }],
  requires: ['thermal_step'],
  invariants: RATINGS,
  narrows: ({ temperature_range_K, duration_range_s }) => ({
    'heat.target_temperature_K': temperature_range_K,
    'set_jacket.target_temperature_K': temperature_range_K,
    'heat.duration_s': duration_range_s,
    'wait.duration_s': duration_range_s,
  }),
  minimum: ({ parameters }) => ({ time_s: parameters.duration_range_s?.[0] ?? 0 }),
} satisfies Partial<ComponentKind<ThermalParameters, ThermalLaws, null>>;

export const thermal: ComponentKind<ThermalParameters, ThermalLaws, Jacket> = {
  ...jacketed,
  operations: [heatUpTo(durationField(1800).max), setJacket, jacketOff],
  onShelf: () => ({ operations: [heatUpTo(LONGEST_STEP_S), setJacket, jacketOff] }),
  jackets: true,
  process: exchange,
  idleLaws: (_stage, { card }) =>
    card.operations.some(({ name }) => name === 'heat' || name === 'set_jacket')
      ? []
      : ['UA_W_K', 'jacket_tau_s', 'stirring_exponent'],
  display,
};
