import { fileURLToPath } from 'node:url';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vite';

const pages = [
  'index.html',
  '404.html',
  'learn/index.html',
  'modes/index.html',
  'react/index.html',
  'vue/index.html',
  'worker/index.html',
];
const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));

/** The examples import the built package by its name, as any project would. */
export default defineConfig({
  root: 'examples',
  base: './',
  appType: 'mpa',
  // The plain page's script tag points at `../dist`, which is outside the root.
  resolve: { alias: { '/dist': pathOf('../dist') } },
  plugins: [vue()],
  worker: { format: 'es' },
  build: { rolldownOptions: { input: pages.map(pathOf) } },
});
