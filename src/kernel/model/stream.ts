import { ratio } from '../numerics/math.ts';
import { CONTAMINANTS, LIQUID_PROPERTIES, LIQUIDS, molOfRoles, type Species } from './substances.ts';

/** Some material, in moles. */
export interface Stream {
  /** By the world's species. */
  readonly mol: readonly number[];
  /** By `LIQUIDS`. All zero in a world whose solvents are species. */
  readonly liquid_mol: readonly number[];
}

export function emptyStream(speciesCount: number): Stream {
  return { mol: new Array(speciesCount).fill(0), liquid_mol: LIQUIDS.map(() => 0) };
}

export function liquidStream(speciesCount: number, liquid: number, volume_L: number): Stream {
  const liquid_mol = LIQUID_PROPERTIES.map((row, i) => (i === liquid ? volume_L / row.molarVolume_L_mol : 0));
  return { mol: emptyStream(speciesCount).mol, liquid_mol };
}

export function soluteStream(mol: readonly number[]): Stream {
  return { mol, liquid_mol: LIQUIDS.map(() => 0) };
}

export function plus(a: Stream, b: Stream): Stream {
  return { mol: a.mol.map((n, i) => n + b.mol[i]), liquid_mol: a.liquid_mol.map((n, i) => n + b.liquid_mol[i]) };
}

export function minus(a: Stream, b: Stream): Stream {
  return { mol: a.mol.map((n, i) => n - b.mol[i]), liquid_mol: a.liquid_mol.map((n, i) => n - b.liquid_mol[i]) };
}

export function scaled(stream: Stream, factor: number): Stream {
  return { mol: stream.mol.map((n) => n * factor), liquid_mol: stream.liquid_mol.map((n) => n * factor) };
}

export function solventVolume(stream: Stream): number {
  return stream.liquid_mol.reduce((total, n, i) => total + n * LIQUID_PROPERTIES[i].molarVolume_L_mol, 0);
}

export function solventHeatCapacity(stream: Stream): number {
  return stream.liquid_mol.reduce((total, n, i) => total + n * LIQUID_PROPERTIES[i].cp_J_molK, 0);
}

/** The product's share of the solutes in a stream. */
export function purityOf(species: readonly Species[], stream: Stream): number {
  const product = molOfRoles(species, stream.mol, 'product');
  return ratio(product, product + molOfRoles(species, stream.mol, ...CONTAMINANTS));
}

/** So many moles of one species. */
export function pureStream(speciesCount: number, index: number, mol: number): Stream {
  return soluteStream(Array.from({ length: speciesCount }, (_, i) => (i === index ? mol : 0)));
}
