import type { Json } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { plainJson } from '../contract/plain-json.ts';
import type { Observation, ResetReply, Validation } from '../contract/reply.ts';
import { ok, type Result } from '../contract/result.ts';
import type { Closing, Epilogue, Feedback, Header, Intervention, StepRecord } from '../formats/record.ts';
import { seedsOf } from '../kernel/compiler/instance.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import type { Seeds } from '../kernel/editions/edition.ts';
import type { Vessel } from '../kernel/model/vessel.ts';
import { canonicalJson } from '../kernel/numerics/hash.ts';
import { availableActions } from '../kernel/runtime/available.ts';
import { observe } from '../kernel/runtime/observe.ts';
import { findOperation } from '../kernel/runtime/read-action.ts';
import { dryRun } from '../kernel/runtime/transaction.ts';
import { hiddenChange, type LawChange } from './campaign/change-point.ts';
import { advance, type Inspection, inspected, type Position, startOf, walk } from './episode.ts';
import { FeedbackFilter } from './feedback.ts';
import { ChangingWorld, intervened } from './interventions.ts';
import { environmentOutcome, evaluationOutcome, publicReply } from './record.ts';
import { asSteps, rerun } from './rerun.ts';
import { type Sealing, sealedClosing, sealedHeader } from './sealed/seal.ts';

export interface RunOptions {
  readonly seed?: number;
  /** Each that is left out is `seed`. */
  readonly seeds?: Partial<Seeds>;
  /** Check them first with `intervened`. */
  readonly interventions?: readonly Intervention[];
  /** A further intervention, whose experiment the seed draws, and which may never come. */
  readonly hidden?: LawChange;
  readonly feedback?: Feedback | null;
  readonly agent?: string | null;
  /** Gives the header its ids, and the closing line its epilogue. */
  readonly sealing?: Sealing;
  /** False keeps no records, so that a run of any length takes the same memory. It then cannot be inspected. */
  readonly retain?: boolean;
  /** False leaves each record's hashes empty. Such a run is only to be looked at: it cannot be written or replayed. */
  readonly hashed?: boolean;
}

export type Seeding = Pick<RunOptions, 'seed' | 'seeds'>;

/** What is recorded of a submission. One past the limits is replaced by words that say so, and is then rejected. */
function asSubmitted(action: unknown): Json {
  const plain = plainJson(action, LIMITS.actionCharacters);
  return plain.ok ? plain.value : `Not kept. ${plain.reason}`;
}

/** Every this many steps the state is kept, so that any step can be inspected after a few transactions. */
export const CHECKPOINT_INTERVAL = 16;

/** An episode on one world and seed, with the evaluator's record of it. */
export class Run {
  readonly header: Header;
  readonly records: StepRecord[] = [];
  /** Before the first action. */
  readonly start: Position;
  /** The plant as the last action left it, before a campaign exchanges it for a fresh one. */
  vessel: Vessel;
  /** What the closing line of a sealed run holds beside the end of the chain. */
  epilogue: Epilogue = {};
  private tip: Closing;
  private inExperiment = false;
  private readonly retain: boolean;
  private readonly hashed: boolean;
  private position: Position;
  private readonly checkpoints: Position[] = [];
  private readonly filter: FeedbackFilter | undefined;

  constructor(
    readonly world: CompiledWorld,
    options: RunOptions = {},
  ) {
    const { seed = 0, hidden, feedback = null, agent = null, sealing, retain = true, hashed = true } = options;
    const interventions = [...(options.interventions ?? []), ...(hidden ? hiddenChange(world, seed, hidden) : [])];
    const changing = new ChangingWorld(world, interventions);
    const seeds = seedsOf(seed, options.seeds);
    const apart = Object.values(seeds).some((one) => one !== seed) && { seeds };
    const start = { seed, ...apart, interventions, feedback, agent };
    const header = world.edition.header(world, start, () => changing.asRead());
    this.header = sealing ? sealedHeader(header, sealing) : header;
    this.tip = { steps: 0, chain: this.header.hash };
    this.retain = retain;
    this.hashed = hashed;
    this.start = startOf(changing, seed, header.seeds);
    this.position = this.start;
    this.vessel = this.start.state.vessel;
    const key = ['feedback', canonicalJson(world.laws.instance), seeds.observation];
    this.filter = feedback ? new FeedbackFilter(feedback, key, world.card) : undefined;
  }

