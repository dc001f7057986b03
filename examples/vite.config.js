import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vite';

const pages = ['react/index.html', 'vue/index.html', 'worker/index.html'];

/** The examples import the built package by its name, as any project would. */
export default defineConfig({
  root: 'examples',
  base: './',
  plugins: [vue()],
  worker: { format: 'es' },
  build: { rolldownOptions: { input: pages.map((page) => `examples/${page}`) } },
});
