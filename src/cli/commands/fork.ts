import type { Command } from 'commander';
import { readExpectations } from '../../formats/fork.ts';
import { readableJson } from '../../formats/readable.ts';
import { divergenceOf, partingVessel } from '../../study/fork/divergence.ts';
import { forkRun, judgeFork } from '../../study/fork/fork.ts';
import type { ForkGate } from '../../study/fork/gate.ts';
import { probeFault } from '../../study/fork/quantities.ts';
import { runActions } from '../../study/run.ts';
import { type ForkOptions, forkIn, NO_CHANGE, takingFork } from '../fork-input.ts';
import { Exit, print, readText, usable, warn } from '../io.ts';
import { checkOutput } from '../output/check.ts';
import { writeWhole } from '../output/sinks.ts';
import { stepsOf } from '../progress.ts';

interface Options extends ForkOptions {
  readonly expect?: string;
  readonly childOut?: string;
  readonly json?: boolean;
}

function gateLines({ name, passed, evidence }: ForkGate): string[] {
  return [
    `${passed ? 'pass' : 'FAIL'}  ${name}`,
    ...evidence.map(({ holds, text }) => `    ${holds ? '·' : '✗'} ${text}`),
  ];
}

function fork(name: string, options: Options): void {
  const { childOut } = options;
  const { world, change, actions, seed, ...plan } = forkIn(name, options);
  if (!actions) throw new Exit('Say what to run on both worlds: --actions FILE or --protocol NAME.');
  if (!change) throw new Exit(NO_CHANGE);
  const checks = options.expect ? usable(readExpectations(readText(options.expect)), options.expect) : plan.checks;
  const fault = checks?.map((check) => probeFault(world, check)).find(Boolean);
  if (fault) throw new Exit(`${options.expect ?? name}: ${fault}`);

  if (childOut) checkOutput(childOut, 'world', [name, options.actions, options.apply, options.expect]);
  const parent = runActions(world, actions, { seed }, stepsOf('Running the parent'));
  const pair = usable(forkRun(parent, actions, change, stepsOf('Running the child')), name);
  const steps = pair.parent.records.length;
  if (steps < actions.length) {
    warn(`Warning: the episode ended at step ${steps}, so ${actions.length - steps} later action(s) were left out.`);
  }
  if (childOut) writeWhole(childOut, 'world', usable(readableJson(pair.child.world.document), childOut));
  const gates = judgeFork(pair, checks, stepsOf('Replaying'));
  const first = divergenceOf(pair.parent, pair.child);
  const vessel = partingVessel(pair.parent, pair.child, first.state);
  const at = (step: number | null): string => (step === null ? 'none' : `step ${step}`);
  const summary = {
    gates: Object.fromEntries(gates.map((gate) => [gate.name, gate.passed])),
    first_state_divergence: first.state,
    ...(vessel && { first_diverging_vessel: vessel }),
    first_observation_divergence: first.observation,
    evidence: Object.fromEntries(gates.map((gate) => [gate.name, gate.evidence])),
  };
  print(options, summary, () => [
    ...gates.flatMap(gateLines),
    '',
    `First state divergence: ${at(first.state)}${vessel ? `, in ${vessel}` : ''}`,
    `First observation divergence: ${at(first.observation)}`,
  ]);
  if (!gates.every(({ passed }) => passed)) process.exitCode = 1;
}

export function addFork(program: Command): void {
  takingFork(program.command('fork'), 'the seed of both runs')
    .description('change one private law, run the same actions on parent and child, and judge the gates')
    .option('--expect <file>', 'expectations, for the two divergence gates')
    .option('--child-out <file>', 'write the child world')
    .option('--json', 'print one JSON value')
    .action(fork);
}
