import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

/** One script with no imports, and the two files of `public` beside it. */
export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  build: {
    outDir: '../../dist/wechat',
    emptyOutDir: true,
    // On an iPhone, a mini-game runs in the system's JavaScript engine, however old that is.
    target: 'es2017',
    minify: false,
    lib: { entry: 'game.ts', formats: ['iife'], name: 'snakeArcade', fileName: () => 'game.js' },
  },
});
