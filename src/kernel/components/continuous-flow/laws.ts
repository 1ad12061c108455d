import type * as z from 'zod';
import type { Context } from '../../model/context.ts';
import { given, group, law, perSpecies, range } from '../../model/schema.ts';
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

export interface Transport {
  readonly conductivity_W_mK: number;
  readonly viscosity_Pa_s: number;
  readonly viscosity_B_K: number;
}

/** Handbook values at 25 °C. */
export const TRANSPORT: Readonly<Record<(typeof SOLVENTS)[number], Transport>> = {
  water: { conductivity_W_mK: 0.607, viscosity_Pa_s: 0.00089, viscosity_B_K: 1700 },
  ethanol: { conductivity_W_mK: 0.167, viscosity_Pa_s: 0.00107, viscosity_B_K: 1690 },
  acetonitrile: { conductivity_W_mK: 0.188, viscosity_Pa_s: 0.00034, viscosity_B_K: 880 },
  toluene: { conductivity_W_mK: 0.131, viscosity_Pa_s: 0.00056, viscosity_B_K: 1050 },
};
const TYPICAL_ORGANIC: Transport = { conductivity_W_mK: 0.15, viscosity_Pa_s: 0.0007, viscosity_B_K: 1200 };

export const TRANSPORT_DOMAINS = {
  conductivity_W_mK: { unit: 'W/(m·K)', min: 0.01, max: 10, about: 'Thermal conductivity.' },
  viscosity_Pa_s: { unit: 'Pa·s', min: 1e-5, max: 10, about: 'Viscosity at 298.15 K.' },
  viscosity_B_K: { unit: 'K', min: 0, max: 8000, about: 'How fast viscosity falls with temperature.' },
};

const TRANSPORT_LAWS = {
  conductivity_W_mK: given(TRANSPORT_DOMAINS.conductivity_W_mK),
  viscosity_Pa_s: given(TRANSPORT_DOMAINS.viscosity_Pa_s),
  viscosity_B_K: given(TRANSPORT_DOMAINS.viscosity_B_K),
};

export const TUBE_LAWS = {
  diameter_m: law(0.0016, { unit: 'm', min: 0.0001, max: 0.02, about: 'The bore of the tube.' }),
  wall_resistance_m2K_W: law(0.002, {
    unit: 'm²·K/W',
    min: 0,
    max: 1,
    about: 'The wall’s resistance to heat.',
    varies: 2,
  }),
  pressure_drop_max_Pa: law(2e6, { unit: 'Pa', min: 100, max: 1e8, about: 'The most that the pump can push against.' }),
};

export const laws = group({
  ...TUBE_LAWS,
  solvents: perSpecies(
    'How each substance that takes up volume conducts heat and flows',
    TRANSPORT_LAWS,
    ({ row, volume_L_mol }) => {
      const tabulated = SOLVENTS.find((solvent) => solvent === row);
      if (volume_L_mol === undefined) return undefined;
      return tabulated ? TRANSPORT[tabulated] : TYPICAL_ORGANIC;
    },
  ),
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
