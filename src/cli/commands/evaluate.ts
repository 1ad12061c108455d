import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { counted } from '../../contract/words.ts';
import { ALL_AGENTS } from '../../study/evaluation/agents.ts';
import { DEFAULTS, planId, type Shard } from '../../study/evaluation/plan.ts';
import { SUITES } from '../../study/evaluation/suites.ts';
import { evaluate, type Tally } from '../evaluate/evaluation.ts';
import { launchWithout } from '../evaluate/launch.ts';
import { reportLines } from '../evaluate/report-lines.ts';
import { writeReport } from '../evaluate/reporting.ts';
import { plannedFrom, type Request } from '../evaluate/request.ts';
import { print, wholeNumber } from '../io.ts';
import { keyOption } from '../key-option.ts';
import { CORES, threadCount } from '../pool.ts';
import { seedList } from '../seed-list.ts';
import { stoppable } from '../stoppable.ts';

interface Options extends Request {
  readonly out: string;
  readonly shard?: Shard;
  readonly jobs: number;
  readonly report?: boolean;
  readonly json?: boolean;
}

function shardOf(text: string): Shard {
  const [, index, count] = /^(\d{1,9})\/(\d{1,9})$/.exec(text.trim())?.map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Give I/N with I from 1 to N, as 2/8.');
}

function seconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number of seconds above 0.');
}

function probability(text: string): number {
  if (text.trim() && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('A probability is from 0 to 1.');
}

function another(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

function tallyLine({ runs, resumed, failed }: Tally, { out, shard }: Options): string {
  const part = shard ? ` of shard ${shard.index}/${shard.count}` : '';
  return `${counted(runs, 'run')}${part} in ${out}: ${resumed > 0 ? `${resumed} from before, ` : ''}${failed.length} failed.`;
}

async function run(sources: string[], options: Options, command: Command): Promise<void> {
  const { out: folder, key, shard, jobs: threads } = options;
  // The variable may still be set from generating the worlds that are given.
  const isLeftOver = !options.suite && command.getOptionValueSource('key') === 'env';
  const planned = plannedFrom(sources, isLeftOver ? { ...options, key: undefined } : options);
  const paths = [folder, ...sources].flatMap((path) => [path, resolve(path)]);
  const launch = launchWithout(key ? [key, ...paths] : paths);
  const tally = await stoppable((signal) => evaluate(planned, { folder, key, shard, threads, launch, signal }));
  const summary = { folder, plan_id: planId(planned.plan), shard: shard ?? null, ...tally };
  const written = options.report ? await writeReport(folder, threads) : undefined;
  print(options, { ...summary, ...(written && { report: written.report, files: written.files }) }, () =>
    written
      ? reportLines(written)
      : [tallyLine(tally, options), '"chemworld report" on the folder gives the statistics.'],
  );
  if (written?.report.verified === false) process.exitCode = 1;
}

export function addEvaluate(program: Command): void {
  program
    .command('evaluate')
    .description('run worlds × agents × seeds into a folder, or resume that')
    .argument('[worlds...]', 'files, folders of them, or bundled ids')
    .addOption(new Option('--suite <name>', "generate the families of a suite's tasks").choices(Object.keys(SUITES)))
    .addOption(keyOption("the secret from which a suite's worlds follow"))
    .option('--count <n>', `worlds for each task of a suite (default: ${DEFAULTS.count})`, wholeNumber)
    .option(
      '--agent, --agents <names>',
      `with commas: all, ${ALL_AGENTS.join(', ')}. NAME+FEEDBACK sets a feedback`,
      another,
    )
    .option('--agent-command <command>', 'a program that sends the JSON lines of "serve"; may be repeated', another)
    .option('--agent-name <name>', 'the name of each --agent-command in turn, also as NAME+FEEDBACK', another)
    .addOption(
      new Option('--seeds <list>', 'as 0-9 or 1,4,7')
        .argParser(seedList)
        .default(DEFAULTS.seeds, DEFAULTS.seeds.join()),
    )
    .option('--change-probability <p>', "that a run meets one of its generated world's changes of law", probability)
    .option('--assist', 'close an experiment that an agent leaves open, for a score that is kept apart')
    .option('--time-limit <seconds>', 'for one run', seconds, DEFAULTS.timeLimit_s)
    .option('--silence-limit <seconds>', "for an agent's next request", seconds, DEFAULTS.silenceLimit_s)
    .requiredOption('--out <folder>', 'a new or empty folder, or one of the same plan')
    .addOption(
      new Option('--shard <i/n>', 'do only part I of N, counted from 1').argParser(shardOf).conflicts('report'),
    )
    .option('--jobs <n>', 'runs at a time', threadCount, CORES)
    .option('--report', 'then do as "report" does')
    .option('--json', 'print one JSON value')
    .action(run);
}
