/** The one kind that has an editor of its own, and the laws that this editor takes over from the generated form. */
export const MECHANISM_KIND = 'reaction';
export const MECHANISM_TABLES = ['species', 'reactions'] as const;
export const MECHANISM_PATH = ['laws', MECHANISM_KIND] as const;
export const SUBSTANCES_PATH = ['laws', 'substances'] as const;
/** The laws that act only through `add_solvent` and `add_catalyst`. */
export const OF_PAPERS_SHELF = [
  'solvent_factors',
  'catalyst_factors',
  'solvent_assignment',
  'catalyst_assignment',
  'catalyst_half_effect_mol_L',
];
