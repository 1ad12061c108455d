// How a liquid divides at equilibrium: its solvents by NRTL, and its solutes by their partition coefficients.

import type { Context, Instance } from '../../model/context.ts';
import { strongBaseIn } from '../../model/ionization.ts';
import type { Splitting } from '../../model/layers/layer.ts';
import type { Species } from '../../model/substances.ts';
import { AMBIENT_K } from '../../model/vessel.ts';
import { dot, exp, GAS_CONSTANT_J_MOL_K, ln, sum } from '../../numerics/math.ts';
import { Ions } from './ions.ts';
import type { PhaseLaws } from './laws.ts';
import { partitionsOf, Solvents, solventsAmong } from './solvents.ts';

/** Solutes take volume in the layer that they go to, so the volumes are found by substitution. */
const CONVERGED = 1e-11;
const MOST_SUBSTITUTIONS = 100;
/** Keeps odds finite. */
const LEAST_SHARE = 1e-15;

/** Without a K, an ion or an alkali stays in the aqueous layer. */
export function staysAqueous(species: Species): boolean {
  return species.charge !== 0 || Boolean(strongBaseIn(species));
}

interface Solute {
  /** Its ln K in each solvent for which it has one, by that solvent's index. */
  readonly known: readonly (readonly [solvent: number, lnK: number])[];
  readonly otherwise: number;
  readonly dH_transfer_J_mol: number;
}

function soluteOf(laws: PhaseLaws, entry: Species, species: readonly Species[]): Solute {
  const partitions = partitionsOf(laws, entry.id);
  return {
    known: species.flatMap(({ id }, i) => (partitions.has(id) ? [[i, ln(partitions.get(id) as number)] as const] : [])),
    otherwise: staysAqueous(entry) ? 0 : 1,
    dH_transfer_J_mol: laws.solutes[entry.id]?.dH_transfer_J_mol ?? 0,
  };
}

export class Equilibrium implements Splitting {
  readonly solvents: Solvents;
  readonly ions: Ions;
  private readonly solutes: readonly Solute[];
  private readonly volume_L_mol: readonly number[];
  private last: { mol: readonly number[]; temperature_K: number; shares: readonly number[] | null } | undefined;

  constructor(
    private readonly laws: PhaseLaws,
    { species, nrtl }: Pick<Instance, 'species' | 'nrtl'>,
  ) {
    this.solvents = new Solvents(solventsAmong(laws, species, nrtl), species, nrtl);
    this.ions = new Ions(species);
    this.solutes = species.map((entry) => soluteOf(laws, entry, species));
    this.volume_L_mol = species.map(({ volume_L_mol = 0 }) => volume_L_mol);
  }

  /** Each species' share in the organic layer. `null`: there is one liquid. */
  shares(mol: readonly number[], temperature_K: number): readonly number[] | null {
    if (this.last?.mol !== mol || this.last.temperature_K !== temperature_K) {
      const split = this.solvents.split(mol, temperature_K);
      const present_mol = mol.map((n) => Math.max(0, n));
      this.last = { mol, temperature_K, shares: split && this.withSolutes(present_mol, split, temperature_K) };
    }
    return this.last.shares;
  }

  /** K^p, with ln K averaged by volume over the organic layer's solvents for which it is known, and van 't Hoff. */
  private coefficients(organic_L: readonly number[], temperature_K: number): number[] {
    const warmth = (1 / AMBIENT_K - 1 / temperature_K) / GAS_CONSTANT_J_MOL_K;
    return this.solutes.map(({ known, otherwise, dH_transfer_J_mol }) => {
      const known_L = sum(known.map(([solvent]) => organic_L[solvent]));
      if (!(known_L > 0)) return otherwise;
      const lnK = sum(known.map(([solvent, value]) => value * organic_L[solvent])) / known_L;
      return exp(this.laws.partition_exponent * (lnK + dH_transfer_J_mol * warmth));
    });
  }

  private withSolutes(mol: readonly number[], split: readonly number[], temperature_K: number): number[] {
    const { isSolvent, volume_L_mol } = this.solvents;
    const solvents_L = mol.map((n, i) => n * split[i] * volume_L_mol[i]);
    const K = this.coefficients(solvents_L, temperature_K);
    const volumes_L = mol.map((n, i) => n * this.volume_L_mol[i]);
    const total_L = sum(volumes_L);
    let organic_L = sum(solvents_L);
    for (let count = 1; ; count++) {
      const aqueous_L = Math.max(total_L - organic_L, LEAST_SHARE * total_L);
      const odds = split.map((share, i) =>
        isSolvent[i] ? share / Math.max(1 - share, LEAST_SHARE) : (K[i] * organic_L) / aqueous_L,
      );
      const shares = this.ions.neutral(mol, this.ions.shares(mol, odds, aqueous_L));
      const change_L = dot(volumes_L, shares) - organic_L;
      if (Math.abs(change_L) <= CONVERGED * total_L || count === MOST_SUBSTITUTIONS) return shares;
      organic_L += change_L;
    }
  }
}

const models = new WeakMap<object, WeakMap<PhaseLaws, Equilibrium>>();

export function equilibriumOf({ laws, world }: Pick<Context<unknown, PhaseLaws>, 'laws' | 'world'>): Equilibrium {
  const byLaws = models.get(world.nrtl) ?? new WeakMap();
  const model = byLaws.get(laws) ?? new Equilibrium(laws, world);
  models.set(world.nrtl, byLaws.set(laws, model));
  return model;
}
