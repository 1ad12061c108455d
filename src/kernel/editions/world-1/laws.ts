// The laws of world 1 with their defaults. An identity covers these and no others. The kinds declare their meaning.
import { valueAt } from '../../../contract/json.ts';
import { AS_IS, each, fields, type Group, type Layout } from '../layout.ts';

function table(columns: readonly string[], rows: Readonly<Record<string, readonly number[]>>): Group {
  const rowOf = (values: readonly number[]): Group => Object.fromEntries(columns.map((name, i) => [name, values[i]]));
  return Object.fromEntries(Object.entries(rows).map(([label, values]) => [label, rowOf(values)]));
}

/** The fields of whichever form is written. */
function byForm(forms: Readonly<Record<string, Group>>, omitted: Layout = AS_IS): Layout {
  return (given) => {
    if (given === undefined) return omitted;
    const form = valueAt(given, ['form']);
    return typeof form === 'string' && Object.hasOwn(forms, form) ? { form: AS_IS, ...forms[form] } : AS_IS;
  };
}

const UNPERMUTED = [0, 1, 2, 3];
const COLLIDERS = { efficiencies: AS_IS, default_efficiency: 1 };
const FALLOFF = { ...COLLIDERS, ...fields('low_A', 'low_b', 'low_Ea_J_mol') };

const RATE_LAWS = {
  mass_action: {},
  catalytic: { catalyst: AS_IS, reference_mol_L: 0.005, order: 1 },
  michaelis_menten: { substrate: AS_IS, Km_mol_L: 0.2 },
  langmuir_hinshelwood: { adsorption_L_mol: AS_IS, power: 1 },
  third_body: COLLIDERS,
  lindemann: FALLOFF,
  troe: { ...FALLOFF, a: 0.6, T3_K: 100, T1_K: 2000, T2_K: AS_IS },
  none: {},
};

const REACTION: Group = {
  ...fields('equation', 'A'),
  b: 0,
  Ea_J_mol: 0,
  dH_J_mol: 0,
  orders: AS_IS,
  rate_law: byForm(RATE_LAWS, { form: 'mass_action' }),
  reverse: byForm({
    van_t_hoff: { K_ref: 10, T_ref_K: 298.15 },
    constant_K: { K: 10 },
    arrhenius: { A: 1e-4, b: 0, Ea_J_mol: 0 },
  }),
  reverse_orders: AS_IS,
  solvent_factors: { water: 1, ethanol: 1, acetonitrile: 1, toluene: 1 },
  catalyst_factors: { cat_a: 1, cat_b: 1, cat_c: 1, cat_d: 1 },
};

