import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/app',
  base: './',
  build: { outDir: '../../dist/site', emptyOutDir: true, modulePreload: { polyfill: false } },
});
