import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { oldestBrowsers } from './browsers.js';
import { guide } from './guide.js';
import { sandboxWorker } from './sandbox-worker.js';

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Snake Arcade 贪吃蛇',
    short_name: 'Snake',
    description: 'Snake in your browser: six games, no account, no tracking.',
    theme_color: '#1cb8d0',
    background_color: '#1cb8d0',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg}', '**/fredoka-latin-wght*.woff2'],
    ignoreURLParametersMatching: [/./],
    // Other pages on the same host are not ours to answer for.
    navigateFallback: null,
    // The first visit is covered at once. A later version waits until the page asks for it.
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

/** Some chat apps show a link's picture only if its address is a whole one. */
const siteAddress = {
  name: 'site-address',
  transformIndexHtml: {
    order: 'pre',
    handler(html) {
      const { SITE_URL } = process.env;
      return html.replace(
        '%SITE_URL%',
        SITE_URL ? new URL(SITE_URL).href.replace(/\/?$/, '/') : './',
      );
    },
  },
};

export default defineConfig({
  root: 'src/site',
  base: './',
  // With no server's address, the site has none of the online code.
  define: {
    'import.meta.env.SERVER_URL': JSON.stringify(process.env.SERVER_URL ?? ''),
  },
  plugins: [siteAddress, guide, sandboxWorker, offline],
  build: {
    outDir: '../../dist/site',
    target: oldestBrowsers,
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    // `e2e/size.spec.js` watches what a browser really loads.
    chunkSizeWarningLimit: 1500,
    modulePreload: { polyfill: false },
  },
});
