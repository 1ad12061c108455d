// The evaluator's options that `run`, `serve`, `mcp` and `replay` share.
import { type Command, InvalidArgumentError } from 'commander';
import type { Json } from '../contract/json.ts';
import type { Feedback, Intervention } from '../formats/record.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import type { LawChange } from '../study/campaign/change-point.ts';
import { readFeedback } from '../study/feedback.ts';
import { intervened } from '../study/interventions.ts';
import type { RunOptions } from '../study/run.ts';
import { usable, wholeNumber } from './io.ts';
import { readSetting } from './setting.ts';

export interface ConditionOptions {
  readonly seed: number;
  readonly initialStateSeed?: number;
  readonly dynamicsSeed?: number;
  readonly observationSeed?: number;
  readonly change?: readonly Intervention[];
  readonly hiddenChange?: LawChange;
  readonly feedback?: Feedback;
}

function lawChange(text: string, form: string): { when: string; path: string; value: Json } {
  const [, when, setting = ''] = /^([\d.]+):(.*)$/s.exec(text) ?? [];
  const change = readSetting(setting);
  if (change.ok) return { when, ...change.value };
  throw new InvalidArgumentError(`Give ${form}:PATH=JSON, as 1:reaction.reactions.target.Ea_J_mol=70000.`);
}

function intervention(text: string, earlier: readonly Intervention[] = []): Intervention[] {
  const { when, ...change } = lawChange(text, 'EXPERIMENT');
  return [...earlier, { experiment: wholeNumber(when), ...change }];
}

function hiddenChange(text: string): LawChange {
  const { when, ...change } = lawChange(text, 'PROBABILITY');
  if (!(Number(when) <= 1)) throw new InvalidArgumentError('A probability is from 0 to 1.');
  return { ...change, probability: Number(when) };
}

function feedback(text: string): Feedback {
  const read = readFeedback(text);
  if (read.ok) return read.value;
  throw new InvalidArgumentError(read.reason);
}

export function withConditions(command: Command): Command {
  return withChangesAndFeedback(withSeedsApart(command.option('--seed <n>', 'the seed', wholeNumber, 0)));
}

export function withSeedsApart(command: Command): Command {
  return command
    .option(
      '--initial-state-seed <n>',
      'in place of the seed, for what vessels and bottles hold at the start',
      wholeNumber,
    )
    .option('--dynamics-seed <n>', 'in place of the seed, for the other laws that it varies', wholeNumber)
    .option('--observation-seed <n>', 'in place of the seed, for the noise of measurements', wholeNumber);
}

export function withChangesAndFeedback(command: Command): Command {
  return command
    .option(
      '--change <experiment:path=json>',
      'change a law, unannounced, from that experiment (from 0) on',
      intervention,
    )
    .option(
      '--hidden-change <probability:path=json>',
      'the same at an experiment that the seed draws, or never',
      hiddenChange,
    )
    .option('--feedback <mode>', 'what the agent is shown: delayed:N, dropped:PROBABILITY or permuted', feedback);
}

export function runOptions(world: CompiledWorld, options: Partial<ConditionOptions>): RunOptions {
  const { seed, change = [], hiddenChange: hidden, feedback } = options;
  usable(intervened(world, change), '--change');
  if (hidden) usable(intervened(world, [...change, { ...hidden, experiment: 0 }]), '--hidden-change');
  const { initialStateSeed: initial_state, dynamicsSeed: dynamics, observationSeed: observation } = options;
  const seeds = Object.entries({ initial_state, dynamics, observation }).filter(([, one]) => one !== undefined);
  return { seed, seeds: Object.fromEntries(seeds), interventions: change, hidden, feedback };
}
