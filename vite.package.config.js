import { defineConfig } from 'vite';

/** The package's entries, for bundlers and Node.js. Libraries stay outside. */
export default defineConfig({
  publicDir: false,
  build: {
    outDir: 'dist/package',
    target: 'es2022',
    minify: false,
    lib: { entry: { engine: 'src/engine/index.ts' }, formats: ['es'] },
    rolldownOptions: { external: /^[^./]/ },
  },
});
