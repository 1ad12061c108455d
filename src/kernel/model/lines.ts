// What a line draws, and what goes along with it beside the material.
import { contextOf, type Instance, type Line, type Surroundings } from './context.ts';
import { vesselsOf } from './plant.ts';
import type { Stream } from './stream.ts';
import { hasDone, type Vessel } from './vessel.ts';

export const L_S_PER_ML_MIN = 1 / 60_000;

const FILLED = ['liquid', 'material'];

/** The names of the side streams that an outlet of this vessel drains, or the layer that it draws. */
export function behindOutlet(around: Surroundings, name: string): readonly string[] | Stream {
  for (const stage of around.world.stages) {
    const outlet = stage.kind.outlets?.find((entry) => entry.name === name);
    const behind = outlet?.source?.(contextOf(stage, around));
    if (behind) return typeof behind === 'string' ? [behind] : behind;
  }
  return [name];
}

/** The vessel that a line starts at, unless it starts at a bottle. */
export function originOf({ from }: Line): string | undefined {
  return 'vessel' in from ? from.vessel : undefined;
}

/** It takes the batch as it is, and not what an outlet gives. */
export function takesBatch({ from }: Line): boolean {
  return 'vessel' in from && from.outlet === undefined;
}

/** The receiver, knowing what is known of the material that arrives from a vessel or else from a bottle. */
export function fedFrom({ stages }: Instance, receiver: Vessel, source: Vessel | undefined): Vessel {
  const travelling = [...FILLED, 'reacted', ...stages.flatMap(({ kind }) => kind.travels ?? [])];
  const facts = source ? travelling.filter((fact) => hasDone(source, fact)) : FILLED;
  const counts = { ...Object.fromEntries(facts.map((fact) => [fact, 1])), ...receiver.counts };
  return { ...receiver, counts, locks: { ...source?.locks, ...receiver.locks } };
}

/** The vessel, and every other that lines have carried its material on to. */
export function withDownstream({ world: { plant }, vessel }: Surroundings): Vessel[] {
  const used = plant.lines.filter((_, i) => vessel.rest.lines[i].moved_L > 0);
  const reached = new Set([vessel.name]);
  for (const name of reached) for (const line of used) if (originOf(line) === name) reached.add(line.to);
  return vesselsOf(vessel).filter(({ name }) => reached.has(name));
}
