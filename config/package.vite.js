import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { oldestBrowsers } from './browsers.js';
import { commandLibraries } from './libraries.vite.js';

const { dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const libraries = [...Object.keys({ ...dependencies, ...peerDependencies }), ...commandLibraries];

/** The package's entries, for bundlers and Node.js. Libraries stay outside. */
export default defineConfig({
  publicDir: false,
  build: {
    outDir: 'dist/package',
    target: 'es2022',
    minify: false,
    license: { fileName: 'licenses.md' },
    cssTarget: oldestBrowsers,
    cssMinify: true,
    lib: {
      formats: ['es'],
      entry: {
        engine: 'src/engine/public.ts',
        element: 'src/element/index.ts',
        react: 'src/element/react.ts',
        vue: 'src/element/vue.ts',
        canvas: 'src/canvas/index.ts',
        bot: 'src/bots/index.ts',
        env: 'src/env/index.ts',
        'env-host': 'src/cli/python/env-host.ts',
        check: 'src/checks/index.ts',
        replay: 'src/challenges/public.ts',
        'games-worker': 'src/cli/games/worker.ts',
        cli: 'src/cli/main.ts',
      },
    },
    rolldownOptions: {
      external: [/^node:/, ...libraries.map((name) => new RegExp(`^${name}(/|$)`))],
      output: {
        banner: ({ name }) => (name === 'react' ? "'use client';" : ''),
        paths: Object.fromEntries(commandLibraries.map((name) => [name, `./libraries/${name}.js`])),
      },
    },
  },
});
