import { defineConfig } from '@playwright/test';
import { systemChromium } from '../.ci/chromium.mjs';

const port = Number(process.env.PORT ?? 4173);
const baseURL = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: '.',
  outputDir: '../test-results',
  fullyParallel: true,
  // A test keeps about one core busy.
  workers: '100%',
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
    // A click waits for a transition to end, and each of its frames is drawn in software.
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath: systemChromium() },
  },
  webServer: { command: `node dist/cli/chemworld.js studio --port ${port}`, cwd: '..', url: baseURL },
});
