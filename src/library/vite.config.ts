import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  build: {
    outDir: 'dist/library',
    reportCompressedSize: false,
    lib: { entry: 'src/library/index.ts', formats: ['es'], fileName: 'index' },
  },
});
