// Nucleation, growth, occlusion and dissolution, whenever time passes.

import { lookingAt, withState } from '../../model/context.ts';
import { CRYSTALS, SUPERSATURATION } from '../../model/curves.ts';
import type { Flux, Moment, Process } from '../../model/process.ts';
import { type Vessel, volumeIn } from '../../model/vessel.ts';
import { type Census, grownCohorts, type Kinetics, momentRates, trappedShare } from './kinetics.ts';
import type { CrystallizationLaws } from './laws.ts';
import { MOMENTS, type Population } from './population.ts';
import { recounted } from './slurry.ts';
import { FILM_L, type Solute, soluteOf } from './solute.ts';
import type { CrystallizationContext } from './state.ts';

// Its states are μ0…μ4, then these.
const GROWN = MOMENTS;
const DISSOLVED = MOMENTS + 1;
const TOLERANCES = [1e-2, 1e-7, 1e-12, 1e-17, 1e-21, 1e-11, 1e-11];

/** The time in which a slurry makes up for undersaturation. */
const DISSOLVING_S = 5;
/** Within this share of saturation dissolving fades out, so that a slurry at rest sits on no kink. */
const FADING = 0.01;
/** No excess comes out faster than in this time, as the power laws would have it in a pot that boils dry. */
const QUICKEST_S = 0.1;
/** A share of the solid, or a relative supersaturation, that is too small to act on. */
const SLIGHT = 1e-4;
const SPECK_MOL = 1e-12;

type Liquor = Pick<Moment, 'volume_L' | 'temperature_K'> & { readonly mol: ArrayLike<number> };

/** S = c/c* */
export function supersaturation({ index, solubility_mol_L }: Solute, { mol, volume_L, temperature_K }: Liquor): number {
  return mol[index] / ((Math.max(0, volume_L) + FILM_L) * solubility_mol_L(mol, temperature_K));
}

function deposit(flux: Flux, species: number, mol_s: number): void {
  flux.mol[species] -= mol_s;
  flux.solid[species] += mol_s;
}

function curvesOf(solute: Solute): NonNullable<Process['curves']> {
  return (now) => [
    { ...SUPERSATURATION, value: supersaturation(solute, now) },
    { ...CRYSTALS, value: 1000 * now.solid[solute.index] },
  ];
}

/** A clear solution does nothing until it is saturated. */
function clear(solute: Solute): Process {
  return { add: () => undefined, until: (now) => 1 - supersaturation(solute, now), curves: curvesOf(solute) };
}

/**
 * The moments cannot follow crystals that shrink and vanish. So they hold still while the solid dissolves, and the
 * population is recounted when the last of it has gone, or before it grows again.
 */
export function slurry(
  laws: Kinetics & Pick<CrystallizationLaws, 'dH_solution_J_mol'>,
  solute: Solute,
  population: Population,
  book: (vessel: Vessel, grown: Population) => Vessel,
): Process {
  const { index, mol_per_m3, occludable, solubility_mol_L } = solute;
  const censuses: Census[] = [];

  const grow = (now: Moment, flux: Flux, own: Float64Array, rates: Float64Array, saturated_mol: number): number => {
    const excess_mol = now.mol[index] - saturated_mol;
    const liquor_L = Math.max(0, now.volume_L) + FILM_L;
    rates[GROWN] = momentRates(laws, excess_mol / saturated_mol, liquor_L, Math.max(0, now.solid[index]), own, rates);
    const trapped = trappedShare(laws, rates[GROWN]);
    const haste = (QUICKEST_S * mol_per_m3 * Math.abs(rates[3])) / excess_mol;
    if (haste > 1) for (let k = 0; k <= GROWN; k++) rates[k] /= haste;
    const mol_s = mol_per_m3 * rates[3];
    deposit(flux, index, mol_s);
    for (const i of occludable) deposit(flux, i, (trapped * now.mol[i] * mol_s) / now.mol[index]);
    return mol_s;
  };

  const dissolve = ({ mol, solid }: Moment, flux: Flux, rates: Float64Array, room_mol: number): number => {
    if (!(room_mol > 0 && solid[index] > 0)) return 0;
    const drive_mol = (room_mol * room_mol) / (room_mol + FADING * Math.max(0, mol[index]));
    const share_s = Math.min(1, drive_mol / solid[index]) / DISSOLVING_S;
    for (let i = 0; i < solid.length; i++) deposit(flux, i, -share_s * solid[i]);
    rates[DISSOLVED] = share_s * solid[index];
    return -rates[DISSOLVED];
  };

  return {
    states: { start: [...population.moments, 0, 0], atol: TOLERANCES },
    movesSolids: true,
    add(now, flux, own, rates) {
      const c_mol_L = solubility_mol_L(now.mol, now.temperature_K);
      const saturated_mol = (Math.max(0, now.volume_L) + FILM_L) * c_mol_L;
      const mol_s =
        now.mol[index] > saturated_mol
          ? grow(now, flux, own, rates, saturated_mol)
          : dissolve(now, flux, rates, now.volume_L * c_mol_L - now.mol[index]);
      flux.latent_W += laws.dH_solution_J_mol * mol_s;
    },
    until(now, own) {
      const solid_mol = Math.max(0, now.solid[index]);
      const left = solid_mol + SPECK_MOL - SLIGHT * own[DISSOLVED];
      const countHolds = SLIGHT * solid_mol + SPECK_MOL - own[DISSOLVED];
      return Math.min(left, Math.max(countHolds, 1 + SLIGHT - supersaturation(solute, now)));
    },
    watch(_now, own) {
      censuses.push([1e6 * own[GROWN], own[0]]);
    },
    curves: curvesOf(solute),
    finish(vessel, own) {
      const cohorts = grownCohorts(laws, population, censuses, 1e6 * own[GROWN]);
      return book(vessel, { moments: own.slice(0, MOMENTS), cohorts });
    },
  };
}

export function crystallizing(context: CrystallizationContext): Process {
  const { batch, solid, temperature_K } = context.vessel;
  const solute = soluteOf(context);
  const liquor = { mol: batch.mol, volume_L: volumeIn(context.vessel), temperature_K };
  if (!(solid.mol[solute.index] > 0) && supersaturation(solute, liquor) < 1 - SLIGHT) return clear(solute);
  const { state } = lookingAt(context, recounted(context));
  return slurry(context.laws, solute, state.population, (vessel, population) =>
    recounted(lookingAt(context, withState(context, vessel, { ...state, population }))),
  );
}
