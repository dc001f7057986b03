import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Snake Arcade 贪吃蛇',
    short_name: 'Snake',
    description: 'Snake in your browser: six games, no account, no tracking.',
    theme_color: '#0f1624',
    background_color: '#0f1624',
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg}'],
    ignoreURLParametersMatching: [/./],
    // Other pages on the same host are not ours to answer for.
    navigateFallback: null,
    // The first visit is covered at once. A later version still waits for every tab to close.
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  root: 'src/site',
  base: './',
  plugins: [offline],
  build: {
    outDir: '../../dist/site',
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    modulePreload: { polyfill: false },
  },
});
