// A plant is held as one vessel that carries the others, so an operation sees its own vessel and passes the rest on.
import { ALONE, type LineState, type Vessel } from './vessel.ts';

/** Every vessel of the plant, in its order. None of them carries the others. */
export function vesselsOf(vessel: Vessel): Vessel[] {
  const { before, after } = vessel.rest;
  return [...before, vessel.rest === ALONE ? vessel : { ...vessel, rest: ALONE }, ...after];
}

/** These vessels as one plant, seen from the one of this name. */
export function plantOf(vessels: readonly Vessel[], lines: readonly LineState[], name: string): Vessel {
  const place = vessels.findIndex((vessel) => vessel.name === name);
  if (place < 0) throw new Error(`This plant has no vessel ${name}.`);
  return { ...vessels[place], rest: { before: vessels.slice(0, place), after: vessels.slice(place + 1), lines } };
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
  return { ...vessel, rest: { ...vessel.rest, lines } };
}
