import type { Json } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { plainJson } from '../contract/plain-json.ts';
import type { Observation, ResetReply, Validation } from '../contract/reply.ts';
import type { Closing, Epilogue, Feedback, Header, Intervention, StepRecord } from '../formats/record.ts';
import { instantiate, type Scenario, seedsOf } from '../kernel/compiler/instance.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import type { Seeds } from '../kernel/editions/edition.ts';
import type { TracePoint } from '../kernel/model/context.ts';
import type { Vessel } from '../kernel/model/vessel.ts';
import { canonicalJson } from '../kernel/numerics/hash.ts';
import { availableActions } from '../kernel/runtime/available.ts';
import { observe } from '../kernel/runtime/observe.ts';
import { findOperation } from '../kernel/runtime/read-action.ts';
import type { Outcome } from '../kernel/runtime/settle.ts';
import { initialState, openExperiment, type RunState } from '../kernel/runtime/state.ts';
import { dryRun, transact, transactPlant } from '../kernel/runtime/transaction.ts';
import { hiddenChange, type LawChange } from './campaign/change-point.ts';
import { FeedbackFilter } from './feedback.ts';
import { ChangingWorld } from './interventions.ts';
import { environmentOutcome, evaluationOutcome, publicReply } from './record.ts';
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
}

export type Seeding = Pick<RunOptions, 'seed' | 'seeds'>;

/** One step run again, with all that the evaluator may look at. */
export interface Inspection {
  readonly scenario: Scenario;
  readonly state: RunState;
  readonly before: Vessel;
  readonly candidate: Vessel | null;
  readonly after: Vessel;
  readonly outcome: Outcome;
  /** The curves of that vessel inside the step, also those of a candidate that was discarded. */
  readonly trace: readonly TracePoint[];
  /** Those of every vessel of its plant. */
  readonly plantTrace: readonly TracePoint[];
}

