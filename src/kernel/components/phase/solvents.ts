// Which substances make the layers, and how NRTL divides them.
import { isWater } from '../../model/ionization.ts';
import type { Nrtl } from '../../model/nrtl.ts';
import type { Species } from '../../model/substances.ts';
import { dot, ratio, sum } from '../../numerics/math.ts';
import { K_PREFIX, type PhaseLaws } from './laws.ts';
import { liquidSplit } from './split.ts';
import { TieLine } from './tie-line.ts';

/** Mole fractions are rounded to this, so that a sample or a reaction among solutes asks for no new split. */
const GRAIN = 1e-13;

/** The solvents for which a solute's laws give a K, by id. */
export function partitionsOf({ solutes }: PhaseLaws, id: string): Map<string, number> {
  const given = Object.entries((Object.hasOwn(solutes, id) && solutes[id]) || {});
  return new Map(given.flatMap(([key, K]) => (key.startsWith(K_PREFIX) && K ? [[key.slice(K_PREFIX.length), K]] : [])));
}

/** By species. A solvent is water, a liquid in which some K is given, or one that has NRTL pairs and no K of its own. */
export function solventsAmong(laws: PhaseLaws, species: readonly Species[], { b_K }: Nrtl): boolean[] {
  const partitions = species.map(({ id }) => partitionsOf(laws, id));
  return species.map((entry, i) => {
    if (entry.charge !== 0 || !entry.volume_L_mol) return false;
    if (isWater(entry) || partitions.some((known) => known.has(entry.id))) return true;
    return partitions[i].size === 0 && b_K[i].some((b, j) => b !== 0 || b_K[j][i] !== 0);
  });
}

/** The solvents of one world. It remembers its last split, which is costly. */
export class Solvents {
  /** By species: zero for a solute. */
  readonly volume_L_mol: readonly number[];
  private readonly water: readonly number[];
  private readonly tieLine: TieLine;
  private last: { z: readonly number[]; temperature_K: number; shares: readonly number[] | null } | undefined;

  constructor(
    readonly isSolvent: readonly boolean[],
    species: readonly Species[],
    private readonly nrtl: Nrtl,
  ) {
    this.volume_L_mol = species.map(({ volume_L_mol = 0 }, i) => (isSolvent[i] ? volume_L_mol : 0));
    this.tieLine = new TieLine(nrtl);
    this.water = species.map((entry) => Number(isWater(entry)));
  }

  /** The share of each solvent that is in the organic layer. `null`: they form one liquid. */
  split(mol: readonly number[], temperature_K: number): readonly number[] | null {
    const amounts = mol.map((n, i) => (this.isSolvent[i] && n > 0 ? n : 0));
    const total_mol = sum(amounts);
    const z = amounts.map((n) => Math.round(ratio(n, total_mol) / GRAIN) * GRAIN);
    if (z.filter((share) => share > 0).length < 2) return null;
    const { last } = this;
    if (last?.temperature_K === temperature_K && last.z.every((share, i) => share === z[i])) return last.shares;
    this.last = { z, temperature_K, shares: this.organicShares(z, temperature_K) };
    return this.last.shares;
  }

  /** The share of the volume of these solvents that lies in the organic layer. */
  organicVolumeShare(mol: readonly number[], shares: readonly number[]): number {
    const organic_mol = mol.map((n, i) => n * shares[i]);
    return ratio(dot(this.volume_L_mol, organic_mol), dot(this.volume_L_mol, mol));
  }

  /** Over half of the solvents' volume is water. */
  areAqueous(mol: readonly number[]): boolean {
    return this.organicVolumeShare(mol, this.water) > 0.5;
  }

  /** The aqueous layer is the richer in water or, with no water, the one of smaller molecules. */
  private organicShares(z: readonly number[], temperature_K: number): number[] | null {
    const phases = this.tieLine.phasesOf(z, temperature_K) ?? liquidSplit(this.nrtl, temperature_K, z).phases;
    if (phases.length < 2) return null;
    const [first, second] = phases;
    const excess = (weights: readonly number[]): number => dot(weights, first.x) - dot(weights, second.x);
    const { x, fraction } = (excess(this.water) || -excess(this.volume_L_mol)) < 0 ? first : second;
    return z.map((share, i) => Math.min(1, ratio(fraction * x[i], share)));
  }
}
