import type { Json } from '../contract/json.ts';
import type { ResetReply, Validation } from '../contract/reply.ts';
import { ok, type Result } from '../contract/result.ts';
import type { Closing, Epilogue, Header, StepRecord } from '../formats/record.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import type { Vessel } from '../kernel/model/vessel.ts';
import { findOperation } from '../kernel/runtime/read-action.ts';
import { dryRun } from '../kernel/runtime/transaction.ts';
import { advance, type Inspection, inspected, type Position, walk } from './episode.ts';
import type { FeedbackFilter } from './feedback.ts';
import { ChangingWorld } from './interventions.ts';
import { asSubmitted, type EpisodeOptions, openingOf, replyAt } from './opening.ts';
import { environmentOutcome, evaluationOutcome, shownReply } from './record.ts';
import { asSteps, rerun } from './rerun.ts';
import { type Sealing, sealedClosing, sealedHeader } from './sealed/seal.ts';

export interface RunOptions extends EpisodeOptions {
  readonly agent?: string | null;
  /** Gives the header its ids, and the closing line its epilogue. */
  readonly sealing?: Sealing;
  /** False keeps no records, so that a run of any length takes the same memory. It then cannot be inspected. */
  readonly retain?: boolean;
  /** False leaves each record's hashes empty. Such a run is only to be looked at: it cannot be written or replayed. */
  readonly hashed?: boolean;
}

export type Seeding = Pick<RunOptions, 'seed' | 'seeds'>;

/** Every this many steps the state is kept, so that any step can be inspected after a few transactions. */
export const CHECKPOINT_INTERVAL = 16;

/** An episode on one world and seed, with the evaluator's record of it. */
export class Run {
  readonly header: Header;
  readonly records: StepRecord[] = [];
  /** Before the first action. */
  readonly start: Position;
  readonly hashed: boolean;
  /** The plant as the last action left it, before a campaign exchanges it for a fresh one. */
  vessel: Vessel;
  /** What the closing line of a sealed run holds beside the end of the chain. */
  epilogue: Epilogue = {};
  private tip: Closing;
  private inExperiment = false;
  private readonly retain: boolean;
  private position: Position;
  private readonly checkpoints: Position[] = [];
  private readonly filter: FeedbackFilter | undefined;

  constructor(
    readonly world: CompiledWorld,
    options: RunOptions = {},
  ) {
    const { agent = null, sealing, retain = true, hashed = true } = options;
    const { settings, changing, start, filter } = openingOf(world, options);
    const header = world.edition.header(world, { ...settings, agent }, () => changing.asRead());
    this.header = sealing ? sealedHeader(header, sealing) : header;
    this.tip = { steps: 0, chain: this.header.hash };
    this.retain = retain;
    this.hashed = hashed;
    this.start = start;
    this.position = this.start;
    this.vessel = this.start.state.vessel;
    this.filter = filter;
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
    return replyAt(this.start);
  }

  /** The same of the run as it stands, for an agent that comes back to it. */
  get presentReply(): ResetReply {
    const reply = replyAt(this.position);
    return { ...reply, observation: this.filter?.showing(reply.observation) ?? reply.observation };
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
    const fields = {
      step: steps + 1,
      action,
      validations,
      ...(rationale ? { rationale } : null),
      environment_outcome: environment,
      agent_visible_observation: shownReply(scenario, state, outcome, this.filter),
      evaluation_outcome: evaluationOutcome(scenario, outcome),
    };
    const record = this.hashed ? scenario.edition.record(chain, fields) : Object.assign(fields, { hash: '' });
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

/** A run, or why its interventions cannot be made. */
export function startRun(world: CompiledWorld, options: RunOptions): Result<Run> {
  const changed = new ChangingWorld(world, options.interventions ?? []).atEnd();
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
