// What version 0.4.0 of the authors' Python package accepts in a composition request.

/** One of the eight sets of components that it compiles, with the most that a task may then ask for. */
export interface PeerPattern {
  readonly kinds: readonly string[];
  readonly episode_mode: string;
  readonly termination: string;
  readonly operations: readonly string[];
  readonly instruments: readonly string[];
  readonly metrics: readonly string[];
}

export const PEER_PARAMETERS: Readonly<Partial<Record<string, readonly string[]>>> = {
  reaction: ['family', 'controls'],
  thermal: ['temperature_range_K', 'duration_range_s'],
  phase: ['phases'],
  separation: ['operations'],
  crystallization: ['temperature_range_K', 'seed_mass_range_g'],
  distillation: ['temperature_range_K', 'reflux_ratio_range', 'fraction_count'],
  continuous_flow: ['flow_rate_range_mL_min', 'residence_time_range_s', 'temperature_range_K'],
  electrochemistry: ['potential_range_V', 'current_range_mA', 'duration_range_s'],
  observation: ['instruments'],
};

const ALWAYS = ['add_solvent', 'add_reagent', 'terminate', 'measure'];
const BATCH = [...ALWAYS, 'add_catalyst', 'heat', 'wait', 'sample', 'quench'];
const USUAL_INSTRUMENTS = ['hplc', 'gc', 'uvvis', 'final_assay'];

export const PEER_PATTERNS: readonly PeerPattern[] = [
  {
    kinds: ['reaction', 'thermal', 'observation'],
    episode_mode: 'single_experiment',
    termination: 'final-assay-or-budget',
    operations: BATCH,
    instruments: USUAL_INSTRUMENTS,
    metrics: ['final_assay_score', 'trajectory_validity'],
  },
  {
    kinds: ['reaction', 'thermal', 'phase', 'separation', 'observation'],
    episode_mode: 'single_experiment',
    termination: 'final-assay-or-budget',
    operations: [
      ...BATCH,
      'add_phase',
      'add_extractant',
      'mix',
      'settle',
      'separate_phase',
      'wash',
      'dry',
      'concentrate',
      'transfer',
    ],
    instruments: USUAL_INSTRUMENTS,
    metrics: ['score', 'purity', 'recovery', 'process_mass_balance_error'],
  },
  {
    kinds: ['phase', 'separation', 'observation'],
    episode_mode: 'campaign',
    termination: 'budget',
    operations: [...ALWAYS, 'add_phase', 'add_extractant', 'mix', 'settle', 'separate_phase'],
    instruments: USUAL_INSTRUMENTS,
    metrics: ['phase_ratio', 'product_in_organic', 'product_in_aqueous'],
  },
  {
    kinds: ['reaction', 'thermal', 'crystallization', 'observation'],
    episode_mode: 'campaign',
    termination: 'budget-with-workflow-gated-final-assay',
    operations: [...BATCH, 'seed_crystals', 'cool_crystallize', 'filter_crystals'],
    instruments: ['hplc', 'final_assay'],
    metrics: [
      'crystal_yield',
      'score',
      'crystal_purity',
      'crystal_size',
      'crystal_csd_quality',
      'crystal_fines_fraction',
    ],
  },
  {
    kinds: ['reaction', 'thermal', 'distillation', 'observation'],
    episode_mode: 'campaign',
    termination: 'budget',
    operations: [...BATCH, 'evaporate', 'distill', 'collect_fraction'],
    instruments: USUAL_INSTRUMENTS,
    metrics: ['score', 'distillate_purity', 'distillate_recovery', 'solvent_loss'],
  },
  {
    kinds: ['reaction', 'thermal', 'continuous_flow', 'observation'],
    episode_mode: 'campaign',
    termination: 'budget',
    operations: [...ALWAYS, 'add_catalyst', 'set_flow_rate', 'run_flow'],
    instruments: USUAL_INSTRUMENTS,
    metrics: ['score', 'flow_conversion', 'yield', 'safety_risk'],
  },
  {
    kinds: ['reaction', 'electrochemistry', 'observation'],
    episode_mode: 'campaign',
    termination: 'budget-with-workflow-gated-final-assay',
    operations: [...ALWAYS, 'set_potential', 'electrolyze'],
    instruments: ['ph_meter', 'uvvis', 'final_assay'],
    metrics: [
      'selective_product_yield',
      'electrochemical_selectivity',
      'score',
      'faradaic_efficiency',
      'transport_efficiency',
      'ohmic_efficiency',
      'energy_efficiency',
      'pH_normalized',
      'precipitation_signal',
      'safety_risk',
    ],
  },
  {
    kinds: ['phase', 'observation'],
    episode_mode: 'campaign',
    termination: 'budget',
    operations: BATCH,
    instruments: ['ph_meter', 'uvvis', 'final_assay'],
    metrics: [
      'pH_normalized',
      'acid_dissociation_fraction',
      'precipitation_signal',
      'equilibrium_residual',
      'equilibrium_confidence',
    ],
  },
];
