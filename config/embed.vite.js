import { defineConfig } from 'vite';

/** The element for a plain script tag: a folder that needs nothing else. */
export default defineConfig({
  base: './',
  publicDir: false,
  build: {
    outDir: 'dist/embed',
    modulePreload: false,
    rolldownOptions: {
      input: { 'snake-game': 'src/element/index.ts' },
      preserveEntrySignatures: 'allow-extension',
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
