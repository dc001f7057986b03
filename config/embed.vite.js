import { defineConfig } from 'vite';
import { oldestBrowsers } from './browsers.js';

/** The element for a plain script tag: a folder that needs nothing else. */
export default defineConfig({
  publicDir: false,
  build: {
    outDir: 'dist/embed',
    target: oldestBrowsers,
    license: { fileName: 'licenses.md' },
    lib: { entry: { 'snake-game': 'src/element/index.ts' }, formats: ['es'] },
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      output: { minify: true, comments: false, chunkFileNames: '[name]-[hash:6].js' },
    },
  },
});
