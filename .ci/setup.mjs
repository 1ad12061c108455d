// Installs what `npm start` and, with --browser, `npm test` need. It does nothing when all is there.
import { execSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { systemChromium } from './chromium.mjs';

const run = (command) => execSync(command, { stdio: 'inherit' });
const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}

if (process.argv.includes('--browser') && !systemChromium()) {
  const rootOnDebian = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  run(
    rootOnDebian
      ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium-headless-shell'
      : 'npx playwright install chromium',
  );
}
