// What a species does with protons.
import type { Species } from './substances.ts';

export const PKW = 14;

export interface Acid {
  readonly total_mol_L: number;
  /** Of the fully protonated form. */
  readonly charge: number;
  readonly pKa: readonly number[];
}

/** The metals whose hydroxides ionize fully, with their charges. */
const ALKALIS: Readonly<Record<string, number>> = { Li: 1, Na: 1, K: 1, Rb: 1, Cs: 1, Ca: 2, Sr: 2, Ba: 2 };

/** The pKa of the common strong acids, by composition. */
export const STRONG_ACIDS: Readonly<Record<string, number[] | undefined>> = {
  Cl1H1: [-7],
  Br1H1: [-9],
  H1N1O3: [-1.4],
  Cl1H1O4: [-10],
  H2O4S1: [-3, 1.99],
};

export function isWater({ elements: { H, O, ...others }, charge, row }: Species): boolean {
  return row === 'water' || (!row && H === 2 && O === 1 && charge === 0 && Object.keys(others).length === 0);
}

export function isAlkaliMetal(element: string): boolean {
  return Object.hasOwn(ALKALIS, element);
}

/** A neutral species' elements in alphabetical order, each with its count. Empty for an ion. */
export function compositionOf({ elements, charge }: Species): string {
  const counts = Object.keys(elements)
    .sort()
    .map((element) => element + elements[element]);
  return charge === 0 ? counts.join('') : '';
}

/**
 * The OH⁻ that a mole of it stands for, negative for H⁺, if its formula and charge alone say so: water, its own ions
 * under any id, and an alkali written whole, such as NaOH.
 */
export function strongBaseIn({ elements, charge }: Species): number | undefined {
  const { H = 0, O = 0, ...others } = elements;
  const metals = Object.keys(others);
  if (metals.length === 0) return O <= 1 && H === 2 * O + charge ? -charge : undefined;
  const isAlkali = metals.length === 1 && charge === 0 && H === O && O === ALKALIS[metals[0]] * others[metals[0]];
  return isAlkali ? O : undefined;
}

/**
 * A species from its most protonated form down, with charges counted from the form in which it is written.
 * The solvent shifts the steps that part charges, and not those in which a cation hands its proton on.
 */
export function acidOf(species: Species, total_mol_L: number, monoprotic: number | undefined, shift: number): Acid {
  const { pKa = [], pKaH = [] } = monoprotic === undefined ? species : { pKa: [monoprotic] };
  const steps = [...[...pKaH].reverse(), ...pKa];
  const topCharge = species.charge + pKaH.length;
  return { total_mol_L, charge: pKaH.length, pKa: steps.map((pK, lost) => (topCharge > lost ? pK : pK + shift)) };
}
