import { isObject } from '../../contract/json.ts';
import { LIMITS } from '../../contract/limits.ts';
import { plainJson } from '../../contract/plain-json.ts';
import type { ResetReply, Session, StepReply, Validation } from '../../contract/reply.ts';
import { type Failure, fail, ok, type Result } from '../../contract/result.ts';
import type { TaskCard } from '../../contract/task.ts';
import type { Epilogue } from '../../formats/record.ts';
import type { Trajectory } from '../../formats/trajectory.ts';
import { type Usage, withReport } from '../../formats/usage.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { Run, type RunOptions } from '../run.ts';
import { assistedClose } from './assist.ts';
import { acceptedAnswers, type Questions, questionsFrom } from './questions.ts';
import { resumedRun } from './resume.ts';
import type { Sealing } from './seal.ts';

export interface SealedOptions extends Omit<RunOptions, 'agent' | 'sealing' | 'retain'>, Sealing {
  /** The agent's, for the header. */
  readonly name: string;
  /** The evaluator closes the experiment that the agent leaves open, for a score that is kept apart. */
  readonly assist?: boolean;
  /** An action may come before the first `reset`, as at the MCP door. */
  readonly openAtStart?: boolean;
  /** Called whenever the record has changed, before the agent is answered. */
  readonly onRecord?: (session: SealedSession) => void;
}

export interface SealedResetReply extends ResetReply {
  /** The actions that the record holds already. */
  readonly step: number;
  readonly ended: boolean;
  readonly submitted: boolean;
}

export interface RecipeReply {
  readonly replies: readonly StepReply[];
  /** The actions at its end that were neither run nor recorded. */
  readonly not_run: number;
}

const NOT_STARTED = fail('No episode is open. Call reset first.');
const ONE_EPISODE = fail(
  'This run is sealed: it has one episode, and reset cannot start another. Nothing has changed.',
);
const ENDED = fail('The episode has ended, and a sealed run has no other. Call questions, and then submit.');
const NOT_ENDED = fail('The episode has not ended. Go on to its end, or call finish to end it now.');
const SUBMITTED = fail('The record has its submission, and takes no second one.');

interface Reasoned {
  readonly action: unknown;
  readonly rationale?: string;
}

/** A rationale may stand beside its action or inside it. One that cannot be kept is refused before anything runs. */
function reasoned(sent: unknown, beside: unknown): Result<Reasoned> {
  const { rationale: inside, ...bare } = isObject(sent) ? sent : { rationale: null };
  const given = [beside, inside].filter((words) => words !== undefined && words !== null);
  if (given.some((words) => typeof words !== 'string')) return fail('A rationale is text. Nothing was run.');
  const rationale = plainJson(given.join('\n'), LIMITS.rationaleCharacters + 1);
  if (!rationale.ok) return fail(`A rationale has at most ${LIMITS.rationaleCharacters} characters. Nothing was run.`);
  return ok({ action: isObject(sent) ? bare : sent, rationale: String(rationale.value) });
}

/**
 * The one episode of an agent under evaluation, on the evaluator's seed. `run` is the evaluator's record. No
 * reply depends on anything private but through the agent's own measurements.
 */
export class SealedSession implements Session {
  private current: Run;
  private opened: boolean;
  private wasReset = false;
  private assisting: boolean;
  private validations = 0;

  /** Check the interventions first with `intervened`. */
  constructor(
    world: CompiledWorld,
    private readonly options: SealedOptions,
  ) {
    const { name, runId, assist = false, openAtStart = false } = options;
    this.current = new Run(world, { ...options, agent: name, sealing: { runId } });
    this.opened = openAtStart;
    this.assisting = assist;
  }

  /** Goes on from a record, which must be one that these options would have begun, and must replay exactly. */
  static resume(world: CompiledWorld, options: SealedOptions, record: Trajectory): Result<SealedSession> {
    const session = new SealedSession(world, { ...options, runId: options.runId ?? record.header.run_id });
    const run = resumedRun(session.run, record);
    if (!run.ok) return run;
    session.current = run.value;
    session.opened = true;
    session.assisting ||= run.value.epilogue.assisted !== undefined;
    return ok(session);
  }

  get run(): Run {
    return this.current;
  }

  get ended(): boolean {
    return this.run.ended || this.run.epilogue.finished === true;
  }

  describe(): TaskCard {
    return this.run.world.card;
  }

