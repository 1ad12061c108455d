import { defineConfig } from 'vite';
import { licenceNotices } from '../packaging/notices.ts';

const notices = licenceNotices();

export default defineConfig({
  publicDir: false,
  plugins: [notices.collect(), notices.write],
  build: {
    outDir: 'dist/library',
    reportCompressedSize: false,
    lib: { entry: 'src/library/index.ts', formats: ['es'], fileName: 'index' },
  },
});
