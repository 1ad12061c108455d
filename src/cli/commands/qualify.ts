import { join } from 'node:path';
import type { Command } from 'commander';
import { counted } from '../../contract/words.ts';
import { readableJson } from '../../formats/readable.ts';
import { coverageWorlds } from '../../study/qualification/census.ts';
import { TARGETS } from '../../study/qualification/coverage.ts';
import { runPlan } from '../../study/qualification/jobs.ts';
import { planWorld } from '../../study/qualification/own-world.ts';
import type { Region } from '../../study/qualification/regions.ts';
import type { Report, Row } from '../../study/qualification/report.ts';
import { runCensus, showJobs } from '../census.ts';
import { columns, Exit, loadWorld, print, usable } from '../io.ts';
import { checkOutput } from '../output/check.ts';
import { writeWhole } from '../output/sinks.ts';
import { documentAt } from '../output/target.ts';

const FAILURES_SHOWN = 5;

function failureLines({ name, failures, total, paper = total }: Row): string[] {
  const lines = failures.slice(0, FAILURES_SHOWN).map(({ name: item, faults: [{ check, message, step }] }) => {
    return `  ${item}${step === undefined ? '' : `, step ${step}`} [${check}] ${message}`;
  });
  if (failures.length > FAILURES_SHOWN)
    lines.push(`  and ${failures.length - FAILURES_SHOWN} more, which --json lists`);
  if (paper !== total) lines.push(`  ${total} were counted, and the paper has ${paper}.`);
  return ['', `${name}:`, ...lines];
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', heading, ...lines.map((line) => `  ${line}`)] : [];
}

function regionLines({ title, summary, intended, advice }: Region): string[] {
  return [`${title}. ${summary}`, ...[intended, advice].flatMap((words) => (words ? `  ${words}` : []))];
}

function reportLines({ world, rows, coverage, newTopologies, regions, warnings, ok }: Report): string[] {
  const table = rows.map((row) => [row.ok ? 'pass' : 'FAIL', row.name, `${row.passed}/${row.total}`, row.paper ?? '']);
  const covered = TARGETS.map((target) => `${coverage[target].covered}/${coverage[target].total} ${target}`);
  const failed = rows.filter((row) => !row.ok);
  const unplaced = failed
    .flatMap(({ failures }) => failures.flatMap(({ faults }) => faults[0].advice ?? []))
    .filter((advice) => !regions.some((region) => region.advice?.startsWith(advice)));
  const warned = warnings.length > 0 ? `, with ${counted(warnings.length, 'warning')}` : '';
  return [
    ...columns([['', world ?? 'Census', 'Passed', world ? '' : 'Paper'], ...table]),
    '',
    `Coverage: ${covered.join(', ')}.`,
    ...(newTopologies === undefined
      ? []
      : [`${newTopologies} compositions have a topology outside the reference tasks.`]),
    ...failed.flatMap(failureLines),
    ...section('Where it fails:', regions.flatMap(regionLines)),
    ...section('What to change:', [...new Set(unplaced)]),
    ...section('Warnings:', warnings),
    '',
    `${ok ? `All ${rows.length} rows pass` : `${failed.length} of ${rows.length} rows fail`}${warned}.`,
  ];
}

interface Options {
  readonly worldsOut?: string;
  readonly json?: boolean;
}

/** Every name is checked before the first is written. A file that is already as it should be is left alone. */
function writeCoverageWorlds(folder: string, options: Options): void {
  const worlds = coverageWorlds().map(({ name, document }) => ({
    file: join(folder, `${name}.json`),
    text: usable(readableJson(document), name),
  }));
  for (const { file } of worlds) checkOutput(file, 'world', []);
  for (const { file, text } of worlds) if (documentAt(file) !== text) writeWhole(file, 'world', text);
  print(options, { files: worlds.map(({ file }) => file) }, () => [`${worlds.length} worlds are in ${folder}.`]);
}

export function addQualify(program: Command): void {
  program
    .command('qualify')
    .description("run the paper's qualification census, or qualify one world")
    .argument('[world]')
    .option('--worlds-out <folder>', "write the census's 52 coverage worlds, and run nothing")
    .option('--json', 'print one JSON value')
    .action(async (world: string | undefined, options: Options) => {
      if (options.worldsOut && world) throw new Exit("--worlds-out writes the census's worlds, so name no world.");
      if (options.worldsOut) return writeCoverageWorlds(options.worldsOut, options);
      const report =
        world === undefined ? await runCensus() : runPlan(planWorld(loadWorld(world)), undefined, showJobs);
      print(options, report, () => reportLines(report));
      if (!report.ok) process.exitCode = 1;
    });
}