  /** The first `reset`, which gives the episode as it stands. Any later one fails. */
  open(): Result<SealedResetReply> {
    if (this.wasReset) return ONE_EPISODE;
    this.wasReset = true;
    this.opened = true;
    this.record();
    const { presentReply, records, epilogue } = this.run;
    const { ended } = this;
    const available_actions = ended ? [] : presentReply.available_actions;
    return ok({ ...presentReply, available_actions, step: records.length, ended, submitted: !!epilogue.submission });
  }

  /** `open`, for an agent in this process. It throws where that fails. */
  reset(): SealedResetReply {
    const reply = this.open();
    if (!reply.ok) throw new Error(reply.reason);
    return reply.value;
  }

  validate(action: unknown): Result<Validation> {
    const chosen = this.shut ?? reasoned(action, null);
    if (!chosen.ok) return chosen;
    this.validations++;
    return ok(this.run.validate(chosen.value.action));
  }

  step(action: unknown, rationale?: unknown): Result<StepReply> {
    const chosen = this.shut ?? reasoned(action, rationale);
    return chosen.ok ? ok(this.take(chosen.value)) : chosen;
  }

  /** The actions in turn, each as `step` runs it. The recipe's own rationale is kept with the first. */
  recipe(
    actions: unknown,
    { rationale, stop_on_failure }: { readonly rationale?: unknown; readonly stop_on_failure?: unknown } = {},
  ): Result<RecipeReply> {
    if (this.shut) return this.shut;
    if (!Array.isArray(actions) || actions.length === 0 || actions.length > LIMITS.recipeActions)
      return fail(`recipe needs "actions": a list of 1 to ${LIMITS.recipeActions} actions.`);
    if (typeof (stop_on_failure ?? false) !== 'boolean') return fail('"stop_on_failure" is true or false.');
    const chosen: Reasoned[] = [];
    for (const [i, action] of actions.entries()) {
      const one = reasoned(action, i === 0 ? rationale : null);
      if (!one.ok) return fail(`Action ${i + 1}: ${one.reason}`);
      chosen.push(one.value);
    }
    const replies: StepReply[] = [];
    for (const one of chosen) {
      const reply = this.take(one);
      replies.push(reply);
      if (this.ended || (stop_on_failure && reply.transaction_status !== 'committed')) break;
    }
    return ok({ replies, not_run: chosen.length - replies.length });
  }

  /** Adds to what the agent has reported of its own tokens and time, and gives the totals. */
  usage(report: unknown): Result<Usage> {
    const usage = this.opened ? withReport(this.run.epilogue.usage ?? {}, report) : NOT_STARTED;
    if (usage.ok) this.record({ usage: usage.value });
    return usage;
  }

  /** Ends the episode for good. An experiment that is open stays without a score. */
  finish(): Result<{ readonly ended: true }> {
    if (!this.opened) return NOT_STARTED;
    if (!this.ended) this.record({ finished: true });
    return ok({ ended: true });
  }

  questions(): Result<Questions> {
    return this.running ?? ok(questionsFrom(this.run));
  }

  /** Answers that are refused can be sent again. The reply gives no mark. */
  submit(answers: unknown): Result<{ readonly accepted: true }> {
    const submission = this.running ?? (this.run.epilogue.submission ? SUBMITTED : acceptedAnswers(this.run, answers));
    if (!submission.ok) return submission;
    this.record({ submission: submission.value });
    return ok({ accepted: true });
  }

  /** Why no action can be taken, if none can. */
  private get shut(): Failure | undefined {
    return !this.opened ? NOT_STARTED : this.ended ? ENDED : undefined;
  }

  /** Why nothing can be asked or answered yet, if so. */
  private get running(): Failure | undefined {
    return !this.opened ? NOT_STARTED : this.ended ? undefined : NOT_ENDED;
  }

  private take({ action, rationale }: Reasoned): StepReply {
    const record = this.run.step(action, this.validations, rationale);
    if (!record) throw new Error('An action was taken after the end of the episode.');
    this.validations = 0;
    this.record();
    return record.agent_visible_observation;
  }

  /** An agent may go away after any call, so the assisted score is always that of the run as it stands. */
  private record(more: Epilogue = {}): void {
    const { run } = this;
    run.epilogue = { ...run.epilogue, ...more, ...(this.assisting && { assisted: assistedClose(run) }) };
    this.options.onRecord?.(this);
  }
}
