// Taking material from the bottles of a shelf.
import type { ChoiceField } from '../../contract/action.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import { type Bottle, contextOf, type Surroundings } from './context.ts';
import { charge } from './handling.ts';
import { type Stream, soluteStream } from './stream.ts';
import { type Vessel, vesselWith } from './vessel.ts';

/** Its choices are in the order of `world.bottles`. */
export function bottleField(bottles: readonly string[]): ChoiceField {
  return { type: 'choice', choices: bottles.map((label, index) => ({ index, label })) };
}

export function bottleAt({ world }: Surroundings, index: number): Bottle {
  return [...world.bottles.values()][index];
}

export function portionOf({ mol_g }: Bottle, mass_g: number): Stream {
  return soluteStream(mol_g.map((n) => n * mass_g));
}

/** A solid is a solid, whether it was measured by mass or by volume. */
export function weighedIn(around: Surroundings, portion: Stream): Vessel {
  for (const stage of around.world.stages) {
    const vessel = stage.kind.weighIn?.(contextOf(stage, around), portion);
    if (vessel) return vessel;
  }
  return charge(around.vessel, portion);
}

/** The vessel with a volume from the bottle that a `bottleField` names. */
export function poured(around: Surroundings, index: number, volume_L: number): Result<Vessel> {
  const bottle = bottleAt(around, index);
  if (bottle.g_L === null) return fail('What this bottle holds cannot be measured by volume. Weigh it.', 'no_density');
  const vessel = weighedIn(around, portionOf(bottle, bottle.g_L * volume_L));
  return ok(vesselWith(vessel, { nominal_L: around.vessel.nominal_L + volume_L }));
}
