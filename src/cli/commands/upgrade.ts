import type { Command } from 'commander';
import { upgradeWorld } from '../../formats/upgrade.ts';
import { loadWorld, print, usable, worldText } from '../io.ts';
import { checkOutput } from '../output/check.ts';
import { writeWhole } from '../output/sinks.ts';
import { textFor } from '../output/world-text.ts';

export function addUpgrade(program: Command): void {
  program
    .command('upgrade')
    .description('write a world in the newest format, and list what will behave differently')
    .argument('<world>')
    .option('--out <file>', 'write the upgraded world; without this, only the list is given')
    .option('--json', 'print one JSON value')
    .action((world: string, options: { out?: string; json?: boolean }) => {
      const { out } = options;
      if (out) checkOutput(out, 'world', [world]);
      loadWorld(world);
      const { text, changes } = usable(upgradeWorld(worldText(world)), world);
      if (out) writeWhole(out, 'world', textFor(out, text));
      print(options, { changes, file: out ?? null }, () => [
        changes.length > 0 ? 'In world 2 this will behave differently:' : 'This world is in the newest format already.',
        ...changes.map((change) => `  ${change}`),
        out ? `Written to ${out}.` : 'Nothing was written. Name a file with --out.',
      ]);
    });
}
