import { defineConfig } from 'vite';
import { shortNames } from './short-names.js';

/** The package's entries, for bundlers and Node.js. Libraries stay outside. */
export default defineConfig({
  publicDir: false,
  plugins: [shortNames],
  build: {
    outDir: 'dist/package',
    target: 'es2022',
    minify: false,
    cssMinify: true,
    lib: {
      formats: ['es'],
      entry: {
        engine: 'src/engine/public.ts',
        element: 'src/element/index.ts',
        cli: 'src/cli/main.ts',
      },
    },
    rolldownOptions: {
      external: (id, importer) => Boolean(importer) && /^[\w@][^\\]*$/.test(id) && !/^\w:/.test(id),
    },
  },
});
