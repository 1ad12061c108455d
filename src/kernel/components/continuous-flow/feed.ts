// The feed waits in a flask at room temperature, where it goes on reacting.
import { ok, type Result } from '../../../contract/result.ts';
import { ratesIn } from '../../model/chemistry.ts';
import type { Surroundings } from '../../model/context.ts';
import type { Process } from '../../model/process.ts';
import { emptyStream, type Stream, soluteStream } from '../../model/stream.ts';
import { AMBIENT_K, TRACE, type Vessel, vesselWith, volumeIn } from '../../model/vessel.ts';
import { dot } from '../../numerics/math.ts';
import { integrate } from '../../numerics/ode.ts';

/** The side stream that holds what the pump has not reached. */
export const FEED = 'feed';
const ATOL_MOL_L = 1e-10;

export function feedOf(vessel: Vessel): Stream {
  return vessel.bench[FEED] ?? emptyStream(vessel.batch.mol.length);
}

export function withFeed(vessel: Vessel, feed: Stream): Vessel {
  return vesselWith(vessel, { bench: { ...vessel.bench, [FEED]: feed } });
}

/** Writes dn/dt = V·Σ ν·r for the moles in the flask. */
function reactingIn(around: Surroundings): ((mol: Float64Array, dndt: Float64Array) => void) | undefined {
  const rates = ratesIn(around, { stirring_rpm: around.vessel.stirring_rpm });
  if (!rates) return undefined;
  const { molar } = around.vessel;
  const c_mol_L = new Float64Array(molar.volume_L.length);
  const dcdt = new Float64Array(c_mol_L.length);
  return (mol, dndt) => {
    const volume_L = dot(molar.volume_L, mol);
    for (let i = 0; i < c_mol_L.length; i++) c_mol_L[i] = mol[i] / volume_L;
    rates(c_mol_L, AMBIENT_K, dcdt);
    for (let i = 0; i < c_mol_L.length; i++) dndt[i] = volume_L * dcdt[i];
  };
}

export function waitingFeed(around: Surroundings): Process | undefined {
  const feed = feedOf(around.vessel);
  const volume_L = volumeIn(around.vessel, feed);
  const react = volume_L > TRACE ? reactingIn(around) : undefined;
  if (!react) return undefined;
  return {
    states: { start: feed.mol, atol: feed.mol.map(() => ATOL_MOL_L * volume_L) },
    add: (_now, _flux, own, rates) => react(own, rates),
    finish: (vessel, own) => withFeed(vessel, soluteStream(own)),
  };
}

export interface Draw {
  readonly drawn: Stream;
  readonly left: Stream;
  readonly elapsed_s: number;
}

/**
 * Pumps from the flask until the time is up, it is empty, or reactions have used `drift_mol` of some species.
 * The states are the feed as if none were drawn (n), what is drawn (dD/dt = n·df/dt), and its share (df/dt = Q/V).
 */
export function draw(
  around: Surroundings,
  feed: Stream,
  flow_L_s: number,
  longest_s: number,
  drift_mol: readonly number[],
): Result<Draw> {
  const { vessel } = around;
  const count = feed.mol.length;
  const SHARE = 2 * count;
  const react = reactingIn(around);
  const y0 = [...feed.mol, ...feed.mol.map(() => 0), 0];
  const solved = integrate({
    derivative(_t, y, dydt) {
      if (react) react(y, dydt);
      else dydt.fill(0);
      dydt[SHARE] = flow_L_s / dot(vessel.molar.volume_L, y);
      for (let i = 0; i < count; i++) dydt[count + i] = y[i] * dydt[SHARE];
    },
    y0,
    end: longest_s,
    rtol: 1e-6,
    atol: ATOL_MOL_L * volumeIn(vessel, feed),
    until: (_t, y) => drift_mol.reduce((least, most, i) => Math.min(least, 1 - (y0[i] - y[i]) / most), 1 - y[SHARE]),
  });
  if (!solved.ok) return solved;
  const { t, y } = solved.value;
  const left = y.slice(0, count).map((n) => n * Math.max(0, 1 - y[SHARE]));
  return ok({ drawn: soluteStream(y.slice(count, SHARE)), left: soluteStream(left), elapsed_s: t });
}
