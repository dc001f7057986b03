// Builds the command's libraries into the package. Installed beside it, they would be some forty packages that no embedder needs.
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

export const commandLibraries = [
  'commander',
  'finalhandler',
  'open',
  'serve-static',
  'string-width',
];

const fileOf = (name) => fileURLToPath(import.meta.resolve(name));

export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/package/libraries',
    target: 'es2022',
    minify: false,
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: Object.fromEntries(commandLibraries.map((name) => [name, fileOf(name)])),
    },
  },
});