  get ended(): boolean {
    return this.position.state.ended;
  }

  /** The closing line of the run as it stands. */
  get closing(): Closing {
    return this.header.sealed ? sealedClosing(this.tip, this.epilogue) : this.tip;
  }

  /** The position in an experiment that was begun and is not closed. */
  get unclosed(): Position | undefined {
    return this.inExperiment && this.position.state.experiment.started ? this.position : undefined;
  }

  get resetReply(): ResetReply {
    const { scenario, state } = this.start;
    return {
      observation: observe(scenario.card, state.experiment),
      available_actions: availableActions(scenario, state),
      remaining_budget: scenario.card.task.budget,
    };
  }

  /** The same of the run as it stands, for an agent that comes back to it. */
  get presentReply(): ResetReply {
    const { scenario, state } = this.position;
    const measured = observe(scenario.card, state.experiment);
    return {
      observation: this.filter?.showing(measured) ?? measured,
      available_actions: availableActions(scenario, state),
      remaining_budget: scenario.card.task.budget - state.ledger.attempts,
    };
  }

  validate(action: unknown): Validation {
    return dryRun(this.position.scenario, this.position.state, asSubmitted(action));
  }

  /** Submits anything as an action. `undefined` once the episode has ended: that is refused and not recorded. */
  step(submitted: unknown, validations = 0, rationale?: string): StepRecord | undefined {
    if (this.ended) return undefined;
    const { scenario, state } = this.position;
    const { steps, chain } = this.tip;
    if (this.retain && steps % CHECKPOINT_INTERVAL === 0) this.checkpoints.push(this.position);
    const action = asSubmitted(submitted);
    const { outcome, next } = advance(this.position, action);
    const environment = environmentOutcome(
      scenario,
      state,
      outcome,
      findOperation(scenario.operations, action)?.operation.name ?? null,
      this.hashed ? scenario.edition.hashState(outcome.vessel) : '',
    );
    const reply = publicReply(scenario, state, outcome);
    const outcomes = {
      environment_outcome: environment,
      agent_visible_observation: this.filter?.release(reply, readingsOf(environment.readings)) ?? reply,
      evaluation_outcome: evaluationOutcome(scenario, outcome),
    };
    const chosen = { action, validations, ...(rationale ? { rationale } : {}) };
    const fields = { step: steps + 1, ...chosen, ...outcomes };
    const record = this.hashed ? scenario.edition.record(chain, fields) : { ...fields, hash: '' };
    this.inExperiment = !outcome.closed;
    this.tip = { steps: record.step, chain: record.hash };
    if (this.retain) this.records.push(record);
    this.position = next;
    this.vessel = outcome.vessel;
    return record;
  }

  /** Runs a recorded step (from 1) again, tracing it. */
  inspect(step: number): Inspection {
    const checkpoint = Math.floor((step - 1) / CHECKPOINT_INTERVAL);
    const earlier = this.actionsBetween(checkpoint * CHECKPOINT_INTERVAL, step - 1);
    let position = this.checkpoints[checkpoint];
    for (const { next } of walk(position, earlier, advance)) position = next;
    return inspected(position, this.records[step - 1].action);
  }

  /** `inspect` for each of the first steps in turn, at one transaction a step. */
  inspections(steps = this.records.length): Generator<Inspection> {
    return walk(this.start, this.actionsBetween(0, steps), inspected);
  }

  private actionsBetween(start: number, end: number): Json[] {
    return this.records.slice(start, end).map(({ action }) => action);
  }
}

function readingsOf(readings: StepRecord['environment_outcome']['readings']): Observation | null {
  return readings && Object.fromEntries(Object.entries(readings).map(([channel, { reading }]) => [channel, reading]));
}

/** A run, or why its interventions cannot be made. */
export function startRun(world: CompiledWorld, options: RunOptions): Result<Run> {
  const changed = intervened(world, options.interventions ?? []);
  return changed.ok ? ok(new Run(world, options)) : changed;
}

export type OnProgress = (done: number, total: number) => void;

/** Runs a list of actions. Those after the episode's end are left out. */
export function runActions(
  world: CompiledWorld,
  actions: readonly unknown[],
  options: RunOptions = {},
  onProgress?: OnProgress,
): Run {
  const run = new Run(world, options);
  for (const { step } of rerun(run, asSteps(actions))) onProgress?.(step, actions.length);
  return run;
}
