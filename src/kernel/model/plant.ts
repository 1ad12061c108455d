// A plant is held as one vessel that carries the others, so an operation sees its own vessel and passes the rest on.
import type { Instance, Surroundings } from './context.ts';
import { plus, type Stream } from './stream.ts';
import { ALONE, type LineState, type Vessel, vesselWith } from './vessel.ts';

export function bare(vessel: Vessel): Vessel {
  return vessel.rest === ALONE ? vessel : vesselWith(vessel, { rest: ALONE });
}

/** Every vessel of the plant, in its order. None of them carries the others. */
export function vesselsOf(vessel: Vessel): Vessel[] {
  const { before, after } = vessel.rest;
  return vessel.rest === ALONE ? [vessel] : [...before, bare(vessel), ...after];
}

/** These vessels as one plant, seen from the one of this name. */
export function plantOf(vessels: readonly Vessel[], lines: readonly LineState[], name: string): Vessel {
  const place = vessels.findIndex((vessel) => vessel.name === name);
  if (place < 0) throw new Error(`This plant has no vessel ${name}.`);
  if (vessels.length === 1 && lines.length === 0) return vessels[0];
  return vesselWith(vessels[place], {
    rest: { before: vessels.slice(0, place), after: vessels.slice(place + 1), lines },
  });
}

/** The same plant, seen from another of its vessels. */
export function focusOn(vessel: Vessel, name: string): Vessel {
  return vessel.name === name ? vessel : plantOf(vesselsOf(vessel), vessel.rest.lines, name);
}

/** The plant with a change made to each vessel. */
export function withEach(vessel: Vessel, change: (vessel: Vessel) => Vessel): Vessel {
  if (vessel.rest === ALONE) return change(vessel);
  return plantOf(vesselsOf(vessel).map(change), vessel.rest.lines, vessel.name);
}

export function withLine(vessel: Vessel, index: number, change: Partial<LineState>): Vessel {
  const lines = vessel.rest.lines.map((line, i) => (i === index ? { ...line, ...change } : line));
  return vesselWith(vessel, { rest: { ...vessel.rest, lines } });
}

/** The world as the vessel of this name has it. */
export function instanceFor(world: Instance, name: string): Instance {
  const found = world.vesselName === name ? world : world.plant.vessels.get(name);
  if (!found) throw new Error(`This plant has no vessel ${name}.`);
  return found;
}

/** The same moment, or a later state of the plant, seen from the vessel of this name. */
export function seenFrom(around: Surroundings, name: string, vessel = around.vessel): Surroundings {
  const { world, experiment, trace } = around;
  return { world: instanceFor(world, name), vessel: focusOn(vessel, name), experiment, trace };
}

/** One stream of each vessel, added up. */
export function overPlant(vessel: Vessel, streamOf: (vessel: Vessel) => Stream): Stream {
  return vessel.rest === ALONE ? streamOf(vessel) : vesselsOf(vessel).map(streamOf).reduce(plus);
}
