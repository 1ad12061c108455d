import { join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { LIMITS } from '../../contract/limits.ts';
import { BUNDLED_FAMILIES } from '../../formats/family-bundled.ts';
import { readWorld } from '../../formats/world.ts';
import { memberName } from '../../study/evaluation/names.ts';
import { scoreOn } from '../../study/family/best.ts';
import { type Family, familyOf } from '../../study/family/family.ts';
import { type MemberJob, type MemberText, memberWork } from '../generate.ts';
import { columns, Exit, loadWorld, print, readText, usable, wholeNumber } from '../io.ts';
import { keyOption } from '../key-option.ts';
import { checkOutput } from '../output/check.ts';
import { writeWhole } from '../output/sinks.ts';
import { statOf } from '../output/target.ts';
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

interface Generated {
  readonly index: number;
  readonly file: string;
  readonly best_score: number;
}

/** As with any world, a file comes before a bundled id. */
function familyAt(task: string): Family {
  const isBundled = BUNDLED_FAMILIES.includes(task) && !statOf(task)?.isFile();
  return usable(familyOf(isBundled ? task : loadWorld(task)), task);
}

function isWritten({ file }: Pick<MemberJob, 'file'>): boolean {
  return Boolean(statOf(file)?.size);
}

/** The same command may be given again, or with a greater count. Another key or family never replaces a world. */
function kept({ index, file, text }: MemberText): Generated {
  if (!isWritten({ file })) writeWhole(file, 'world', text);
  else if (readText(file) !== text)
    throw new Exit(`${file}: This holds a world of another key or family, or was edited. Choose another folder.`);
  const world = usable(readWorld(text), file);
  return { index, file, best_score: scoreOn(world, world.protocols.best) };
}

async function generate(task: string, options: Options): Promise<void> {
  const { count, key, out: folder, jobs: threads } = options;
  if (!key.trim()) throw new Exit('--key is blank. The worlds follow from it, so give a text that no agent can guess.');
  const { world } = familyAt(task);
  const jobs = Array.from({ length: count }, (_, index): MemberJob => {
    const file = join(folder, `${memberName(world.card.task.id, index)}.json`);
    checkOutput(file, 'world', [task]);
    return { source: task, document: world.document, index, file };
  });
  const worlds: Generated[] = [];
  const hear = (member: MemberText): void => logProgress('Generating', worlds.push(kept(member)), count, 'worlds');
  // Those that are there come first, so that a folder of another key gains no world.
  for (const some of [jobs.filter(isWritten), jobs.filter((job) => !isWritten(job))])
    await runPool(memberWork, { key }, some, { threads, hear });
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
