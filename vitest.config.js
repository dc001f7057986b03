import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { defineConfig } from 'vitest/config';

/** The examples import the package by its name, and it may not be built yet. */
const resolve = {
  alias: { 'snake-arcade': fileURLToPath(new URL('src/engine/public.ts', import.meta.url)) },
};

/**
 * Vitest reads every import through a getter, which can triple the time of a search. So the longest
 * tests are bundled, as the code is when it ships. They cannot use `vi.mock`.
 */
const bundleLongTests = {
  name: 'bundle-long-tests',
  load: {
    filter: {
      id: /\/src\/(bots\/.*|env\/env|rooms\/referee|engine\/(modes\/pairs|own-modes)|challenges\/agreement|releases\/.*|workshop\/.*)\.test\.ts$/,
    },
    async handler(id) {
      const { output } = await build({
        configFile: false,
        logLevel: 'error',
        resolve,
        build: {
          ssr: id,
          write: false,
          sourcemap: 'hidden',
          rolldownOptions: { output: { codeSplitting: false, dir: dirname(id) } },
        },
      });
      const [{ code, map, moduleIds }] = output;
      for (const file of moduleIds) this.addWatchFile(file);
      return { code, map };
    },
  },
};

export default defineConfig({
  plugins: [bundleLongTests],
  resolve,
  test: {
    include: ['{src,server/src}/**/*.test.ts'],
    setupFiles: 'scripts/test-setup.js',
    // Files share their worker's modules, which saves a fifth of the time.
    isolate: false,
    testTimeout: 60_000,
    // By default it leaves one core free, which is half of a small machine.
    maxWorkers: availableParallelism(),
  },
});
