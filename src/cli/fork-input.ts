// The ways in which a command is given a fork.
import { type Command, Option } from 'commander';
import type { Json } from '../contract/json.ts';
import { readActions } from '../formats/actions.ts';
import { fileKindOf } from '../formats/file-kind.ts';
import { type Expectation, readForkStudy } from '../formats/fork.ts';
import { readPeerFork } from '../formats/peer-fork.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { type Change, secondChange } from '../study/fork/change.ts';
import { parentOf } from '../study/fork/fork.ts';
import { peerChange } from '../study/fork/peer.ts';
import { Exit, loadWorld, protocolOf, readText, usable, wholeNumber, worldText } from './io.ts';
import { readSetting } from './setting.ts';

export interface ForkOptions {
  readonly actions?: string;
  readonly protocol?: string;
  readonly set?: readonly string[];
  readonly apply?: string;
  readonly seed?: number;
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

function changeIn(world: CompiledWorld, { set = [], apply }: ForkOptions): Pick<Plan, 'change' | 'seed'> {
  if (apply) {
    const example = usable(readPeerFork(readText(apply)), apply);
    return { change: usable(peerChange(world, example), apply), seed: example.world_seed };
  }
  const changes = set.map((setting) => usable(readSetting(setting), `--set ${setting}`));
  if (changes.length > 1) throw new Exit(secondChange(changes.map(({ path }) => path)));
  return changes.length > 0 ? { change: changes[0] } : {};
}

export const NO_CHANGE = 'Say which law to change: --set PATH=JSON. `chemworld laws` lists the paths.';

/** A study gives whatever the options leave out. */
export function forkIn(name: string, options: ForkOptions): Plan {
  const given = planIn(name);
  const plan = { ...given, ...changeIn(given.world, options) };
  const saved = options.protocol ? protocolOf(plan.world, options.protocol) : plan.actions;
  const actions = options.actions ? usable(readActions(readText(options.actions)), options.actions) : saved;
  return { ...plan, actions, seed: options.seed ?? plan.seed };
}

export function takingFork(command: Command, seedMeans: string): Command {
  return command
    .argument('<world>', 'the parent world, or a fork study')
    .option('--actions <file>', 'a JSON array of actions, or a recipe')
    .addOption(new Option('--protocol <name>', "one of the world's protocols").conflicts('actions'))
    .option('--set <path=json>', 'the law and its new value', (setting, earlier: string[] = []) => [
      ...earlier,
      setting,
    ])
    .addOption(new Option('--apply <file>', 'a fork example of the Python package, in place of --set').conflicts('set'))
    .option('--seed <n>', `${seedMeans} (default: 0)`, wholeNumber);
}
