import { defineConfig } from 'vite';

/** These load files of their own, so they are copied beside the bundle. */
export const copiedLibraries = ['@photostructure/sqlite', 'piscina'];

/** The server, with its share of `src` and its other libraries built in. `scripts/server-build.js` runs it. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: copiedLibraries },
  build: {
    ssr: true,
    target: 'es2022',
    emptyOutDir: false,
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: {
        main: 'server/src/main.ts',
        'judge-thread': 'server/src/leaderboards/judge-thread.ts',
        'database-thread': 'server/src/leaderboards/database-thread.ts',
      },
      // Threads are found from `import.meta.url`, so every file lies in the same folder.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
