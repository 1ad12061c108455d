import type * as z from 'zod';
import type { Context } from '../../model/context.ts';
import { group, law, range, table } from '../../model/schema.ts';
import { SOLVENTS } from '../../model/substances.ts';

export const parameters = group({
  flow_rate_range_mL_min: range({
    unit: 'mL/min',
    min: 0.01,
    max: 20,
    about: 'The flow rates of the pump.',
  }).optional(),
  residence_time_range_s: range({ unit: 's', min: 1, max: 7200, about: 'The residence times on offer.' }).optional(),
  temperature_range_K: range({
    unit: 'K',
    min: 298.15,
    max: 430,
    about: 'The temperatures of the tube wall.',
  }).optional(),
});

/** Handbook values at 25 °C, by `SOLVENTS`. */
const TRANSPORT = [
  { conductivity: 0.607, viscosity: 0.00089, B: 1700 },
  { conductivity: 0.167, viscosity: 0.00107, B: 1690 },
  { conductivity: 0.188, viscosity: 0.00034, B: 880 },
  { conductivity: 0.131, viscosity: 0.00056, B: 1050 },
];

export const laws = group({
  diameter_m: law(0.0016, { unit: 'm', min: 0.0001, max: 0.02, about: 'The bore of the tube.' }),
  wall_resistance_m2K_W: law(0.002, {
    unit: 'm²·K/W',
    min: 0,
    max: 1,
    about: 'The wall’s resistance to heat.',
    varies: 2,
  }),
  pressure_drop_max_Pa: law(2e6, { unit: 'Pa', min: 100, max: 1e8, about: 'The most that the pump can push against.' }),
  solvents: table(SOLVENTS, (_solvent, index) => {
    const { conductivity, viscosity, B } = TRANSPORT[index];
    return group({
      conductivity_W_mK: law(conductivity, { unit: 'W/(m·K)', min: 0.01, max: 10, about: 'Thermal conductivity.' }),
      viscosity_Pa_s: law(viscosity, { unit: 'Pa·s', min: 1e-5, max: 10, about: 'Viscosity at 298.15 K.' }),
      viscosity_B_K: law(B, { unit: 'K', min: 0, max: 8000, about: 'How fast viscosity falls with temperature.' }),
    });
  }),
});

export interface Setting {
  readonly flow_mL_min: number;
  readonly residence_s: number;
}

/** What went into the tube on the last run, from which its profile can be drawn again, and what came of it. */
export interface FlowRun extends Setting {
  readonly c0_mol_L: readonly number[];
  readonly inlet_K: number;
  readonly wall_K: number;
  readonly ended_s: number;
  readonly processed_L: number;
  readonly conversion: number;
  readonly T_max_K: number;
  readonly dP_Pa: number;
  readonly Re: number;
}

export interface State {
  readonly setting: Setting | null;
  readonly run: FlowRun | null;
}

export type Parameters = z.output<typeof parameters>;
export type Laws = z.output<typeof laws>;
export type FlowContext = Context<Parameters, Laws, State>;
