// What is in the vessel over a run, with the solvents told from what they would dwarf.
import type { Species } from '../kernel/model/substances.ts';
import { inDisplayOrder } from './bench-inspect.ts';

export interface Contents {
  /** By species, solids included. */
  readonly mol: readonly number[];
  /** Null where the step is too far back to have been looked into. */
  readonly solid_mol: readonly number[] | null;
}

export interface AmountSeries {
  readonly name: string;
  /** It makes up so much of the liquid that the others would lie flat beside it. */
  readonly isSolvent: boolean;
  readonly mmol: number[];
  /** These two are empty in a world whose species take no volume. A null is a gap. */
  readonly solid_mmol: (number | null)[];
  readonly mol_L: (number | null)[];
}

/** A liquid with this share of the volume is part of the medium. */
const BULK_SHARE = 0.1;
const DWARFS = 3;
const LEAST_L = 1e-6;

function volumeOf(species: readonly Species[], mol: readonly number[]): number {
  return species.reduce((total, { volume_L_mol = 0 }, i) => total + volume_L_mol * mol[i], 0);
}

/** By species: does it take a large share of the volume of these amounts? */
export function inBulk(species: readonly Species[], mol: readonly number[]): boolean[] {
  const volume_L = volumeOf(species, mol);
  return species.map(({ volume_L_mol = 0 }, i) => volume_L_mol * mol[i] > BULK_SHARE * volume_L);
}

function solventsOf(species: readonly Species[], points: readonly Contents[]): boolean[] {
  const peaks = species.map((_, i) => points.reduce((most, { mol }) => Math.max(most, mol[i]), 0));
  const bulk = inBulk(species, peaks).map((is, i) => is && !['reactant', 'product'].includes(species[i].role));
  const rest = Math.max(0, ...peaks.filter((_, i) => !bulk[i]));
  return peaks.map((peak, i) => bulk[i] && rest > 0 && peak > DWARFS * rest);
}

export function amountSeries(species: readonly Species[], points: readonly Contents[]): AmountSeries[] {
  const solvents = solventsOf(species, points);
  const detailed = species.some(({ volume_L_mol }) => volume_L_mol) ? points : [];
  const concentrations = detailed.map(({ mol, solid_mol }) => {
    const liquid = solid_mol?.map((solid, i) => Math.max(0, mol[i] - solid));
    const volume_L = liquid ? volumeOf(species, liquid) : 0;
    return volume_L > LEAST_L ? liquid?.map((n) => n / volume_L) : undefined;
  });
  return inDisplayOrder(species).map((entry) => {
    const i = species.indexOf(entry);
    return {
      name: entry.id,
      isSolvent: solvents[i],
      mmol: points.map(({ mol }) => 1000 * mol[i]),
      solid_mmol: detailed.map(({ solid_mol }) => solid_mol && 1000 * solid_mol[i]),
      mol_L: concentrations.map((mol_L) => mol_L?.[i] ?? null),
    };
  });
}
