// What charge does to a partition. Odds are a species' amount in the organic layer over that in the aqueous one.

import { acidOf, PKW, strongBaseIn } from '../../model/ionization.ts';
import type { Species } from '../../model/substances.ts';
import { exp, exp10, ratio, sum } from '../../numerics/math.ts';
import { findRoot } from '../../numerics/roots.ts';

/** Wider than water's scale, so that the last drop of an aqueous layer has a root too. */
const [LOWEST_PH, HIGHEST_PH] = [-12, 26];
/** The interface's potential is sought within this many RT/F. */
const WIDEST_POTENTIAL = 30;

/** The forms of an acid or base, from the most protonated down. */
interface Forms {
  readonly index: number;
  readonly pKa: readonly number[];
  /** How many protons the written form and the uncharged form have lost. */
  readonly written: number;
  readonly uncharged: number;
}

function shareAt(odds: number): number {
  return odds / (1 + odds);
}

function formsOf(species: Species, index: number): Forms {
  const { pKa, charge: written } = acidOf(species, 0, undefined, 0);
  return { index, pKa, written, uncharged: species.charge + written };
}

/** No gain or loss of protons leaves it uncharged, so it can cross only with a counter-ion. */
export function isAlwaysCharged(species: Species): boolean {
  const { pKa, uncharged } = formsOf(species, 0);
  return uncharged < 0 || uncharged > pKa.length;
}

/** Form j weighs Π Ka/[H⁺], and the uncharged form has `odds` times as much again in the organic layer. */
function dividedAt({ pKa, written, uncharged }: Forms, odds: number, pH: number): { share: number; gained: number } {
  // A pumped decanter comes here many times in each derivative, so no list is built.
  let largest = 0;
  for (let j = 0, log = 0; j < pKa.length; j++) {
    log = log + pH - pKa[j];
    largest = Math.max(largest, log);
  }
  let aqueous = 0;
  let protons = 0;
  let organic = 0;
  for (let j = 0, log = 0; j <= pKa.length; j++) {
    if (j > 0) log = log + pH - pKa[j - 1];
    const weight = exp10(log - largest);
    aqueous += weight;
    protons += j * weight;
    if (j === uncharged) organic = odds * weight;
  }
  const total = aqueous + organic;
  const lost = (protons + uncharged * organic) / total;
  return { share: organic / total, gained: written - lost };
}

/** The acids, bases and ions of one world. */
export class Ions {
  private readonly charge: readonly number[];
  /** The OH⁻ that a mole of each stands for. */
  private readonly hydroxide: readonly number[];
  private readonly acids: readonly Forms[];
  private readonly alwaysCharged: readonly number[];

  constructor(species: readonly Species[]) {
    this.charge = species.map(({ charge }) => charge);
    this.hydroxide = species.map((entry) => strongBaseIn(entry) ?? 0);
    this.acids = species.map(formsOf).filter(({ pKa, index }) => pKa.length > 0 && !strongBaseIn(species[index]));
    this.alwaysCharged = species.flatMap((entry, i) => (isAlwaysCharged(entry) ? [i] : []));
  }

  /** Each species' share in the organic layer, given the odds of its uncharged form, or of an ion by itself. */
  shares(mol: readonly number[], odds: readonly number[], aqueous_L: number): number[] {
    const shares = odds.map(shareAt);
    const acids = this.acids.filter(({ index }) => mol[index] > 0);
    if (acids.some(({ index }) => odds[index] > 0)) {
      const pH = this.pH(acids, mol, odds, aqueous_L);
      for (const forms of acids) shares[forms.index] = dividedAt(forms, odds[forms.index], pH).share;
    }
    const potential = this.potential(mol, odds);
    for (const i of this.alwaysCharged) {
      shares[i] = potential === undefined ? 0 : shareAt(odds[i] * exp(-this.charge[i] * potential));
    }
    return shares;
  }

  /**
   * The nearest shares that leave the organic layer neutral as its species are written. An acid that is written as its
   * anion takes H⁺ along, a base that is written as its cation OH⁻, and what charge is left over stays behind.
   */
  neutral(mol: readonly number[], given: readonly number[]): number[] {
    const shares = [...given];
    if (this.charge.every((z) => z === 0)) return shares;
    const carried = (sign: number): number =>
      sum(this.charge.map((z, i) => (z * sign > 0 ? z * sign * mol[i] * shares[i] : 0)));
    for (const [i, z] of this.charge.entries()) {
      if (z === 0 || this.hydroxide[i] !== -z) continue;
      shares[i] = 0;
      shares[i] = Math.min(1, ratio(Math.max(0, carried(-z) - carried(z)), mol[i]));
    }
    const [positive, negative] = [carried(1), carried(-1)];
    const paired = Math.min(positive, negative);
    return shares.map((share, i) => {
      const z = this.charge[i];
      return z === 0 ? share : share * ratio(paired, z > 0 ? positive : negative);
    });
  }

  /** Of the aqueous layer, where the protons that both layers have gained are those that the strong acids gave. */
  private pH(acids: readonly Forms[], mol: readonly number[], odds: readonly number[], aqueous_L: number): number {
    const base_mol = sum(mol.map((n, i) => n * this.hydroxide[i]));
    const surplus_mol = (pH: number): number => {
      let gained_mol = 0;
      for (const forms of acids) gained_mol += mol[forms.index] * dividedAt(forms, odds[forms.index], pH).gained;
      return base_mol + aqueous_L * (exp10(-pH) - exp10(pH - PKW)) + gained_mol;
    };
    return findRoot(surplus_mol, LOWEST_PH, HIGHEST_PH, 1e-12) ?? (base_mol > 0 ? HIGHEST_PH : LOWEST_PH);
  }

  /** Donnan: the ψ at which ions of odds·exp(−z·ψ) cross with no net charge. `undefined` if none can. */
  private potential(mol: readonly number[], odds: readonly number[]): number | undefined {
    const crossing = this.alwaysCharged.filter((i) => odds[i] > 0 && mol[i] > 0);
    if (crossing.length < 2) return undefined;
    const net_mol = (potential: number): number =>
      sum(crossing.map((i) => this.charge[i] * mol[i] * shareAt(odds[i] * exp(-this.charge[i] * potential))));
    return findRoot(net_mol, -WIDEST_POTENTIAL, WIDEST_POTENTIAL, 1e-12);
  }
}
