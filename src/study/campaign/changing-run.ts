import type { Intervention } from '../../formats/record.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { experimentsBegun } from '../conditions.ts';
import { hiddenChange, type LawChange } from './change-point.ts';
import { AgentRun, type AgentRunOptions, type Player } from './run-agent.ts';

export interface ChangingRun {
  readonly play: AgentRun;
  /** Why the run meets no change, if it meets none. */
  readonly spared: 'by_chance' | 'one_experiment' | null;
  /** The seed's change point (from 0), if the agent ends before it and so meets the change earlier. */
  readonly movedFrom?: number;
}

/**
 * A run that meets the change which its seed draws. An agent whose campaign ends before the seed's change point gets
 * the middle third of its own. Nothing differs before a change, so the first try shows how long that campaign is.
 */
export function changingRun(
  world: CompiledWorld,
  agent: Player,
  change: LawChange,
  options: Omit<AgentRunOptions, 'interventions' | 'hidden'> & { readonly seed: number },
): ChangingRun {
  const start = (interventions: readonly Intervention[]): AgentRun =>
    new AgentRun(world, agent, { ...options, interventions });
  const drawn = hiddenChange(world, options.seed, change);
  const play = start(drawn);
  if (drawn.length === 0) return { play, spared: 'by_chance' };
  const reached = (): boolean => experimentsBegun(play.run.records.at(-1)) > drawn[0].experiment;
  while (!reached() && !play.finished) play.advance(1);
  if (reached()) return { play, spared: null };
  const experiments = experimentsBegun(play.run.records.at(-1));
  if (experiments < 2) return { play: start([]), spared: 'one_experiment' };
  return {
    play: start(hiddenChange(world, options.seed, change, experiments)),
    spared: null,
    movedFrom: drawn[0].experiment,
  };
}
