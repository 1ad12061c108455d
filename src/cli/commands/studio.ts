import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { Exit, wholeNumber } from '../io.ts';
import { writeOut } from '../stdout.ts';
import { studioServer } from '../studio-server.ts';

const APP = fileURLToPath(new URL(/* @vite-ignore */ '../app', import.meta.url));

export function addStudio(program: Command): void {
  program
    .command('studio')
    .description('serve the studio on this computer')
    .option('--port <n>', 'the port; 0 takes a free one', wholeNumber, 5173)
    .action(async ({ port }: { port: number }) => {
      if (port > 65_535) throw new Exit('A port is at most 65535.');
      const server = studioServer(APP).listen(port, '127.0.0.1');
      await once(server, 'listening').catch((error: Error) => {
        throw new Exit(`${error.message}. Choose another port with --port.`);
      });
      writeOut(`ChemWorld Studio is at http://127.0.0.1:${(server.address() as AddressInfo).port}/\n`);
    });
}
