import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { AGENTS, findAgent } from '../../agents/registry.ts';
import type { Json } from '../../contract/json.ts';
import { readActions } from '../../formats/actions.ts';
import { drawsInitialState } from '../../kernel/compiler/instance.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { stateAfter } from '../../study/state-view.ts';
import { type ConditionOptions, runOptions, withConditions } from '../conditions.ts';
import { Exit, loadWorldAloud, print, protocolOf, readText, usable, warn } from '../io.ts';
import { checkOutput, checkOutputs } from '../output/check.ts';
import { sizeWarning } from '../output/record.ts';
import { threadCount } from '../pool.ts';
import { showProgress } from '../progress.ts';
import { writeCurves } from '../run-curves.ts';
import { type RunJob, runOnce, scoreOnce, seedFile } from '../run-job.ts';
import { runJson, runLines, seedLines, summaryLines } from '../run-report.ts';
import { runMany } from '../run-seeds.ts';
import { seedList } from '../seed-list.ts';
import { stoppable } from '../stoppable.ts';

interface Options extends ConditionOptions {
  readonly actions?: string;
  readonly protocol?: string;
  readonly agent?: string;
  readonly seeds?: number[];
  readonly jobs: number;
  readonly out?: string;
  readonly json?: boolean;
  readonly state?: boolean;
  readonly curves?: string;
  readonly scoresOnly?: boolean;
}

function actionsFor(world: CompiledWorld, { actions, protocol, agent }: Options): readonly Json[] | undefined {
  if (actions) return usable(readActions(readText(actions)), actions);
  if (protocol) return protocolOf(world, protocol);
  if (agent) return undefined;
  const names = Object.keys(world.protocols);
  throw new Exit(
    `Say what to run: --actions FILE, --agent NAME or --protocol NAME${names.length > 0 ? ` (${names.join(', ')})` : ''}.`,
  );
}

/** All that can be said against `--out` is said before the first step. */
function checkOut(name: string, world: CompiledWorld, job: RunJob, { out, seeds, actions }: Options): void {
  if (!out) return;
  checkOutputs(seeds?.map((seed) => seedFile(out, seed)) ?? [out], 'trajectory', [name, actions]);
  const warning = sizeWarning(world, job.actions?.length ?? Infinity);
  if (warning) warn(warning);
}

function checkCurves(name: string, { curves, out, actions }: Options): void {
  if (!curves) return;
  if (out && resolve(out) === resolve(curves)) throw new Exit(`${curves}: --out and --curves need a file each.`);
  checkOutput(curves, 'curves', [name, actions]);
}

function checkScoresOnly(options: Options): void {
  const needing = (['out', 'state', 'curves'] as const).find((flag) => options[flag] !== undefined);
  if (options.scoresOnly && needing)
    throw new Exit(`--scores-only keeps no steps, and --${needing} needs them. Leave out one of the two.`);
}

export function addRun(program: Command): void {
  withConditions(program.command('run'))
    .description('run actions, a saved protocol or a built-in agent')
    .argument('<world>')
    .addOption(new Option('--actions <file>', 'a JSON array of actions, or a recipe').conflicts('protocol'))
    .option('--protocol <name>', "one of the world's protocols")
    .option('--agent <name>', `a built-in agent: ${AGENTS.map(({ name }) => name).join(', ')}`)
    .addOption(new Option('--seeds <list>', 'many seeds, as 0-99 or 1,4,7').argParser(seedList).conflicts('seed'))
    .option('--jobs <n>', 'threads for --seeds', threadCount, 1)
    .option('--out <path>', 'the trajectory file; with --seeds, a folder')
    .option('--scores-only', 'give only the scores, and save the time of building records and hashes')
    .option('--json', 'print one JSON value')
    .addOption(new Option('--state', 'with --json, add what is in each vessel to each step').conflicts('seeds'))
    .addOption(new Option('--curves <file>', 'write what is in each vessel against time, as CSV').conflicts('seeds'))
    .action(async (name: string, options: Options) => {
      checkScoresOnly(options);
      if (options.state && !options.json) throw new Exit('--state adds to the JSON, so give --json too.');
      const scripted = !options.agent || usable(findAgent(options.agent), '--agent').followsScript;
      const world = loadWorldAloud(name);
      if (options.initialStateSeed !== undefined && !drawsInitialState(world))
        warn('Warning: this world starts the same on every seed, so --initial-state-seed changes no result.');
      const conditions = runOptions(world, options);
      const given = actionsFor(world, options);
      const job = {
        document: world.document,
        options: conditions,
        actions: scripted ? given : undefined,
        agent: options.agent,
        scoresOnly: options.scoresOnly,
      };
      if (given && !scripted)
        warn(
          `Warning: ${options.agent} chooses its own actions, so --${options.actions ? 'actions' : 'protocol'} changes no result.`,
        );
      checkOut(name, world, job, options);
      checkCurves(name, options);
      const warnOfUnused = (used: number): void => {
        const unused = (job.actions?.length ?? 0) - used;
        if (unused > 0) warn(`Warning: the episode ended at step ${used}, so ${unused} later action(s) were left out.`);
      };
      const { seed, seeds, jobs, out } = options;
      const keeping = <T>(work: (signal?: AbortSignal) => Promise<T>): Promise<T> => (out ? stoppable(work) : work());
      if (seeds) {
        const summaries = await keeping((signal) => runMany(job, seeds, { jobs, folder: out, signal }));
        warnOfUnused(summaries[0].actions);
        print(options, summaries, () => seedLines(summaries));
        return;
      }
      const most = Math.min(job.actions?.length ?? Infinity, world.card.task.budget);
      const onStep = (step: number): void => showProgress('Running', step, most, 'steps');
      if (job.scoresOnly) {
        const summary = scoreOnce(world, job, { seed, onStep });
        warnOfUnused(summary.actions);
        print(options, summary, () => summaryLines(summary, world.card.scoring.threshold));
        return;
      }
      const run = await keeping((signal) => runOnce(world, job, { seed, out, signal, onStep }));
      warnOfUnused(run.records.length);
      if (options.curves) writeCurves(options.curves, run.inspections());
      const states = options.state ? Array.from(run.inspections(), stateAfter) : undefined;
      print(options, runJson(run, states), () => runLines(run));
    });
}
