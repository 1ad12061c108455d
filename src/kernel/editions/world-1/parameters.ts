import { fields, type Group } from '../layout.ts';

/** The public parameters of each kind, with their defaults. */
export const PARAMETERS: Group = {
  vessel: {},
  reaction: fields('family', 'controls'),
  thermal: {
    ...fields('temperature_range_K', 'duration_range_s'),
    pressure_rating_Pa: 6e6,
    temperature_rating_K: 523.15,
  },
  continuous_flow: fields('flow_rate_range_mL_min', 'residence_time_range_s', 'temperature_range_K'),
  electrochemistry: fields('potential_range_V', 'current_range_mA', 'duration_range_s'),
  phase: fields('phases'),
  separation: fields('operations'),
  crystallization: fields('temperature_range_K', 'seed_mass_range_g'),
  distillation: fields('temperature_range_K', 'reflux_ratio_range', 'fraction_count'),
  observation: fields('instruments', 'channels'),
};
