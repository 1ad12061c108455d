import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** npm makes a command executable when it links it, and only then. Each later build writes a new file. */
export const executableScripts: Plugin = {
  name: 'executable-scripts',
  writeBundle({ dir = '' }, bundle) {
    for (const file of Object.values(bundle))
      if (file.type === 'chunk' && file.code.startsWith('#!')) chmodSync(join(dir, file.fileName), 0o755);
  },
};
