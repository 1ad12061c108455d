import base from '../playwright.config.ts';

export default {
  ...base,
  testDir: '.',
  testMatch: '*.bench.ts',
  outputDir: '../../test-results',
  workers: 1,
  timeout: 1_800_000,
  expect: { timeout: 120_000 },
  use: { ...base.use, contextOptions: {} },
  webServer: { ...base.webServer, cwd: '../..' },
};
