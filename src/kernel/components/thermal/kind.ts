import type { Display } from '../../model/display.ts';
import type { ComponentKind, Invariant } from '../../model/kind.ts';
import { vesselPressure } from '../../model/vapour.ts';
import { phrase } from '../../model/words.ts';
import {
  type ThermalContext,
  type ThermalLaws,
  type ThermalParameters,
  type ThermalState,
  thermalLaws,
  thermalParameters,
} from './laws.ts';
import { heat, wait } from './operations.ts';

const RATINGS: readonly Invariant<ThermalContext>[] = [
  {
    name: 'within_temperature_rating',
    rating: 'temperature_rating_K',
    reason: 'The batch would get hotter than the vessel is rated for. Lower the set point or dilute the batch.',
    violation({ parameters: { temperature_rating_K: rating_K } }, peak_K) {
      if (peak_K <= rating_K) return undefined;
      const text = `The batch peaks at ${peak_K.toFixed(1)} K; the rating is ${rating_K} K.`;
      return phrase('over_temperature', text, { peak_K, rating_K });
    },
  },
  {
    name: 'within_pressure_rating',
    rating: 'pressure_rating_Pa',
    reason: 'The pressure would pass the rating of the vessel. Lower the set point or use a less volatile solvent.',
    violation({ parameters: { pressure_rating_Pa }, vessel, world }, peak_K) {
      const peak_Pa = vesselPressure(vessel, world.liquids, peak_K);
      if (peak_Pa <= pressure_rating_Pa) return undefined;
      const text = `The pressure peaks at ${Math.round(peak_Pa / 1000)} kPa; the rating is ${pressure_rating_Pa / 1000} kPa.`;
      return phrase('over_pressure', text, { peak_Pa, rating_Pa: pressure_rating_Pa });
    },
  },
];

function display({ state, vessel, world }: ThermalContext): Display {
  if (!state) return { readouts: [] };
  const jacket_K = state.ended_s === vessel.time_s ? state.jacket_K : null;
  const readouts = [
    jacket_K === null ? { label: 'Jacket', unit: '', value: 'Off' } : { label: 'Jacket', unit: 'K', value: jacket_K },
    { label: 'Last peak temperature', unit: 'K', value: state.peak_K },
    { label: 'Pressure', unit: 'kPa', value: vesselPressure(vessel, world.liquids, vessel.temperature_K) / 1000 },
  ];
  return jacket_K === null ? { readouts } : { readouts, equipment: 'jacket' };
}

export const thermal: ComponentKind<ThermalParameters, ThermalLaws, ThermalState> = {
  name: 'thermal',
  label: 'Thermal',
  summary: 'A jacket that heats or cools the sealed vessel, with its lag, heat loss and ratings.',
  inputs: [],
  output: 'heat',
  parameters: thermalParameters,
  laws: thermalLaws,
  initialState: null,
  operations: [heat, wait],
  outline: [{ operation: 'heat' }],
  requires: ['thermal_step'],
  invariants: RATINGS,
  narrows: ({ temperature_range_K, duration_range_s }) => ({
    'heat.target_temperature_K': temperature_range_K,
    'heat.duration_s': duration_range_s,
    'wait.duration_s': duration_range_s,
  }),
  minimum: ({ parameters }) => ({ time_s: parameters.duration_range_s?.[0] ?? 0 }),
  idleLaws(_stage, { card }) {
    const exposes = (name: string): boolean => card.operations.some((operation) => operation.name === name);
    if (exposes('heat')) return [];
    return ['UA_W_K', 'jacket_tau_s', 'stirring_exponent', ...(exposes('wait') ? [] : ['UA_loss_W_K'])];
  },
  display,
};
