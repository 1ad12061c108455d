import type { Session } from '../../contract/reply.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import type { Run, RunOptions } from '../run.ts';
import { RunSession } from '../session.ts';

/** What the evaluator needs of an agent: it resets the session, and yields a note after each action that it submits. */
export interface Player {
  readonly name: string;
  play(session: Session, options: { readonly seed: number; readonly actions?: readonly unknown[] }): Iterator<string>;
}

export interface AgentRunOptions extends Omit<RunOptions, 'agent'> {
  /** The script, for an agent that follows one. */
  readonly actions?: readonly unknown[];
}

/** An agent's run, one decision at a time. */
export class AgentRun {
  /** Why the agent chose each recorded action. */
  readonly notes: string[] = [];
  readonly run: Run;
  private readonly decisions: Iterator<string>;
  private stopped = false;

  constructor(world: CompiledWorld, agent: Player, { actions, seed = 0, ...conditions }: AgentRunOptions = {}) {
    const session = new RunSession(world, { ...conditions, seed, agent: agent.name });
    this.decisions = agent.play(session, { seed, actions });
    if (!session.run) throw new Error(`The agent ${agent.name} did not reset its session.`);
    this.run = session.run;
  }

  get finished(): boolean {
    return this.stopped || this.run.ended;
  }

  /** Lets the agent make up to this many decisions. */
  advance(decisions: number): this {
    for (let i = 0; i < decisions && !this.finished; i++) {
      const next = this.decisions.next();
      if (next.done) this.stopped = true;
      else this.notes.push(next.value);
    }
    return this;
  }
}

export function runAgent(world: CompiledWorld, agent: Player, options: AgentRunOptions = {}): Run {
  return new AgentRun(world, agent, options).advance(Infinity).run;
}
