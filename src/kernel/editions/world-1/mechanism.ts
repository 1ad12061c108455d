import { isObject } from '../../../contract/json.ts';

/** A catalysed isomerization that competes with a side reaction, a coupling and the decay of its product. */
export const DEFAULT_MECHANISM = {
  species: {
    A: { formula: 'C8H8O2', role: 'reactant' },
    B: { formula: 'C8H8O2', role: 'byproduct' },
    Cat: { formula: 'Pd', role: 'catalyst' },
    CatSpent: { formula: 'Pd', role: 'spectator' },
    D: { formula: 'C8H8O2', role: 'degradation' },
    E: { formula: 'C16H16O4', role: 'byproduct' },
    P: { formula: 'C8H8O2', role: 'product' },
  },
  reactions: {
    target: {
      equation: 'A => P',
      A: 5e7,
      Ea_J_mol: 80_000,
      dH_J_mol: -48_000,
      solvent_factors: { water: 0.75, ethanol: 1, acetonitrile: 1.3, toluene: 0.6 },
      catalyst_factors: { cat_a: 9, cat_b: 18, cat_c: 13, cat_d: 6 },
    },
    side: {
      equation: 'A => B',
      A: 3.5e8,
      Ea_J_mol: 90_000,
      dH_J_mol: -30_000,
      solvent_factors: { water: 1.6, ethanol: 1, acetonitrile: 0.8, toluene: 0.7 },
      catalyst_factors: { cat_a: 2, cat_b: 2.5, cat_c: 5, cat_d: 1.2 },
    },
    degradation: {
      equation: 'P => D',
      A: 3.5e9,
      Ea_J_mol: 100_000,
      dH_J_mol: -12_000,
      solvent_factors: { water: 1.8, ethanol: 1, acetonitrile: 0.9, toluene: 0.5 },
    },
    coupling: {
      equation: 'A + P => E',
      A: 6e4,
      Ea_J_mol: 60_000,
      dH_J_mol: -35_000,
      solvent_factors: { water: 0.7, ethanol: 1, acetonitrile: 1.1, toluene: 1.8 },
    },
    catalyst_decay: {
      equation: 'Cat => CatSpent',
      A: 1.5e8,
      Ea_J_mol: 85_000,
      catalyst_factors: { cat_a: 0.6, cat_b: 1.2, cat_c: 1, cat_d: 0.3 },
    },
  },
} as const;

/** `changes` laid over `base`. A form replaces what stood there, and `null` removes it. */
function overlay(base: unknown, changes: unknown): unknown {
  if (!isObject(base) || !isObject(changes) || 'form' in changes) return changes;
  const kept = new Map(Object.entries(base));
  const added = Object.entries(changes).map(([key, value]): [string, unknown] => [key, overlay(kept.get(key), value)]);
  const merged = new Map([...kept, ...added]);
  return Object.fromEntries([...merged].filter(([key, value]) => value !== null || !kept.has(key)));
}

/** Reaction laws that name no species of their own override the default mechanism. */
export function overDefaultMechanism(given: unknown): unknown {
  return isObject(given) && !('species' in given) ? overlay(DEFAULT_MECHANISM, given) : given;
}
