// The evaluator's options that `run`, `serve` and `mcp` share.
import { type Command, InvalidArgumentError } from 'commander';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import type { Feedback } from '../study/feedback.ts';
import type { Intervention } from '../study/record.ts';
import { intervened, type RunOptions } from '../study/run.ts';
import { usable, wholeNumber } from './io.ts';

export interface ConditionOptions {
  readonly seed: number;
  readonly change?: readonly Intervention[];
  readonly feedback?: Feedback;
}

function intervention(text: string, earlier: readonly Intervention[] = []): Intervention[] {
  const [, experiment, path, json] = /^(\d+):([^=]+)=(.+)$/s.exec(text) ?? [];
  try {
    return [...earlier, { experiment: wholeNumber(experiment), path, value: JSON.parse(json) }];
  } catch {
    throw new InvalidArgumentError('Give EXPERIMENT:PATH=JSON, as 3:reaction.reactions.target.Ea_J_mol=70000.');
  }
}

function feedback(text: string): Feedback {
  const [mode, amount] = text.split(':');
  if (mode === 'permuted' && amount === undefined) return { mode };
  if (mode === 'delayed') return { mode, by: wholeNumber(amount ?? '1') };
  if (mode === 'dropped' && Number(amount) >= 0 && Number(amount) <= 1) return { mode, probability: Number(amount) };
  throw new InvalidArgumentError('Give delayed:N, dropped:PROBABILITY or permuted.');
}

export function withConditions(command: Command): Command {
  return command
    .option('--seed <n>', 'the seed', wholeNumber, 0)
    .option(
      '--change <experiment:path=json>',
      'change a law, unannounced, from that experiment (from 0) on',
      intervention,
    )
    .option('--feedback <mode>', 'what the agent is shown: delayed:N, dropped:PROBABILITY or permuted', feedback);
}

export function runOptions(world: CompiledWorld, { seed, change = [], feedback }: ConditionOptions): RunOptions {
  usable(intervened(world, change), '--change');
  return { seed, interventions: change, feedback };
}
