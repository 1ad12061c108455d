// What one experiment takes from the shelf, by hand and by pump. It follows from the actions and the replies alone.
import type { Json } from '../contract/json.ts';
import { type Portion, portionOf } from '../contract/portion.ts';
import type { StepReply } from '../contract/reply.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { L_S_PER_ML_MIN } from '../kernel/model/lines.ts';
import { callOf, pumpSetBy } from '../study/call.ts';

export interface Dose extends Portion {
  /** The vessel that it went into. Null in a world that is no plant. */
  readonly vessel: string | null;
}

interface Commit {
  readonly action: Json;
  readonly agent_visible_observation: StepReply;
}

const FROM_SHELF = 'shelf.';

/** The doses of each of an experiment's commits, which come oldest first. A bottle never runs dry. */
export function dosesOf(world: CompiledWorld, commits: readonly Commit[]): Dose[][] {
  const { card } = world;
  const { plant } = card;
  const feeds = plant?.lines.filter(({ from }) => from.startsWith(FROM_SHELF)) ?? [];
  const pumps_mL_min = new Map<string, number>();
  return commits.map(({ action, agent_visible_observation: { receipt } }) => {
    const call = plant && callOf(world, action);
    const pump = call && pumpSetBy(call);
    if (pump) pumps_mL_min.set(...pump);
    const pumped = feeds.flatMap(({ name, from, to }): Dose[] => {
      const amount = (pumps_mL_min.get(name) ?? 0) * L_S_PER_ML_MIN * receipt.charged.time_s;
      return amount > 0 ? [{ bottle: from.slice(FROM_SHELF.length), unit: 'L', amount, vessel: to }] : [];
    });
    const portion = portionOf(card, action);
    return portion ? [{ ...portion, vessel: call?.vessel ?? null }, ...pumped] : pumped;
  });
}
