// A pot that is open to the air at 1 atm. Vapour is swept off its surface, and it boils whenever it is at its bubble point.

import { fail, ok, type Result } from '../../contract/result.ts';
import { GAS_CONSTANT_J_MOL_K, sum } from '../numerics/math.ts';
import type { Context } from './context.ts';
import { OVERHEAD } from './curves.ts';
import { onSide } from './handling.ts';
import type { Headspace } from './headspace.ts';
import { drawOff, type Flux, type Moment, netHeat, type Process } from './process.ts';
import { soluteStream } from './stream.ts';
import { type Drive, passTime } from './time.ts';
import { AMBIENT_K, ATMOSPHERE_PA, type Vessel } from './vessel.ts';

export interface Column {
  /** Moles condensed for each mole that leaves. */
  readonly boilUp: number;
  /** Turns the mole fractions of the pot's vapour into those of the distillate. It leaves the pot's headspace alone. */
  enrich(fractions: Float64Array, pot_K: number): void;
}

export interface OpenPot {
  readonly headspace: Headspace;
  /** The side stream that takes what leaves. */
  readonly into: string;
  /** The side streams whose sum a trace draws, if there are more than that one. */
  readonly counted?: readonly string[];
  /** The heat that it is given in place of the vessel's jacket. `bubble_K` is exact only near the boil. */
  duty_W(temperature_K: number, bubble_K: number): number;
  /** The vessel's jacket works on beside that heat. */
  readonly besideJacket?: boolean;
  /** k·area in dn/dt = −k·area·p/RT. */
  readonly sweep_m3_s?: number;
  readonly column?: Column;
  /** It is shut when it holds no more moles than this. */
  readonly heel_mol: number;
}

/** `surging` is above the bubble point, as a hot vessel is when it is opened. */
export type Regime = 'below' | 'boiling' | 'surging';

/** A pot boils within this many atmospheres of one, which is about 0.01 K. Each regime ends well inside the next. */
const BAND = 4e-4;
const SURGE_K_S = 1000;
/** A liquid that would split can gain pressure as it is stripped. Boiling must still relieve it, by a tenth of the usual. */
const LEAST_RELIEF_PER_K = 0.003;
const OVERHEAD_ATOL_MOL = 1e-9;
const MOST_REGIMES = 2000;
/** No pot is taken drier than this. */
const LEAST_HEEL_MOL = 1e-7;
/** As shares of the heel: a pot this near is at it, and one that has gained this much is opened again. */
const [AT_HEEL, REFILLED] = [1e-6, 0.25];

function overHeel({ heel_mol }: OpenPot, mol: ArrayLike<number>): number {
  let total_mol = 0;
  for (let i = 0; i < mol.length; i++) total_mol += mol[i];
  return total_mol / Math.max(heel_mol, LEAST_HEEL_MOL) - 1;
}

function regimeOf({ headspace }: OpenPot, { batch, temperature_K }: Vessel): Regime {
  const excess = headspace.look(batch.mol, temperature_K) - 1;
  if (Math.abs(excess) <= BAND / 2) return 'boiling';
  return excess < 0 ? 'below' : 'surging';
}

