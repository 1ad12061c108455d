import { defineConfig } from 'vite';
import { executableScripts } from '../packaging/executable.ts';
import { licenceNotices } from '../packaging/notices.ts';

const notices = licenceNotices();

export default defineConfig({
  publicDir: false,
  plugins: [notices.collect(), notices.write, executableScripts],
  // Everything is bundled, from ES module builds: jsonc-parser's other build cannot be bundled.
  ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    reportCompressedSize: false,
    rolldownOptions: {
      input: ['src/cli/chemworld.ts', 'src/cli/pool-worker.ts'],
      // Chunks lie beside the entries, so that paths relative to import.meta.url hold in all of them.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
