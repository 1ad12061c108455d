// What the pumps do as far as their settings tell. No law enters, so preconditions, stocks and costs may follow it.
import { clamp, sum } from '../numerics/math.ts';
import type { Instance, Line, Surroundings } from './context.ts';
import { fedFrom, L_S_PER_ML_MIN, originOf, takesBatch } from './lines.ts';
import { instanceFor, plantOf, vesselsOf, withEach } from './plant.ts';
import { TRACE, type Vessel, vesselWith } from './vessel.ts';

/** What each line's pump would move in this time, from a source that never ran dry. */
export function demanded({ rest }: Vessel, duration_s: number): number[] {
  return rest.lines.map(({ flow_mL_min }) => flow_mL_min * L_S_PER_ML_MIN * duration_s);
}

function over(lines: readonly Line[], volumes_L: readonly number[], keep: (line: Line) => boolean): number {
  return sum(volumes_L.filter((_, i) => keep(lines[i])));
}

/** What the pumps take from the bottles in this time. */
export function drawnFromBottles({ plant }: Instance, vessel: Vessel, duration_s: number): number {
  return over(plant.lines, demanded(vessel, duration_s), ({ from }) => 'bottle' in from);
}

/** The lines out of a vessel share what it holds and gains. One pass upstream first settles all but recycles. */
function delivered({ world: { plant }, vessel }: Surroundings, duration_s: number): number[] {
  const asked_L = demanded(vessel, duration_s);
  const moved_L = [...asked_L];
  const vessels = vesselsOf(vessel);
  for (const { name, nominal_L } of [...vessels, ...vessels]) {
    const available_L = nominal_L + over(plant.lines, moved_L, ({ to }) => to === name);
    const out_L = over(plant.lines, asked_L, (line) => originOf(line) === name);
    if (out_L <= available_L) continue;
    for (const [i, line] of plant.lines.entries())
      if (originOf(line) === name) moved_L[i] = (asked_L[i] * available_L) / out_L;
  }
  return moved_L;
}

/** The plant once each vessel that a pump is about to feed knows of it. */
export function primed(around: Surroundings, duration_s: number): Vessel {
  const { world, vessel } = around;
  const moved_L = delivered(around, duration_s);
  const feeding = world.plant.lines.filter((_, i) => moved_L[i] > TRACE);
  const vessels = vesselsOf(vessel);
  for (const [i, { name }] of [...vessels.entries(), ...vessels.entries()]) {
    for (const line of feeding.filter(({ to }) => to === name)) {
      const source = vessels.find((entry) => entry.name === originOf(line));
      vessels[i] = fedFrom(instanceFor(world, source?.name ?? name), vessels[i], source);
    }
  }
  return plantOf(vessels, vessel.rest.lines, vessel.name);
}

/** A vessel that gains liquid from a line. How much an outlet gives is a law's doing, so this is a bound. */
export function withNominal(vessel: Vessel, gained_L: number): Vessel {
  const most_L = Math.max(vessel.capacity_L, vessel.nominal_L);
  return vesselWith(vessel, { nominal_L: clamp(vessel.nominal_L + gained_L, 0, most_L) });
}

/** The plant with the nominal volumes that the pumps leave after this time. */
export function pumpedNominally(around: Surroundings, duration_s: number): Vessel {
  const { lines } = around.world.plant;
  const moved_L = delivered(around, duration_s);
  return withEach(around.vessel, (vessel) => {
    const in_L = over(lines, moved_L, ({ to }) => to === vessel.name);
    const out_L = over(lines, moved_L, (line) => takesBatch(line) && originOf(line) === vessel.name);
    return withNominal(vessel, in_L - out_L);
  });
}
