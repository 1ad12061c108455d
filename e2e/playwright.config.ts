import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const port = Number(process.env.PORT ?? 4173);
const baseURL = `http://127.0.0.1:${port}/`;

/** Undefined leaves the choice to Playwright's own download. */
function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM || onPath.find((path) => existsSync(path));
}

export default defineConfig({
  testDir: '.',
  outputDir: '../test-results',
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 1366, height: 768 },
    actionTimeout: 20_000,
    // The offline tests allow them. Elsewhere they would only fetch the whole app for each test.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium() },
  },
  webServer: { command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort`, cwd: '..', url: baseURL },
});
