import type { ChoiceField } from '../../contract/action.ts';
import type { Volatility } from './vapour.ts';

export const ROLES = [
  'reactant',
  'co_reactant',
  'intermediate',
  'product',
  'byproduct',
  'degradation',
  'catalyst',
  'spectator',
] as const;

/** A world has one `reactant` (the limiting one) and one `product`. A `spectator` counts toward no purity. */
export type Role = (typeof ROLES)[number];

export interface Species {
  readonly id: string;
  readonly role: Role;
  readonly elements: Readonly<Record<string, number>>;
  readonly charge: number;
  readonly molarMass_kg_mol: number;
  /** Moles charged for each mole that `add_reagent` names. */
  readonly feedRatio: number;
  /** The default of the law that says how much of it the vessel starts with. */
  readonly initial_mol: number;
  /** The most moles of it that the reactions can make from a mole of the reactant. Absent: it counts mole for mole. */
  readonly perReactant?: number;
  /** One that lacks these adds no volume, adds no heat capacity, and does not evaporate. */
  readonly volume_L_mol?: number;
  readonly cp_J_molK?: number;
  readonly volatility?: Volatility;
  /** One for each proton that it can lose, and for each that it can gain, the first step first. */
  readonly pKa?: readonly number[];
  readonly pKaH?: readonly number[];
  /** Its row in the bundled table, by its own name or by `like`. */
  readonly row?: string;
}

export const SOLVENTS = ['water', 'ethanol', 'acetonitrile', 'toluene'] as const;
export const CATALYSTS = ['cat_a', 'cat_b', 'cat_c', 'cat_d'] as const;

/** World 1's inert liquids, which are no species: the solvents, and the brine that `add_phase` adds. */
export const LIQUIDS = [...SOLVENTS, 'brine'] as const;
export type Liquid = (typeof LIQUIDS)[number];

export interface LiquidProperties {
  readonly molarVolume_L_mol: number;
  readonly molarMass_kg_mol: number;
  readonly cp_J_molK: number;
}

/** Handbook values at 25 °C. The brine is counted in moles of its water. */
export const LIQUID_PROPERTIES: readonly LiquidProperties[] = [
  { molarVolume_L_mol: 0.01807, molarMass_kg_mol: 0.018015, cp_J_molK: 75.3 },
  { molarVolume_L_mol: 0.05868, molarMass_kg_mol: 0.046069, cp_J_molK: 112.3 },
  { molarVolume_L_mol: 0.05286, molarMass_kg_mol: 0.041053, cp_J_molK: 91.5 },
  { molarVolume_L_mol: 0.10685, molarMass_kg_mol: 0.092141, cp_J_molK: 157.3 },
  { molarVolume_L_mol: 0.0198, molarMass_kg_mol: 0.0235, cp_J_molK: 78.5 },
];

/** A field that names a material by index, digit string or loosely typed label. */
export function materialField(labels: readonly string[], synonyms: Record<string, string> = {}): ChoiceField {
  return { type: 'choice', choices: labels.map((label, index) => ({ index, label })), synonyms };
}

export function indexOfRole(species: readonly Species[], role: Role): number {
  return species.findIndex((entry) => entry.role === role);
}

/** The moles of the species that have one of these roles. */
export function molOfRoles(species: readonly Species[], mol: ArrayLike<number>, ...roles: Role[]): number {
  let total = 0;
  for (let i = 0; i < species.length; i++) if (roles.includes(species[i].role)) total += mol[i];
  return total;
}

/** What a product is not pure of: unreacted reagent as well as all that the reactions made beside it. */
export const CONTAMINANTS: readonly Role[] = ['reactant', 'co_reactant', 'intermediate', 'byproduct', 'degradation'];

/** The moles of product that the reactant among these amounts could give, by the stoichiometry. */
export function theoreticalProduct(species: readonly Species[], mol: ArrayLike<number>): number {
  const perReactant = species[indexOfRole(species, 'product')]?.perReactant ?? 1;
  return perReactant * (mol[indexOfRole(species, 'reactant')] ?? 0);
}
