import { type Command, InvalidArgumentError } from 'commander';
import { LIMITS } from '../../contract/limits.ts';
import { familyAt, type Generated, memberWork } from '../generate.ts';
import { columns, Exit, print, wholeNumber } from '../io.ts';
import { keyOption } from '../key-option.ts';
import { CORES, runPool, threadCount } from '../pool.ts';
import { logProgress } from '../progress.ts';

interface Options {
  readonly count: number;
  readonly key: string;
  readonly out: string;
  readonly jobs: number;
  readonly json?: boolean;
}

function memberCount(text: string): number {
  const count = wholeNumber(text);
  if (count < 1 || count > LIMITS.members) throw new InvalidArgumentError(`--count is from 1 to ${LIMITS.members}.`);
  return count;
}

async function generate(task: string, options: Options): Promise<void> {
  const { count, key, out: folder, jobs: threads } = options;
  if (!key.trim()) throw new Exit('--key is blank. The worlds follow from it, so give a text that no agent can guess.');
  const { world } = familyAt(task);
  const worlds: Generated[] = [];
  const hear = (generated: Generated): void => logProgress('Generating', worlds.push(generated), count, 'worlds');
  const indices = Array.from({ length: count }, (_, index) => index);
  await runPool(memberWork, { task, key, folder }, indices, { threads, hear });
  worlds.sort((a, b) => a.index - b.index);
  const { threshold } = world.card.scoring;
  print(options, { family: world.card.task.id, threshold, worlds }, () => [
    ...columns([['file', 'best on seed 0'], ...worlds.map(({ file, best_score }) => [file, best_score])]),
    `A run passes at ${threshold}. Keep these files and the key from the agents.`,
  ]);
}

export function addGenerate(program: Command): void {
  program
    .command('generate')
    .description('write worlds that share one task card and differ in their private laws')
    .argument('<task>', 'the id of a bundled task, or a world that declares a family')
    .option('--count <n>', 'how many', memberCount, 8)
    .addOption(keyOption('the secret from which they follow').makeOptionMandatory())
    .requiredOption('--out <folder>', 'where they go, one file each')
    .option('--jobs <n>', 'threads', threadCount, CORES)
    .option('--json', 'print one JSON value')
    .action(generate);
}
