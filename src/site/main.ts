import '../element/index.js';
import { SnakeSite } from './app.js';

customElements.define('snake-site', SnakeSite);

// A new version waits until every tab is closed, so it never interrupts a game.
// Without a service worker the site works all the same, but only online.
if (import.meta.env.PROD) {
  addEventListener('load', () => navigator.serviceWorker?.register('sw.js').catch(console.warn));
}
