// Physics does not depend on the verb: whenever time passes, every process of every vessel acts, on one clock.
import { fail, ok, type Result } from '../../contract/result.ts';
import { Balance } from './balance.ts';
import { type Context, contextOf, type Surroundings } from './context.ts';
import { bringTo } from './handling.ts';
import { primed, pumpedNominally } from './nominal.ts';
import { groupsOf } from './piping.ts';
import { focusOn, seenFrom, vesselsOf, withEach } from './plant.ts';
import type { Flux, Process } from './process.ts';
import { bathOf, standingProcesses } from './standing.ts';
import { type Driving, stretch } from './stretch.ts';
import { AMBIENT_K, type Vessel, vesselWith } from './vessel.ts';

/** What an operation adds to all that goes on anyway. */
export interface Drive<C> {
  /** It comes after the stages' own. Its `until` ends the passage early. It may be built more than once. */
  process?(context: C): Process;
  /** The operation brings its own heat, so the vessel's jacket rests. */
  readonly ownHeat?: boolean;
  /** The jacket makes the batch follow this temperature. */
  temperatureAt?(time_s: number): number;
}

export interface Passage<C> {
  /** It looks at the vessel as it is now, and its trace goes on from this moment. */
  readonly context: C;
  readonly elapsed_s: number;
  /** The drive's `until` ended it. */
  readonly stopped: boolean;
}

/** How often the processes may be built again in one passage. */
const MOST_STRETCHES = 500;

/** Lets each stage restore what follows at once from the state. */
export function equilibrated(around: Surroundings, peak_K = around.vessel.temperature_K): Vessel {
  return around.world.stages.reduce(
    (vessel, stage) => stage.kind.equilibrate?.(contextOf(stage, around, vessel), peak_K) ?? vessel,
    around.vessel,
  );
}

/** The plant with the vessels of these names equilibrated. */
export function equilibratedIn(around: Surroundings, names: readonly string[]): Vessel {
  const plant = names.reduce((vessel, name) => equilibrated(seenFrom({ ...around, vessel }, name)), around.vessel);
  return focusOn(plant, around.vessel.name);
}

/** The vessel at the temperature of its bath, if it stands in one. */
export function bathed(around: Surroundings): Vessel {
  const { vessel } = around;
  return vessel.temperature_K !== AMBIENT_K && bathOf(around) ? bringTo(vessel, AMBIENT_K, 'ambient_J') : vessel;
}

/** All that acts within the vessel at this instant. A bath's heat and the pumps are not among the terms. */
export function fluxNow(around: Surroundings): Flux {
  const balance = new Balance(around.vessel, standingProcesses(around), bathOf(around));
  balance.look(0, balance.start);
  return balance.gather();
}

function later<C extends Context>(context: C, vessel: Vessel): C {
  const { trace } = context;
  const shift_s = vessel.time_s - context.vessel.time_s;
  const shifted: Context['trace'] = trace && ((point) => trace({ ...point, time_s: point.time_s + shift_s }));
  return contextOf(context, { ...context, vessel, trace: shifted }) as C;
}

function drivingOf<C extends Context>(context: C, drive: Drive<C>, begun_s: number): Driving {
  const { temperatureAt, ownHeat = false } = drive;
  return {
    process: drive.process?.(context),
    imposed: temperatureAt && { source: 'jacket_J', temperatureAt: (time_s) => temperatureAt(begun_s + time_s) },
    jacketRests: ownHeat || temperatureAt !== undefined,
  };
}

/** Lets time pass in one group of vessels, of which the context looks at one. */
function passIn<C extends Context>(start: C, names: string[], duration_s: number, drive: Drive<C>): Result<Passage<C>> {
  const arrived = (one: Vessel): Vessel =>
    names.includes(one.name) ? vesselWith(one, { time_s: start.vessel.time_s + duration_s }) : one;
  const halted = (one: Vessel): Vessel =>
    names.includes(one.name) ? vesselWith(one, { halted_s: one.halted_s ?? one.time_s }) : one;
  let context = start;
  for (let count = 0; count < MOST_STRETCHES; count++) {
    const begun_s = context.vessel.time_s - start.vessel.time_s;
    const passed = stretch(context, names, drivingOf(context, drive, begun_s), duration_s - begun_s);
    if (!passed.ok) return passed;
    const { endedBy } = passed.value;
    const whole = endedBy === 'time' || endedBy === 'overflow';
    const reached = endedBy === 'overflow' ? withEach(passed.value.vessel, halted) : passed.value.vessel;
    const vessel = whole ? withEach(reached, arrived) : reached;
    context = later(context, equilibratedIn({ ...context, vessel }, names));
    if (whole) return ok({ context, elapsed_s: duration_s, stopped: false });
    if (endedBy === 'drive') return ok({ context, elapsed_s: vessel.time_s - start.vessel.time_s, stopped: true });
  }
  return fail('The solver stalled: the state changes too abruptly to follow.', 'solver_stalled');
}

/**
 * Lets time pass in the whole plant. The drive's own group goes first, since the drive may end the passage early.
 * A vessel that overflows on the way stays as it was then, for validation to turn away.
 */
export function passTime<C extends Context>(start: C, duration_s: number, drive: Drive<C> = {}): Result<Passage<C>> {
  const { name } = start.vessel;
  const groups = groupsOf(start);
  const own = groups.find((names) => names.includes(name)) ?? [name];
  const pumping = start.vessel.rest.lines.some(({ flow_mL_min }) => flow_mL_min > 0);
  const driven = passIn(pumping ? later(start, primed(start, duration_s)) : start, own, duration_s, drive);
  if (!driven.ok || (groups.length === 1 && !pumping)) return driven;
  const { context, elapsed_s } = driven.value;
  let { vessel } = context;
  for (const names of groups.filter((group) => group !== own)) {
    const around = seenFrom({ ...start, vessel }, names[0]);
    const passed = passIn(contextOf(around.world.stages[0], around), names, elapsed_s, {});
    if (!passed.ok) return passed;
    vessel = passed.value.context.vessel;
  }
  const { time_s } = context.vessel;
  const plant = withEach(focusOn(vessel, name), (one) => vesselWith(one, { time_s }));
  const ended = later(context, pumpedNominally({ ...context, vessel: plant }, elapsed_s));
  return ok({ ...driven.value, context: ended });
}

/** A candidate to be shown, with each vessel that an overflow halted at the time that its contents are of. */
export function asHalted(candidate: Vessel): Vessel {
  if (vesselsOf(candidate).every(({ halted_s }) => halted_s === undefined)) return candidate;
  return withEach(candidate, (one) => vesselWith(one, { time_s: one.halted_s ?? one.time_s }));
}