/** The pot for as long as it stays in the regime that `vessel` is in. It must follow every other process. */
function evaporation(vessel: Vessel, pot: OpenPot): Process {
  const { headspace, column, sweep_m3_s = 0 } = pot;
  const { volatile, partial } = headspace;
  const { molar } = vessel;
  const regime = regimeOf(pot, vessel);
  const latent_J_mol = headspace.volatility.map((entry) => entry?.dHvap_J_mol ?? 0);
  const fractions = new Float64Array(partial.length);
  const boilUp = regime === 'boiling' && column ? column.boilUp : 1;
  const taken_mol = sum((pot.counted ?? [pot.into]).map((name) => sum(vessel.bench[name]?.mol ?? [])));

  function takeOff(now: Moment, flux: Flux, rates: Float64Array, mol_s: number, condensed: number): void {
    for (let k = 0; k < volatile.length; k++) {
      const i = volatile[k];
      rates[k] += mol_s * fractions[i];
      flux.latent_W -= condensed * mol_s * fractions[i] * latent_J_mol[i];
      drawOff(molar, now, flux, i, mol_s * fractions[i]);
    }
  }

  /** The take-off that keeps Σ p where it is against all else that acts, or that sheds a surge's superheat. */
  function boilingRate(now: Moment, flux: Flux): number {
    let [cooling_K_mol, gained_W_K] = [0, 0];
    for (let i = 0; i < fractions.length; i++) {
      cooling_K_mol += (boilUp * fractions[i] * latent_J_mol[i]) / now.capacity_J_K;
      gained_W_K += molar.cp_J_K[i] * (flux.mol[i] + flux.solid[i]);
    }
    if (regime === 'surging') return SURGE_K_S / cooling_K_mol;
    const warming_K_s = (netHeat(flux) - gained_W_K * (now.temperature_K - AMBIENT_K)) / now.capacity_J_K;
    const relief_mol = Math.max(headspace.rise(fractions, cooling_K_mol), LEAST_RELIEF_PER_K * cooling_K_mol);
    return Math.max(0, headspace.rise(flux.mol, warming_K_s)) / relief_mol;
  }

  return {
    states: { start: volatile.map(() => 0), atol: volatile.map(() => OVERHEAD_ATOL_MOL), areTallies: true },
    add(now, flux, _own, rates) {
      const { temperature_K } = now;
      const pressure = headspace.look(now.mol, temperature_K);
      flux.jacket_W += pot.duty_W(temperature_K, headspace.towardBubblePoint());
      if (!(pressure > 0)) return;
      for (const i of volatile) fractions[i] = partial[i] / pressure;
      const swept_mol_s = (sweep_m3_s * pressure * ATMOSPHERE_PA) / (GAS_CONSTANT_J_MOL_K * temperature_K);
      if (swept_mol_s > 0) takeOff(now, flux, rates, swept_mol_s, 1);
      if (regime === 'below') return;
      if (regime === 'boiling') column?.enrich(fractions, temperature_K);
      takeOff(now, flux, rates, boilingRate(now, flux), boilUp);
    },
    until(now) {
      const excess = headspace.look(now.mol, now.temperature_K) - 1;
      const inRegime = regime === 'boiling' ? BAND - Math.abs(excess) : regime === 'below' ? -excess : excess;
      return Math.min(inRegime, overHeel(pot, now.mol));
    },
    curves: (_now, own) => [{ ...OVERHEAD, value: 1000 * (taken_mol + sum(Array.from(own))) }],
    finish: (end, own) =>
      onSide(end, pot.into, soluteStream(end.batch.mol.map((_, i) => own[volatile.indexOf(i)] ?? 0))),
  };
}

export interface Opened<C> {
  readonly context: C;
  readonly elapsed_s: number;
  readonly boiled_s: number;
}

/**
 * Lets time pass with the pot open, for the whole duration or until it enters the regime `endsAt`. At its heel the pot
 * is shut and stands as any vessel does, unless a feed fills it again.
 */
export function passOpen<C extends Context>(
  start: C,
  duration_s: number,
  pot: OpenPot,
  endsAt?: Regime,
): Result<Opened<C>> {
  const open: Drive<C> = { ownHeat: !pot.besideJacket, process: ({ vessel }) => evaporation(vessel, pot) };
  const shut: Drive<C> = { process: () => ({ add() {}, until: ({ mol }) => REFILLED - overHeel(pot, mol) }) };
  let [context, elapsed_s, boiled_s] = [start, 0, 0];
  for (let count = 0; count < MOST_REGIMES; count++) {
    const regime = overHeel(pot, context.vessel.batch.mol) > AT_HEEL ? regimeOf(pot, context.vessel) : undefined;
    if (regime && regime === endsAt) return ok({ context, elapsed_s, boiled_s });
    const passed = passTime(context, duration_s - elapsed_s, regime ? open : shut);
    if (!passed.ok) return passed;
    context = passed.value.context;
    elapsed_s += passed.value.elapsed_s;
    if (regime === 'boiling') boiled_s += passed.value.elapsed_s;
    if (!passed.value.stopped) return ok({ context, elapsed_s: duration_s, boiled_s });
  }
  return fail('The solver stalled: the state changes too abruptly to follow.', 'solver_stalled');
}
