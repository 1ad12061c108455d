// From the laws of the substances to what the models ask of them.
import { valueAt } from '../../../contract/json.ts';
import type { Nrtl } from '../../model/nrtl.ts';
import { speciesOf } from '../../model/species-entry.ts';
import type { Species } from '../../model/substances.ts';
import { antoineThrough, type Volatility } from '../../model/vapour.ts';
import { ATMOSPHERE_PA } from '../../model/vessel.ts';
import { clamp, GAS_CONSTANT_J_MOL_K, log10 } from '../../numerics/math.ts';
import { type Pair, TABLE, tabulatedPair } from '../shared/table.ts';
import { LATENT_HEAT, type Substance, type SubstanceLaws } from './laws.ts';

const TROUTON_J_MOL_K = 88;
const IDEAL: Pair = { b_ij_K: 0, b_ji_K: 0, alpha: 0 };

/** Clausius–Clapeyron at the normal boiling point: ΔH = R·ln 10·B·(T/(T + C))², with T + C = B/(A − log10 P). */
function heatFromSlope({ A, B, C }: NonNullable<Substance['antoine']>): number {
  const stretch = 1 - (C * (A - log10(ATMOSPHERE_PA))) / B;
  return clamp(GAS_CONSTANT_J_MOL_K * Math.LN10 * B * stretch * stretch, LATENT_HEAT.min, LATENT_HEAT.max);
}

/** A heat of vaporisation that is not given follows from the slope of the vapour pressure, or from Trouton's rule. */
function volatilityOf({ antoine, boiling_point_K, dHvap_J_mol }: Substance): Volatility | undefined {
  if (antoine) {
    const { A, B, C } = antoine;
    return { antoine: [A, B, C], dHvap_J_mol: dHvap_J_mol ?? heatFromSlope(antoine) };
  }
  if (boiling_point_K === undefined) return undefined;
  const heat_J_mol = dHvap_J_mol ?? TROUTON_J_MOL_K * boiling_point_K;
  return { antoine: antoineThrough(boiling_point_K, ATMOSPHERE_PA, heat_J_mol), dHvap_J_mol: heat_J_mol };
}

export function substancesOf(laws: SubstanceLaws): Species[] {
  return speciesOf({ species: laws }).map((species) => {
    const { density_kg_m3, cp_J_molK, pKa, pKaH, like } = laws[species.id];
    const volume_L_mol = density_kg_m3 && (1000 * species.molarMass_kg_mol) / density_kg_m3;
    const row = like ?? (TABLE.has(species.id) ? species.id : undefined);
    return { ...species, volume_L_mol, cp_J_molK, volatility: volatilityOf(laws[species.id]), pKa, pKaH, row };
  });
}

/** The parameters that the author or the table gives, with `i` the first. Two of one row mix ideally. */
export function pairOf(laws: SubstanceLaws, i: Species, j: Species): Pair | undefined {
  const [own, other] = [valueAt(laws, [i.id, 'nrtl', j.id]), valueAt(laws, [j.id, 'nrtl', i.id])] as (
    | Pair
    | undefined
  )[];
  if (other && !own) return { b_ij_K: other.b_ji_K, b_ji_K: other.b_ij_K, alpha: other.alpha };
  return own ?? (i.row && i.row === j.row ? IDEAL : tabulatedPair(i.row ?? '', j.row ?? ''));
}

export function nrtlOf(laws: SubstanceLaws, species: readonly Species[]): Nrtl {
  const pairs = species.map((i) => species.map((j) => pairOf(laws, i, j) ?? IDEAL));
  return {
    b_K: pairs.map((row) => row.map(({ b_ij_K }) => b_ij_K)),
    alpha: pairs.map((row) => row.map(({ alpha }) => alpha)),
  };
}
