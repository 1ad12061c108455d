// What a run and a scored run share: how they begin, what they make of a submission, and their first reply.
import type { Json } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { plainJson } from '../contract/plain-json.ts';
import type { ResetReply } from '../contract/reply.ts';
import type { Feedback, Header, Intervention } from '../formats/record.ts';
import { seedsOf } from '../kernel/compiler/instance.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import type { Seeds } from '../kernel/editions/edition.ts';
import { canonicalJson } from '../kernel/numerics/hash.ts';
import { availableActions } from '../kernel/runtime/available.ts';
import { observe } from '../kernel/runtime/observe.ts';
import { hiddenChange, type LawChange } from './campaign/change-point.ts';
import { type Position, startOf } from './episode.ts';
import { FeedbackFilter } from './feedback.ts';
import { ChangingWorld } from './interventions.ts';

export interface EpisodeOptions {
  readonly seed?: number;
  /** Each that is left out is `seed`. */
  readonly seeds?: Partial<Seeds>;
  /** Check them first with `intervened`. */
  readonly interventions?: readonly Intervention[];
  /** A further intervention, whose experiment the seed draws, and which may never come. */
  readonly hidden?: LawChange;
  readonly feedback?: Feedback | null;
}

export interface Opening {
  /** As a header states them. */
  readonly settings: Pick<Header, 'seed' | 'seeds' | 'interventions' | 'feedback'>;
  readonly changing: ChangingWorld;
  readonly start: Position;
  readonly filter: FeedbackFilter | undefined;
}

export function openingOf(world: CompiledWorld, options: EpisodeOptions): Opening {
  const { seed = 0, hidden, feedback = null } = options;
  const interventions = [...(options.interventions ?? []), ...(hidden ? hiddenChange(world, seed, hidden) : [])];
  const changing = new ChangingWorld(world, interventions);
  const seeds = seedsOf(seed, options.seeds);
  const apart = Object.values(seeds).some((one) => one !== seed) && { seeds };
  return {
    settings: { seed, ...apart, interventions, feedback },
    changing,
    start: startOf(changing, seed, seeds),
    filter: feedback
      ? new FeedbackFilter(feedback, ['feedback', canonicalJson(world.laws.instance), seeds.observation], world.card)
      : undefined,
  };
}

/** What is kept of a submission. One past the limits is replaced by words that say so, and is then rejected. */
export function asSubmitted(action: unknown): Json {
  const plain = plainJson(action, LIMITS.actionCharacters);
  return plain.ok ? plain.value : `Not kept. ${plain.reason}`;
}

/** What an agent is shown that starts here. */
export function replyAt({ scenario, state }: Position): ResetReply {
  return {
    observation: observe(scenario.card, state.experiment),
    available_actions: availableActions(scenario, state),
    remaining_budget: scenario.card.task.budget - state.ledger.attempts,
  };
}
