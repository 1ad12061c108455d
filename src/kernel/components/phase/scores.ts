import type { ScoreFamily } from '../../model/channel.ts';

export const LAYER_SCORES: readonly ScoreFamily[] = [
  {
    family: 'purification',
    rank: 6,
    chosenBy: ['purity', 'recovery', 'process_mass_balance_error'],
    weights: { reaction_score: 0.35, purity: 0.35, recovery: 0.25, process_mass_balance_error: -0.1 },
  },
  {
    family: 'partition',
    rank: 7,
    chosenBy: ['phase_ratio', 'product_in_organic', 'product_in_aqueous'],
    weights: { product_in_organic: 0.85, product_in_aqueous: -0.1, phase_ratio: -0.1 },
  },
];
