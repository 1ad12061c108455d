// A run: the pump draws on the feed, the tube is at steady state, and the vessel collects the outflow.

import { ok, type Result } from '../../../contract/result.ts';
import { lookingAt } from '../../model/context.ts';
import { HOTTEST } from '../../model/curves.ts';
import { setAside, withHeat } from '../../model/handling.ts';
import type { Process } from '../../model/process.ts';
import { type Stream, scaled } from '../../model/stream.ts';
import { molOfRoles } from '../../model/substances.ts';
import { passTime } from '../../model/time.ts';
import { AMBIENT_K, TRACE, type Vessel, volumeIn } from '../../model/vessel.ts';
import { clamp, sum } from '../../numerics/math.ts';
import { draw, FEED, feedOf, withFeed } from './feed.ts';
import type { FlowContext, FlowRun, Setting } from './laws.ts';
import { type Conditions, type Outlet, outletOf, rigFor } from './rig.ts';

export const ML_MIN_PER_L_S = 60_000;
/** The tube is solved again whenever the waiting feed has lost this share of a substance. */
const DRIFT = 0.1;
const MOST_PORTIONS = 16;
/** A concentration under this is too near the solver's error to tell a share of. */
const FAINT_MOL_L = 1e-6;
/** Less liquid than this is what rounding leaves in an empty flask. */
const EMPTY_L = 1e-12;

/** Feed that went through the tube at one steady state. */
interface Portion {
  readonly volume_L: number;
  readonly conditions: Conditions;
  readonly outlet: Outlet;
}

/** The cooler brings the outflow to room temperature, so it carries no heat in. */
function inflow({ volume_L, outlet }: Portion, duration_s: number): Process {
  const mol_s = outlet.c_mol_L.map((c) => (c * volume_L) / duration_s);
  return {
    add(_now, flux) {
      for (let i = 0; i < mol_s.length; i++) flux.mol[i] += mol_s[i];
    },
    curves: () => [{ ...HOTTEST, value: outlet.T_max_K }],
  };
}

function driftAllowed(feed: Stream, volume_L: number): number[] {
  return feed.mol.map((n) => (n > FAINT_MOL_L * volume_L ? (DRIFT * n) / volume_L : Number.POSITIVE_INFINITY));
}

function runOf({ world, vessel }: FlowContext, portions: readonly Portion[]): FlowRun | null {
  if (portions.length === 0) return null;
  const total = (of: (portion: Portion) => readonly number[]): number =>
    sum(portions.map((portion) => portion.volume_L * molOfRoles(world.species, of(portion), 'reactant')));
  const most = (key: 'T_max_K' | 'dP_Pa' | 'Re'): number => Math.max(...portions.map(({ outlet }) => outlet[key]));
  const processed_L = sum(portions.map(({ volume_L }) => volume_L));
  const fed_mol = total(({ conditions }) => conditions.c0_mol_L);
  const used_mol = fed_mol - total(({ outlet }) => outlet.c_mol_L);
  return {
    ...portions[0].conditions,
    ended_s: vessel.time_s,
    processed_L,
    conversion: clamp(used_mol / Math.max(fed_mol, FAINT_MOL_L * processed_L), 0, 1),
    T_max_K: most('T_max_K'),
    dP_Pa: most('dP_Pa'),
    Re: most('Re'),
  };
}

/** The pump finishes the feed that an earlier run left. Otherwise the batch becomes the feed. */
function loaded(vessel: Vessel): Vessel {
  const waiting = volumeIn(vessel, feedOf(vessel)) > TRACE;
  return waiting || volumeIn(vessel) <= TRACE ? vessel : setAside(vessel, FEED, vessel.batch);
}

export function pumpFor(
  start: FlowContext,
  setting: Setting,
  wall_K: number,
  duration_s: number,
): Result<{ readonly vessel: Vessel; readonly run: FlowRun | null }> {
  const flow_L_s = setting.flow_mL_min / ML_MIN_PER_L_S;
  const ready = loaded(start.vessel);
  let feed = feedOf(ready);
  const drift_mol_L = driftAllowed(feed, volumeIn(ready, feed));
  // The feed is off the bench while `draw` follows it, or else it would react twice.
  let context = lookingAt(start, withFeed(ready, scaled(feed, 0)));
  let left_s = duration_s;
  const portions: Portion[] = [];
  while (flow_L_s * left_s > EMPTY_L && volumeIn(ready, feed) > EMPTY_L) {
    const feed_L = volumeIn(ready, feed);
    const drift_mol = portions.length + 1 < MOST_PORTIONS ? drift_mol_L.map((c) => c * feed_L) : [];
    const pumped = draw(context, feed, flow_L_s, left_s, drift_mol);
    if (!pumped.ok) return pumped;
    const { drawn, left, elapsed_s } = pumped.value;
    const volume_L = volumeIn(ready, drawn);
    const conditions = { ...setting, c0_mol_L: drawn.mol.map((n) => n / volume_L), inlet_K: AMBIENT_K, wall_K };
    const outlet = outletOf(context.laws, rigFor(context, conditions));
    if (!outlet.ok) return outlet;
    const portion = { volume_L, conditions, outlet: outlet.value };
    const collected = passTime(context, elapsed_s, { process: () => inflow(portion, elapsed_s) });
    if (!collected.ok) return collected;
    portions.push(portion);
    context = collected.value.context;
    feed = left;
    left_s -= elapsed_s;
  }
  const stood = passTime(lookingAt(context, withFeed(context.vessel, feed)), left_s);
  if (!stood.ok) return stood;
  // The wall and the cooler take what the reactions in the tube release.
  const reaction_J = sum(portions.map(({ volume_L, outlet }) => (outlet.Q_reaction_W * volume_L) / flow_L_s));
  const vessel = withHeat(stood.value.context.vessel, { reaction_J, jacket_J: -reaction_J });
  return ok({ vessel, run: runOf(stood.value.context, portions) });
}
