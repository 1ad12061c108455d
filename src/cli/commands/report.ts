import type { Command } from 'commander';
import { reportLines } from '../evaluate/report-lines.ts';
import { writeReport } from '../evaluate/reporting.ts';
import { print } from '../io.ts';
import { CORES, threadCount } from '../pool.ts';

interface Options {
  readonly out?: string;
  readonly jobs: number;
  readonly json?: boolean;
}

export function addReport(program: Command): void {
  program
    .command('report')
    .description('verify the records of an evaluation, and give the statistics of each task')
    .argument('<folder>', 'what "evaluate" wrote')
    .option('--out <folder>', 'where the CSV, the JSON and the page go (default: FOLDER/report)')
    .option('--jobs <n>', 'threads', threadCount, CORES)
    .option('--json', 'print one JSON value')
    .action(async (folder: string, options: Options) => {
      const written = await writeReport(folder, options.jobs, options.out);
      print(options, { ...written.report, files: written.files }, () => reportLines(written));
      if (!written.report.verified) process.exitCode = 1;
    });
}
