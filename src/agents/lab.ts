import type { Action, OperationCard } from '../contract/action.ts';
import type { ResetReply, Session, StepReply, Validation } from '../contract/reply.ts';
import type { InstrumentCard, TaskCard } from '../contract/task.ts';
import { sum } from '../kernel/numerics/math.ts';
import { uniformStream } from '../kernel/numerics/noise.ts';
import type { Play } from './agent.ts';

export const TERMINATE: Action = { operation: 'terminate' };

/** An agent's side of one episode: the card, the latest reply and its own random numbers. */
export class Lab {
  readonly card: TaskCard;
  readonly uniform: () => number;
  private readonly first: ResetReply;
  private latest: StepReply | undefined;

  constructor(
    private readonly session: Session,
    agent: string,
    seed: number,
  ) {
    this.card = session.describe();
    this.first = session.reset(seed);
    this.uniform = uniformStream(['agent', agent, seed]);
  }

  get available(): readonly string[] {
    return (this.latest ?? this.first).available_actions;
  }

  /** The attempts that the budget and the resource card still allow. */
  get attemptsLeft(): number {
    if (this.latest?.terminated || this.latest?.truncated) return 0;
    const cap = this.card.resources.card?.operation_attempt_limit ?? Infinity;
    return Math.min((this.latest ?? this.first).remaining_budget, cap - (this.latest?.ledger.attempts ?? 0));
  }

  get timeSpent_s(): number {
    return this.latest?.ledger.time_s ?? 0;
  }

  get assay(): Action {
    const { outline } = this.card.task;
    return outline[outline.length - 1];
  }

  /** A reading of the vessel that is assayed. */
  measureOn(instrument: InstrumentCard): Action {
    return { ...this.assay, instrument: instrument.name };
  }

  operation(name: string): OperationCard | undefined {
    return this.card.operations.find((operation) => operation.name === name);
  }

  pick<T>(options: readonly T[]): T {
    return options[Math.floor(this.uniform() * options.length)];
  }

  /** A dry run. It is undefined once the episode has ended. */
  verdict(action: Action): Validation | undefined {
    const verdict = this.session.validate(action);
    return verdict.ok ? verdict.value : undefined;
  }

  /** A policy's repeat limit on `measure` counts the final assay too, so its last use must be kept for that. */
  crowdsOutAssay({ operation, instrument }: Action): boolean {
    if (operation !== 'measure' || instrument === this.assay.instrument) return false;
    const limit = this.card.resources.process_time_policy?.operation_repeat_limits.measure ?? Infinity;
    const { instrument_uses = {}, final_assays = 0 } = this.latest?.ledger ?? {};
    return sum(Object.values(instrument_uses)) + final_assays + 1 >= limit;
  }

  allows(action: Action): boolean {
    return !this.crowdsOutAssay(action) && (this.verdict(action)?.valid ?? false);
  }

  /** False where a cap, and not the state of the vessel, stands in the way. */
  affords(action: Action): boolean {
    const verdict = this.verdict(action);
    return (
      verdict?.transaction_status !== 'campaign_resource_rejected' && verdict?.stopped_by?.check !== 'repeat_limit'
    );
  }

  *submit(action: unknown, note: string): Play<StepReply> {
    const reply = this.session.step(action);
    if (!reply.ok) throw new Error(`An agent acted after the end of its episode. ${reply.reason}`);
    this.latest = reply.value;
    yield note;
    return reply.value;
  }
}