/** By section. The rows of the per-species tables take their other defaults from `species.ts`. */
export const LAWS: Group = {
  instance: { spread: 0.05, noise_key: '' },
  vessel: {
    wall_heat_capacity_J_K: 30,
    solvents: table(['antoine_A', 'antoine_B', 'antoine_C', 'dHvap_J_mol'], {
      water: [10.11564, 1687.537, -42.98, 40_650],
      ethanol: [10.33675, 1648.22, -42.232, 38_560],
      acetonitrile: [9.27873, 1355.374, -37.853, 29_750],
      toluene: [9.05043, 1327.62, -55.525, 33_180],
    }),
    initial_charge: each(fields('mol')),
  },
  reaction: {
    species: each({ ...fields('formula', 'role'), charge: 0, feed_ratio: AS_IS }),
    reactions: each(REACTION),
    solvent_assignment: UNPERMUTED,
    catalyst_assignment: UNPERMUTED,
    catalyst_half_effect_mol_L: 0.004,
    stirring: { unstirred_share: 0.6, scale_rpm: 350 },
  },
  thermal: { UA_W_K: 2.5, UA_loss_W_K: 0.015, jacket_tau_s: 25, stirring_exponent: 0.3 },
  continuous_flow: {
    diameter_m: 0.0016,
    wall_resistance_m2K_W: 0.002,
    pressure_drop_max_Pa: 2e6,
    solvents: table(['conductivity_W_mK', 'viscosity_Pa_s', 'viscosity_B_K'], {
      water: [0.607, 0.00089, 1700],
      ethanol: [0.167, 0.00107, 1690],
      acetonitrile: [0.188, 0.00034, 880],
      toluene: [0.131, 0.00056, 1050],
    }),
  },
  electrochemistry: {
    electrons: 2,
    area_m2: 0.0005,
    counter_V: 0.8,
    target: { E0_V: 0.1, k0_m_s: 1.8e-8, alpha: 0.25 },
    side: { E0_V: -0.05, k0_m_s: 9e-9, alpha: 0.33 },
    background: { current_A: 0.0004, E_V: -0.1, alpha: 0.4 },
    electrolytes: table(
      ['Rs_ohm', 'km_m_s', 'Cdl_F', 'background_factor', 'acid_mol_L', 'pKa', 'base_mol_L', 'salt_mol_L', 'Ksp'],
      {
        low_support_acetate: [24, 5e-6, 1e-4, 0.5, 0.02, 4.76, 0.01, 0.001, 1e-5],
        high_support_acetate: [4.5, 7e-6, 2.5e-4, 0.6, 0.4, 4.76, 0.2, 0.005, 1e-5],
        acidic_high_transport: [2, 1.2e-5, 2e-4, 3, 0.2, 1.99, 0.05, 0.002, 1e-5],
        precipitation_prone: [9, 2.5e-6, 4e-4, 1, 0.1, 7.2, 0.08, 0.05, 1e-5],
      },
    ),
    electrolyte_assignment: UNPERMUTED,
    solvents: table(['resistance_factor', 'transport_factor', 'rate_factor', 'background_factor'], {
      water: [0.7, 0.6, 0.8, 12],
      ethanol: [2, 0.5, 0.7, 3],
      acetonitrile: [1, 1, 1, 1],
      toluene: [15, 0.7, 0.3, 0.4],
    }),
  },
  phase: {
    partition_exponent: 1,
    solutes: each(fields('K_ethanol', 'K_acetonitrile', 'K_toluene', 'dH_transfer_J_mol')),
    nrtl: table(['b12_K', 'b21_K', 'alpha'], {
      water_ethanol: [625, -29, 0.29],
      water_acetonitrile: [430, 215, 0.3],
      water_toluene: [2090, 1250, 0.2],
      ethanol_acetonitrile: [135, 150, 0.3],
      ethanol_toluene: [220, 415, 0.4],
      acetonitrile_toluene: [270, 150, 0.3],
      brine_ethanol: [960, 290, 0.2],
      brine_acetonitrile: [920, 500, 0.2],
      brine_toluene: [2380, 1340, 0.2],
    }),
  },
  separation: {
    mix_rate_per_s: 0.015,
    droplet_m: 3e-5,
    entrained_fraction: 0.35,
    viscosity_Pa_s: 0.001,
    cross_section_m2: 0.0012,
    drying: { efficiency: 0.95, capacity_L: 0.003, holdup: 0.01 },
    sweep_L_s: 0.05,
  },
  crystallization: {
    solubility_mol_L: { water: 0.04, ethanol: 0.2, acetonitrile: 0.13, toluene: 0.16, brine: 0.02 },
    dH_solution_J_mol: 24_000,
    growth_m_s: 1.2e-7,
    growth_order: 1,
    primary_per_L_s: 20_000,
    primary_order: 4,
    secondary_per_mol_s: 100_000,
    secondary_order: 2,
    seed_size_m: 5e-5,
    nucleus_size_m: 1e-6,
    crystal_density_kg_m3: 1300,
    shape_factor: 0.5236,
    occlusion_k0: 0.02,
    occlusion_velocity_m_s: 4e-8,
    liquor_retained: 0.03,
  },
  distillation: {
    volatility: each(fields('boiling_point_K', 'dHvap_J_mol')),
    column_stages: 4,
    UA_W_K: 1.2,
    duty_max_W: 25,
    heel_fraction: 0.05,
    evaporation: { k_m_s: 0.006, area_m2: 0.001 },
  },
  observation: {
    noise_scale: { hplc: 1, gc: 1, uvvis: 1, ph_meter: 1, final_assay: 1 },
    acidity: each(fields('pKa')),
    pKa_shift: { water: 0, ethanol: 1.6, acetonitrile: 2.8, toluene: 4.5 },
    medium: { alkalinity_mol_L: 0, cation_mol_L: 0.01, Ksp: 3e-4 },
    hplc: { dead_time_s: 60, plates: 6000, least_area: 0.5, organic_fraction: 0.5 },
    hplc_peaks: each({ log_kw: AS_IS, S: 3, response: AS_IS }),
    gc: { dead_time_s: 45, plates: 20_000, least_area: 0.5, oven_K: 383.15 },
    gc_peaks: each({ k_ref: AS_IS, dH_J_mol: 35_000, response: AS_IS }),
    uvvis: { dilution: 5000, stray_light: 0.001, least_absorbance: 0.003 },
    uvvis_bands: each({ centre_nm: AS_IS, sigma_nm: 14, epsilon: AS_IS }),
  },
};
