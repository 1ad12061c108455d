// The runtime proves that the heats booked add up to the heat held. This asks whether the heats booked are right.
import { networkOf } from '../../kernel/components/reaction/network.ts';
import type { Mechanism } from '../../kernel/components/reaction/section.ts';
import type { Instance } from '../../kernel/model/context.ts';
import { AMBIENT_K, type Vessel } from '../../kernel/model/vessel.ts';
import { dot, sum } from '../../kernel/numerics/math.ts';
import { outcomesOf } from '../lean.ts';
import type { Run } from '../run.ts';
import { type Fault, near, unless } from './verdict.ts';

const CHECK = 'energy balance';

/** A change of amounts of length one, and the heat that it releases. */
interface Direction {
  readonly mol: readonly number[];
  readonly heat_J: number;
}

/** What is left of a change once its parts along the directions are taken away. */
function remainder(change: Direction, directions: readonly Direction[]): Direction {
  return directions.reduce((left, { mol, heat_J }) => {
    const along = dot(left.mol, mol);
    return { mol: left.mol.map((n, i) => n - along * mol[i]), heat_J: left.heat_J - along * heat_J };
  }, change);
}

/** The mechanism's equations and their ΔH, made orthonormal by Gram and Schmidt. */
function directionsOf({ stages, species }: Instance): Direction[] {
  const laws = stages.find(({ kind }) => kind.name === 'reaction')?.laws as Mechanism | undefined;
  const directions: Direction[] = [];
  for (const { changes, reaction } of laws ? networkOf(laws, species).steps : []) {
    const equation = species.map((_, i) => changes.find(({ index }) => index === i)?.coefficient ?? 0);
    const { mol, heat_J } = remainder({ mol: equation, heat_J: -reaction.laws.dH_J_mol }, directions);
    const length = Math.sqrt(dot(mol, mol));
    if (length > 1e-9) directions.push({ mol: mol.map((n) => n / length), heat_J: heat_J / length });
  }
  return directions;
}

/** By species, all that there is beyond what was charged. */
function made_mol({ batch, solid, sampled, bench, charged }: Vessel): number[] {
  const streams = [batch, solid, sampled, ...Object.values(bench)];
  return charged.mol.map((n, i) => sum(streams.map(({ mol }) => mol[i])) - n);
}

/**
 * Hess's law: the heat of reaction follows from what was made and used, whatever the path. And a step that takes no
 * time only mixes with what stands in the room, or cools to it. For runs in one vessel of world 1.
 */
export function calorimetryFaults({ start, records }: Run): Fault[] {
  const directions = directionsOf(start.scenario);
  const actions = records.map(({ action }) => action);
  const outcomes = [...outcomesOf(start.scenario, actions)];
  return outcomes.flatMap(({ vessel: after }, i) => {
    const before = (outcomes[i - 1]?.next ?? start.state).vessel;
    const earlier = made_mol(before);
    const change = { mol: made_mol(after).map((n, k) => n - earlier[k]), heat_J: 0 };
    const due_J = -remainder(change, directions).heat_J;
    const booked_J = after.heat.reaction_J - before.heat.reaction_J;
    // What a current converts has no heat of reaction, and the amounts do not tell it from what reacted.
    const hadCurrent = after.heat.electrical_J !== before.heat.electrical_J;
    const [from_K, to_K] = [before.temperature_K, after.temperature_K];
    const towardRoom = (to_K - from_K) * (to_K - AMBIENT_K) <= 1e-9;
    return [
      ...unless(
        hadCurrent || near(booked_J, due_J, 1e-3, 1e-6),
        CHECK,
        `${booked_J} J of reaction heat are booked, and what reacted gives ${due_J} J.`,
        i + 1,
      ),
      ...unless(
        towardRoom || after.time_s > before.time_s,
        CHECK,
        `The vessel went from ${from_K} K to ${to_K} K in no time.`,
        i + 1,
      ),
    ];
  });
}
