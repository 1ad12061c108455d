import { dot, ratio } from '../numerics/math.ts';
import { CONTAMINANTS, LIQUID_PROPERTIES, LIQUIDS, molOfRoles, type Species } from './substances.ts';

/** Some material, in moles. */
export interface Stream {
  /** By the world's species. */
  readonly mol: readonly number[];
  /** By `LIQUIDS`. All zero in a world whose solvents are species. */
  readonly liquid_mol: readonly number[];
}

/** The engine keeps whole numbers in another kind of array, and code that meets both kinds is compiled again and again. */
function zeros(count: number): number[] {
  return new Array(count).fill(0.5).fill(0);
}

const NO_LIQUIDS: readonly number[] = zeros(LIQUIDS.length);

export function emptyStream(speciesCount: number): Stream {
  return { mol: zeros(speciesCount), liquid_mol: NO_LIQUIDS };
}

export function liquidStream(speciesCount: number, liquid: number, volume_L: number): Stream {
  const liquid_mol = zeros(LIQUIDS.length);
  liquid_mol[liquid] = volume_L / LIQUID_PROPERTIES[liquid].molarVolume_L_mol;
  return { mol: zeros(speciesCount), liquid_mol };
}

export function soluteStream(mol: readonly number[]): Stream {
  return { mol, liquid_mol: NO_LIQUIDS };
}

/** a + sign·b. Streams are added in every gate, and a loop costs a fraction of a `map`. */
function combined(a: readonly number[], b: readonly number[], sign: 1 | -1): number[] {
  const result = a.slice();
  for (let i = 0; i < result.length; i++) result[i] += sign * b[i];
  return result;
}

function times(amounts: readonly number[], factor: number): number[] {
  const result = amounts.slice();
  for (let i = 0; i < result.length; i++) result[i] *= factor;
  return result;
}

export function plus(a: Stream, b: Stream): Stream {
  return { mol: combined(a.mol, b.mol, 1), liquid_mol: combined(a.liquid_mol, b.liquid_mol, 1) };
}

export function minus(a: Stream, b: Stream): Stream {
  return { mol: combined(a.mol, b.mol, -1), liquid_mol: combined(a.liquid_mol, b.liquid_mol, -1) };
}

export function scaled(stream: Stream, factor: number): Stream {
  return { mol: times(stream.mol, factor), liquid_mol: times(stream.liquid_mol, factor) };
}

const MOLAR_VOLUMES_L = LIQUID_PROPERTIES.map(({ molarVolume_L_mol }) => molarVolume_L_mol);
const HEAT_CAPACITIES_J_K = LIQUID_PROPERTIES.map(({ cp_J_molK }) => cp_J_molK);

export function solventVolume(stream: Stream): number {
  return dot(stream.liquid_mol, MOLAR_VOLUMES_L);
}

export function solventHeatCapacity(stream: Stream): number {
  return dot(stream.liquid_mol, HEAT_CAPACITIES_J_K);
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
