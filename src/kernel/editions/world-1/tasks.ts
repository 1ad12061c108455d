// What an omitted task field means. The figures are those of the Python package's reference tasks.
import { isWired } from '../../model/context.ts';
import type { ComponentKind, TaskDefaults } from '../../model/kind.ts';
import type { Defaults } from '../edition.ts';

export const DEFAULTS: Defaults = {
  split: 'public-dev',
  difficulty: 'standard',
  objective: 'balanced',
  safety_limit: 0.65,
  budget: 18,
  episode_mode: 'single_experiment',
  metrics: ['score'],
  threshold: 0.55,
  seeds: [0],
};

function campaign(budget: number, threshold: number, metrics: readonly string[]): TaskDefaults {
  return { budget, episode_mode: 'campaign', metrics, threshold, seeds: [0, 1, 2, 3, 4] };
}

const BATCH: TaskDefaults = { ...DEFAULTS, metrics: ['final_assay_score', 'trajectory_validity'], difficulty: 'smoke' };

const EQUILIBRIUM = campaign(24, 0.28, [
  'pH_normalized',
  'acid_dissociation_fraction',
  'precipitation_signal',
  'equilibrium_residual',
  'equilibrium_confidence',
]);

export const PARTITION = campaign(48, 0.58, ['phase_ratio', 'product_in_organic', 'product_in_aqueous']);

const PURIFICATION: TaskDefaults = {
  ...campaign(90, 0.7, ['score', 'purity', 'recovery', 'process_mass_balance_error']),
  episode_mode: 'single_experiment',
};

const CELL = campaign(48, 0.58, [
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
]);

const CRYSTALS = campaign(72, 0.55, [
  'crystal_yield',
  'score',
  'crystal_purity',
  'crystal_size',
  'crystal_csd_quality',
  'crystal_fines_fraction',
]);

export const TASK_DEFAULTS: Readonly<Record<string, ComponentKind['taskDefaults']>> = {
  reaction: () => BATCH,
  continuous_flow: () => campaign(60, 0.18, ['score', 'flow_conversion', 'yield', 'safety_risk']),
  electrochemistry: () => ({ ...CELL, gated: true }),
  phase: (placement) => (isWired(placement, 'material') ? undefined : EQUILIBRIUM),
  separation: ({ links }) => (links.upstream.includes('reaction') ? PURIFICATION : PARTITION),
  crystallization: () => ({ ...CRYSTALS, gated: true }),
  distillation: () => campaign(72, 0.29, ['score', 'distillate_purity', 'distillate_recovery', 'solvent_loss']),
};