export function inspected(scenario: Scenario, state: RunState, action: Json): Inspection {
  const plantTrace: TracePoint[] = [];
  const outcome = transactPlant(scenario, state, action, (point) => plantTrace.push(point));
  const trace = plantTrace.filter(({ vessel = state.vessel.name }) => vessel === state.vessel.name);
  const candidate = outcome.candidate?.vessel ?? null;
  return { scenario, state, before: state.vessel, candidate, after: outcome.vessel, outcome, trace, plantTrace };
}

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
  /** What the closing line of a sealed run holds beside the end of the chain. */
  epilogue: Epilogue = {};
  private tip: Closing;
  private inExperiment = false;
  private readonly retain: boolean;
  private readonly changing: ChangingWorld;
  private scenario: Scenario;
  private state: RunState;
  private readonly checkpoints: [Scenario, RunState][] = [];
  private readonly filter: FeedbackFilter | undefined;

  constructor(
    readonly world: CompiledWorld,
    options: RunOptions = {},
  ) {
    const { seed = 0, hidden, feedback = null, agent = null, sealing, retain = true } = options;
    const interventions = [...(options.interventions ?? []), ...(hidden ? hiddenChange(world, seed, hidden) : [])];
    this.changing = new ChangingWorld(world, interventions);
    const seeds = seedsOf(seed, options.seeds);
    const apart = Object.values(seeds).some((one) => one !== seed) && { seeds };
    const start = { seed, ...apart, interventions, feedback, agent };
    const header = world.edition.header(world, start, () => this.changing.asRead());
    this.header = sealing ? sealedHeader(header, sealing) : header;
    this.tip = { steps: 0, chain: this.header.hash };
    this.retain = retain;
    this.scenario = this.scenarioFor(0);
    this.state = initialState(this.scenario);
    const key = ['feedback', canonicalJson(world.laws.instance), seeds.observation];
    this.filter = feedback ? new FeedbackFilter(feedback, key, world.card) : undefined;
  }

  get ended(): boolean {
    return this.state.ended;
  }

  /** The closing line of the run as it stands. */
  get closing(): Closing {
    return this.header.sealed ? sealedClosing(this.tip, this.epilogue) : this.tip;
  }

  /** The scenario and state of an experiment that was begun and is not closed. */
  get unclosed(): { readonly scenario: Scenario; readonly state: RunState } | undefined {
    const { scenario, state } = this;
    return this.inExperiment && state.experiment.started ? { scenario, state } : undefined;
  }

  /** The scenario and state before the first action. */
  get start(): { readonly scenario: Scenario; readonly state: RunState } {
    const [scenario, state] = this.checkpoints[0] ?? [this.scenario, this.state];
    return { scenario, state };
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
    const { scenario, state } = this;
    const measured = observe(scenario.card, state.experiment);
    return {
      observation: this.filter?.showing(measured) ?? measured,
      available_actions: availableActions(scenario, state),
      remaining_budget: scenario.card.task.budget - state.ledger.attempts,
    };
  }

  validate(action: unknown): Validation {
    return dryRun(this.scenario, this.state, asSubmitted(action));
  }

  /** Submits anything as an action. `undefined` once the episode has ended: that is refused and not recorded. */
  step(submitted: unknown, validations = 0, rationale?: string): StepRecord | undefined {
    if (this.state.ended) return undefined;
    const { scenario, state } = this;
    const { steps, chain } = this.tip;
    if (this.retain ? steps % CHECKPOINT_INTERVAL === 0 : steps === 0) this.checkpoints.push([scenario, state]);
    const action = asSubmitted(submitted);
    const outcome = transact(scenario, state, action);
    const environment = environmentOutcome(
      scenario,
      state,
      outcome,
      findOperation(scenario.operations, action)?.operation.name ?? null,
    );
    const reply = publicReply(scenario, state, outcome);
    const outcomes = {
      environment_outcome: environment,
      agent_visible_observation: this.filter?.release(reply, readingsOf(environment.readings)) ?? reply,
      evaluation_outcome: evaluationOutcome(scenario, outcome),
    };
    const chosen = { action, validations, ...(rationale ? { rationale } : {}) };
    const record = scenario.edition.record(chain, { step: steps + 1, ...chosen, ...outcomes });
    this.inExperiment = !outcome.closed;
    this.tip = { steps: record.step, chain: record.hash };
    if (this.retain) this.records.push(record);
    [this.scenario, this.state] = this.following(scenario, outcome);
    return record;
  }

  /** Runs a recorded step (from 1) again, tracing it. */
  inspect(step: number): Inspection {
    const checkpoint = Math.floor((step - 1) / CHECKPOINT_INTERVAL);
    let [scenario, state] = this.checkpoints[checkpoint];
    for (const { action } of this.records.slice(checkpoint * CHECKPOINT_INTERVAL, step - 1)) {
      [scenario, state] = this.following(scenario, transact(scenario, state, action));
    }
    return inspected(scenario, state, this.records[step - 1].action);
  }

  /** `inspect` for each of the first steps in turn, at one transaction a step. */
  *inspections(steps = this.records.length): Generator<Inspection> {
    let { scenario, state } = this.start;
    for (const { action } of this.records.slice(0, steps)) {
      const inspection = inspected(scenario, state, action);
      yield inspection;
      [scenario, state] = this.following(scenario, inspection.outcome);
    }
  }

  private following(scenario: Scenario, { next, closed }: Outcome): [Scenario, RunState] {
    const { index } = next.experiment;
    if (!closed || next.ended || !this.header.interventions.some(({ experiment }) => experiment === index))
      return [scenario, next];
    const changed = this.scenarioFor(index);
    return [changed, { ...next, ...openExperiment(changed, index) }];
  }

  private scenarioFor(experiment: number): Scenario {
    const world = this.changing.at(experiment);
    if (!world.ok) throw new Error(`An intervention was not checked. ${world.reason}`);
    return instantiate(world.value, this.header.seed, this.header.seeds);
  }
}

function readingsOf(readings: StepRecord['environment_outcome']['readings']): Observation | null {
  return readings && Object.fromEntries(Object.entries(readings).map(([channel, { reading }]) => [channel, reading]));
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
  for (const action of actions) {
    if (!run.step(action)) break;
    onProgress?.(run.closing.steps, actions.length);
  }
  return run;
}
