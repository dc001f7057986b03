import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { release } from './release.js';

const { dependencies } = JSON.parse(readFileSync('server/package.json', 'utf8'));

/** The server, with its share of `src` built in. Its libraries stay outside. */
export default defineConfig({
  publicDir: false,
  define: { 'import.meta.env.RELEASE': JSON.stringify(release) },
  build: {
    outDir: 'server/dist',
    target: 'es2022',
    minify: false,
    lib: {
      formats: ['es'],
      entry: {
        main: 'server/src/main.ts',
        judge: 'server/src/leaderboards/judge.ts',
        'database-thread': 'server/src/leaderboards/database-thread.ts',
      },
    },
    rolldownOptions: {
      external: [/^node:/, ...Object.keys(dependencies).map((name) => new RegExp(`^${name}(/|$)`))],
    },
  },
});
