// The lean path: every action goes through all five gates, and no record or hash is built.
import type { Json } from '../contract/json.ts';
import type { ResetReply, Session, StepReply, Validation } from '../contract/reply.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import type { TaskCard } from '../contract/task.ts';
import type { Scenario } from '../kernel/compiler/instance.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import type { Outcome } from '../kernel/runtime/settle.ts';
import { initialState } from '../kernel/runtime/state.ts';
import { dryRun } from '../kernel/runtime/transaction.ts';
import { advance, type Position, type Transition, walk } from './episode.ts';
import { asSubmitted, type EpisodeOptions, type Opening, openingOf, replyAt } from './opening.ts';
import { evaluationOutcome, shownReply } from './record.ts';
import { NO_SCORES, scoresAfter } from './scores.ts';

/** The steps that were taken from one position, by their actions, each with those that were taken after it. */
export type KnownSteps = Map<string, { readonly transition: Transition; readonly later: KnownSteps }>;

/**
 * Actions after the episode's end are left out. A search that tries many protocols on one scenario passes the same
 * `known` each time, and pays only from the first step at which a protocol is new.
 */
export function* outcomesOf(scenario: Scenario, actions: readonly Json[], known?: KnownSteps): Generator<Outcome> {
  const start = { scenario, state: initialState(scenario) };
  for (const { outcome } of walk(start, actions, known ? remembering(known) : advance)) yield outcome;
}

/** `advance` for one walk from where `known` starts. */
function remembering(known: KnownSteps): (position: Position, action: Json) => Transition {
  let steps = known;
  return (position, action) => {
    const key = JSON.stringify(action);
    const step = steps.get(key) ?? { transition: advance(position, action), later: new Map() };
    steps.set(key, step);
    steps = step.later;
    return step.transition;
  };
}

const ENDED = 'The episode has ended.';

/** One episode, of which only the scores are kept. As an agent's session it has this seed, and no second episode. */
export class ScoredRun implements Session {
  scores = NO_SCORES;
  experimentsBegun = 0;
  readonly opening: Opening;
  private position: Position;

  constructor(world: CompiledWorld, options: EpisodeOptions = {}) {
    this.opening = openingOf(world, options);
    this.position = this.opening.start;
  }

  get ended(): boolean {
    return this.position.state.ended;
  }

  /** Submits an action, and builds no reply. `undefined` once the episode has ended. */
  take(action: unknown): Outcome | undefined {
    const { scenario, state } = this.position;
    if (state.ended) return undefined;
    const { outcome, next } = advance(this.position, asSubmitted(action));
    this.position = next;
    this.scores = scoresAfter(this.scores, outcome.status, evaluationOutcome(scenario, outcome));
    this.experimentsBegun = state.experiment.index + 1;
    return outcome;
  }

  describe(): TaskCard {
    return this.position.scenario.card;
  }

  reset(seed = this.opening.settings.seed): ResetReply {
    if (this.scores.actions > 0 || seed !== this.opening.settings.seed)
      throw new Error('A scored run is one episode on one seed.');
    return replyAt(this.position);
  }

  validate(action: unknown): Result<Validation> {
    const { scenario, state } = this.position;
    return state.ended ? fail(ENDED) : ok(dryRun(scenario, state, asSubmitted(action)));
  }

  step(action: unknown): Result<StepReply> {
    const { scenario, state } = this.position;
    const outcome = this.take(action);
    return outcome ? ok(shownReply(scenario, state, outcome, this.opening.filter)) : fail(ENDED);
  }
}
