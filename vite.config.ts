import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

const SHARED_TESTS = 'src/**/*.shared.test.ts';

export default defineConfig({
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  build: { outDir: 'dist/app' },
  test: {
    testTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['src/**/*.test.ts'], exclude: [SHARED_TESTS] } },
      // These read the peer's own files, which may not be committed, from ../shared.
      { extends: true, test: { name: 'shared', include: [SHARED_TESTS] } },
    ],
  },
});
