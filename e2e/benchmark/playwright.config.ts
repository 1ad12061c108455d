import base from '../playwright.config.ts';

export default {
  ...base,
  testDir: '.',
  testMatch: '*.bench.ts',
  outputDir: '../../test-results',
  timeout: 600_000,
  expect: { timeout: 120_000 },
  webServer: { ...base.webServer, cwd: '../..' },
};
