import type { ResetReply, Session, StepReply, Validation } from '../contract/reply.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import type { TaskCard } from '../contract/task.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { Run, type RunOptions } from './run.ts';

const NOT_STARTED = 'No episode is open. Call reset first.';
const ENDED = 'The episode has ended. Call reset to start another.';

/** An agent's session, with the evaluator's record beside it. Hand an agent `publicSide`, never this object. */
export class RunSession implements Session {
  run: Run | undefined;
  private validations = 0;

  constructor(
    private readonly world: CompiledWorld,
    private readonly options: RunOptions = {},
  ) {}

  describe(): TaskCard {
    return this.world.card;
  }

  reset(seed = this.options.seed ?? 0): ResetReply {
    if (!Number.isSafeInteger(seed) || seed < 0) throw new RangeError('A seed is a whole number from 0 up.');
    this.run = new Run(this.world, { ...this.options, seed });
    this.validations = 0;
    return this.run.resetReply;
  }

  validate(action: unknown): Result<Validation> {
    if (!this.run || this.run.ended) return fail(this.run ? ENDED : NOT_STARTED);
    this.validations++;
    return ok(this.run.validate(action));
  }

  step(action: unknown): Result<StepReply> {
    const record = this.run?.step(action, this.validations);
    if (!record) return fail(this.run ? ENDED : NOT_STARTED);
    this.validations = 0;
    return ok(record.agent_visible_observation);
  }
}

function copied<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** The four public calls alone. Replies are copies, so a caller can neither reach nor alter the record. */
export function publicSide(session: Session): Session {
  return {
    describe: () => copied(session.describe()),
    reset: (seed) => copied(session.reset(seed)),
    validate: (action) => copied(session.validate(action)),
    step: (action) => copied(session.step(action)),
  };
}
