import react from '@vitejs/plugin-react';
import { type Plugin, runnerImport } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { licenceNotices } from './src/packaging/notices.ts';

const SHARED_TESTS = 'src/**/*.shared.test.ts';
/** These keep state in modules, or replace modules. All others share one loaded kernel, which saves seconds a file. */
const ISOLATED_TESTS = ['src/studio/**/*.test.ts', 'src/cli/long-work.test.ts'];

/** Monaco and the dialogs write style elements, and a PNG export reads its SVG from a blob. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the built page only: the development server needs an inline script. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY },
      injectTo: 'head-prepend',
    },
  ],
};

/** For editors outside the studio: a world's `$schema` can point at this file. */
const worldSchema: Plugin = {
  name: 'world-schema',
  apply: 'build',
  async generateBundle() {
    const { module } = await runnerImport<{ worldJsonSchema(): unknown }>('./src/kernel/compiler/catalogue.ts');
    this.emitFile({
      type: 'asset',
      fileName: 'world.schema.json',
      source: JSON.stringify(module.worldJsonSchema(), null, 2),
    });
  },
};

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'ChemWorld Studio',
    short_name: 'ChemWorld',
    theme_color: '#0a6a78',
    icons: [{ src: 'favicon.svg', sizes: 'any', type: 'image/svg+xml' }],
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,ttf,json}'],
    maximumFileSizeToCacheInBytes: 8_000_000,
    clientsClaim: true,
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
  },
});

const notices = licenceNotices();

export default defineConfig({
  base: './',
  plugins: [react(), contentSecurityPolicy, worldSchema, offline, notices.collect(), notices.write],
  worker: { format: 'es', plugins: () => [notices.collect()] },
  build: { outDir: 'dist/app', chunkSizeWarningLimit: 5000, reportCompressedSize: false },
  test: {
    testTimeout: 120_000,
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['src/**/*.test.ts'],
          exclude: [SHARED_TESTS, ...ISOLATED_TESTS],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED_TESTS, exclude: [SHARED_TESTS] } },
      // These read the peer's own files, which may not be committed, from ../shared.
      { extends: true, test: { name: 'shared', include: [SHARED_TESTS] } },
    ],
  },
});
