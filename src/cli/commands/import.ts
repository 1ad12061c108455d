import type { Command } from 'commander';
import { peerTrajectoryFrom } from '../../formats/peer-trajectory.ts';
import { agreementInWords, importPeer } from '../../study/replay-peer.ts';
import { Exit, print, usable, warn } from '../io.ts';
import { checkOutput } from '../output/check.ts';
import { writeRun } from '../output/record.ts';
import { stepsOf } from '../progress.ts';
import { runJson, runLines } from '../run-report.ts';
import { linesOfFile } from '../trajectory-files.ts';

export function addImport(program: Command): void {
  program
    .command('import')
    .description("run the actions of the Python package's trajectory here, and compare statuses")
    .argument('<peer-trajectory>', 'JSON Lines, gzipped or not')
    .option('--out <file>', 'write the run as a trajectory of ours')
    .option('--json', 'print one JSON value')
    .action(async (file: string, options: { out?: string; json?: boolean }) => {
      if (options.out) checkOutput(options.out, 'trajectory', [file]);
      const peer = usable(peerTrajectoryFrom(await linesOfFile(file)), file);
      const imported = importPeer(peer, stepsOf('Running'));
      if (!imported.ok) throw new Exit(`${file}: ${imported.reason}`, 1);
      const { run, differences } = imported.value;
      const left = peer.steps.length - run.records.length;
      if (left > 0) warn(`The episode ended at step ${run.records.length}, so ${left} later action(s) were left out.`);
      if (options.out) writeRun(options.out, run);
      const agreement = {
        statuses_agree: differences.length === 0,
        differences,
        notes: peer.notes,
        steps: peer.steps,
      };
      print(options, { ...runJson(run), peer: agreement }, () => [
        ...runLines(run),
        agreementInWords(peer, imported.value),
        'The readings above are ours. The package has its own chemistry, so its readings differ.',
        ...peer.notes,
      ]);
    });
}
