import '@fontsource-variable/fredoka';
import '../element/index.js';
import { keepLiveWhenTranslated } from '../element/translation.js';
import { SnakeSite } from './app.js';
import { watchLastInput } from './controls.js';
import { watchForUpdates } from './updates.js';

// `index.html` has shown a browser that is too old a line to that effect.
const site = document.querySelector<SnakeSite>('snake-site');
if (site) {
  watchLastInput();
  keepLiveWhenTranslated(site);
  customElements.define('snake-site', SnakeSite);
  if (import.meta.env.PROD) {
    addEventListener('load', () =>
      watchForUpdates((update) => site.offerUpdate(update)).catch(console.warn),
    );
  }
}
