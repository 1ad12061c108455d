import { type Command, Option } from 'commander';
import type { Json } from '../../contract/json.ts';
import { readActions } from '../../formats/actions.ts';
import { fileKindOf } from '../../formats/file-kind.ts';
import { type Expectation, readExpectations, readForkStudy } from '../../formats/fork.ts';
import { readPeerFork } from '../../formats/peer-fork.ts';
import { readableJson } from '../../formats/readable.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { type Change, secondChange } from '../../study/fork/change.ts';
import { divergenceOf, partingVessel } from '../../study/fork/divergence.ts';
import { forkRun, judgeFork, parentOf } from '../../study/fork/fork.ts';
import type { ForkGate } from '../../study/fork/gate.ts';
import { peerChange } from '../../study/fork/peer.ts';
import { probeFault } from '../../study/fork/quantities.ts';
import { runActions } from '../../study/run.ts';
import { Exit, loadWorld, print, protocolOf, readText, usable, warn, wholeNumber, worldText } from '../io.ts';
import { checkOutput } from '../output/check.ts';
import { writeWhole } from '../output/sinks.ts';
import { stepsOf } from '../progress.ts';
import { readSetting } from '../setting.ts';

interface Options {
  readonly actions?: string;
  readonly protocol?: string;
  readonly set?: readonly string[];
  readonly apply?: string;
  readonly seed?: number;
  readonly expect?: string;
  readonly childOut?: string;
  readonly json?: boolean;
}

/** What a fork study or the options say of a fork. */
interface Plan {
  readonly world: CompiledWorld;
  readonly actions?: readonly Json[];
  readonly change?: Change;
  readonly seed?: number;
  readonly checks?: readonly Expectation[];
}

function planIn(name: string): Plan {
  const text = worldText(name);
  if (fileKindOf(text) !== 'fork') return { world: loadWorld(name) };
  const study = usable(readForkStudy(text), name);
  return { ...study, world: usable(parentOf(study), name) };
}

function changeIn(world: CompiledWorld, { set = [], apply }: Options): Pick<Plan, 'change' | 'seed'> {
  if (apply) {
    const example = usable(readPeerFork(readText(apply)), apply);
    return { change: usable(peerChange(world, example), apply), seed: example.world_seed };
  }
  const changes = set.map((setting) => usable(readSetting(setting), `--set ${setting}`));
  if (changes.length > 1) throw new Exit(secondChange(changes.map(({ path }) => path)));
  return changes.length > 0 ? { change: changes[0] } : {};
}

function gateLines({ name, passed, evidence }: ForkGate): string[] {
  return [
    `${passed ? 'pass' : 'FAIL'}  ${name}`,
    ...evidence.map(({ holds, text }) => `    ${holds ? '·' : '✗'} ${text}`),
  ];
}

function fork(name: string, options: Options): void {
  const { childOut } = options;
  const given = planIn(name);
  const { world, change, ...plan } = { ...given, ...changeIn(given.world, options) };
  const saved = options.protocol ? protocolOf(world, options.protocol) : plan.actions;
  const actions = options.actions ? usable(readActions(readText(options.actions)), options.actions) : saved;
  if (!actions) throw new Exit('Say what to run on both worlds: --actions FILE or --protocol NAME.');
  if (!change) throw new Exit('Say which law to change: --set PATH=JSON. `chemworld laws` lists the paths.');
  const checks = options.expect ? usable(readExpectations(readText(options.expect)), options.expect) : plan.checks;
  const fault = checks?.map((check) => probeFault(world, check)).find(Boolean);
  if (fault) throw new Exit(`${options.expect ?? name}: ${fault}`);

  if (childOut) checkOutput(childOut, 'world', [name, options.actions, options.apply, options.expect]);
  const parent = runActions(world, actions, { seed: options.seed ?? plan.seed }, stepsOf('Running the parent'));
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
  program
    .command('fork')
    .description('change one private law, run the same actions on parent and child, and judge the gates')
    .argument('<world>', 'the parent world, or a fork study')
    .option('--actions <file>', 'a JSON array of actions, or a recipe')
    .addOption(new Option('--protocol <name>', "one of the world's protocols").conflicts('actions'))
    .option('--set <path=json>', 'the law and its new value', (setting, earlier: string[] = []) => [
      ...earlier,
      setting,
    ])
    .addOption(new Option('--apply <file>', 'a fork example of the Python package, in place of --set').conflicts('set'))
    .option('--seed <n>', 'the seed of both runs (default: 0)', wholeNumber)
    .option('--expect <file>', 'expectations, for the two divergence gates')
    .option('--child-out <file>', 'write the child world')
    .option('--json', 'print one JSON value')
    .action(fork);
}
