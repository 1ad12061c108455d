// World 1's substances are anonymous: a species takes its properties from its role, and its place among those of it.
import { isWired, type Stage } from '../../model/context.ts';
import type { SpeciesRow } from '../../model/schema.ts';
import type { Role, Species } from '../../model/substances.ts';

/** Stands in for the catalyst of a mechanism that has none, so that `add_catalyst` is accounted for. */
export function withCatalyst(species: readonly Species[]): readonly Species[] {
  if (species.some(({ role }) => role === 'catalyst')) return species;
  let id = 'catalyst';
  while (species.some((entry) => entry.id === id)) id += '_';
  const inert = { id, elements: { Pt: 1 }, charge: 0, molarMass_kg_mol: 0.195, feedRatio: 0, initial_mol: 0 };
  return [...species, { ...inert, role: 'catalyst' }];
}

/** Three isomers of C7H6O2, for a phase stage that has no reaction to name its species. */
export function isomers(startsCharged: boolean): Species[] {
  const isomer = { elements: { C: 7, H: 6, O: 2 }, charge: 0, molarMass_kg_mol: 0.12212 };
  return [
    { ...isomer, id: 'A', role: 'reactant', feedRatio: 1, initial_mol: 0 },
    { ...isomer, id: 'P', role: 'product', feedRatio: 0, initial_mol: startsCharged ? 0.01 : 0 },
    { ...isomer, id: 'B', role: 'byproduct', feedRatio: 0, initial_mol: startsCharged ? 0.0025 : 0 },
  ];
}

export function unfedSpecies(phase: Stage): Species[] | undefined {
  return isWired(phase, 'material') ? undefined : isomers(phase.links.feeds.includes('separation'));
}

/** The product boils just below the common solvents, and the first byproduct close enough to need reflux. */
const BOILING_POINTS_K: Partial<Record<Role, number>> = {
  product: 343,
  byproduct: 364,
  reactant: 376,
  co_reactant: 385,
  intermediate: 400,
  degradation: 440,
};
const TROUTON_J_MOL_K = 92;

const volatility: SpeciesRow<object> = ({ role, charge }, place) => {
  const first_K = BOILING_POINTS_K[role];
  if (first_K === undefined || charge !== 0) return undefined;
  const boiling_point_K = first_K + 90 * Math.min(place, 2);
  return { boiling_point_K, dHvap_J_mol: TROUTON_J_MOL_K * boiling_point_K };
};

/** In ethanol, acetonitrile and toluene. The product is the least polar solute, and toluene tells them apart best. */
const PARTITION_BY_ROLE: Readonly<Record<Role, readonly number[]>> = {
  reactant: [0.7, 0.6, 0.4],
  co_reactant: [0.5, 0.4, 0.2],
  intermediate: [0.9, 0.9, 0.8],
  product: [1.8, 2.3, 6],
  byproduct: [0.45, 0.35, 0.15],
  degradation: [0.35, 0.25, 0.1],
  catalyst: [0.2, 0.15, 0.05],
  spectator: [0.2, 0.15, 0.05],
};

export const partition: SpeciesRow<object> = ({ role }, place) => {
  const [K_ethanol, K_acetonitrile, K_toluene] = PARTITION_BY_ROLE[role].map((K) => K * (1 + place));
  return { K_ethanol, K_acetonitrile, K_toluene, dH_transfer_J_mol: role === 'product' ? -3000 : 2000 };
};

interface Fingerprint {
  readonly pKa: number;
  readonly log_kw: number;
  readonly k_ref: number;
  readonly centre_nm: number;
  /** How strongly detectors respond, relative to the reactant. */
  readonly strength: number;
}

/** Catalysts and spectators have none: they stay on the guard column and take no part in the pH. */
const FINGERPRINTS: Partial<Record<Role, Fingerprint>> = {
  reactant: { pKa: 2.1, log_kw: 1.6, k_ref: 3.2, centre_nm: 250, strength: 1 },
  co_reactant: { pKa: 12, log_kw: 1.1, k_ref: 0.5, centre_nm: 215, strength: 0.4 },
  intermediate: { pKa: 12, log_kw: 1.85, k_ref: 2.4, centre_nm: 285, strength: 0.9 },
  product: { pKa: 10, log_kw: 2.1, k_ref: 1.6, centre_nm: 325, strength: 1.3 },
  byproduct: { pKa: 11, log_kw: 2.25, k_ref: 4.2, centre_nm: 395, strength: 0.8 },
  degradation: { pKa: 6, log_kw: 0.8, k_ref: 6.5, centre_nm: 480, strength: 0.6 },
};

/** `shift` runs from 0 toward 1 over the species of one role, which spreads their peaks. */
function detected(row: (fingerprint: Fingerprint, shift: number) => object): SpeciesRow<object> {
  return ({ role }, place) => {
    const fingerprint = FINGERPRINTS[role];
    return fingerprint && row(fingerprint, place / (place + 3));
  };
}

export const SPECIES_ROWS: Readonly<Record<string, SpeciesRow<object>>> = {
  'vessel.initial_charge': ({ initial_mol }) => ({ mol: initial_mol }),
  'phase.solutes': partition,
  'distillation.volatility': volatility,
  'observation.acidity': detected(({ pKa }) => ({ pKa })),
  'observation.hplc_peaks': detected(({ log_kw, strength }, shift) => ({
    log_kw: log_kw + 0.5 * shift,
    response: 1000 * strength,
  })),
  'observation.gc_peaks': detected(({ k_ref, strength }, shift) => ({
    k_ref: k_ref * (1 + shift),
    response: 600 * strength,
  })),
  'observation.uvvis_bands': detected(({ centre_nm, strength }, shift) => ({
    centre_nm: centre_nm + 40 * shift,
    epsilon: 6000 * strength,
  })),
};
