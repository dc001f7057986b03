import { html, render } from 'lit-html';
import { keepAwake } from '../feedback/wake-lock.js';
import { followQuery, freePlay } from './free-play.js';
import { noticeView, notify } from './notice.js';
import { choose, language, loadSettings, settings, store, texts } from './state.js';
import { gameElement, iconButton, icons } from './widgets.js';

function openMenu(): void {
  gameElement()?.pause();
  import('./menu/menu.js').then(
    (menu) => menu.open(),
    () => notify((text) => text.cannotLoad),
  );
}

function draw(): void {
  const text = texts();
  const { controls, main, footer } = freePlay(text);
  const { sound } = settings;
  document.documentElement.lang = language();
  document.title = text.title;
  render(
    html`<header>
        <h1><img src="icon.svg" alt=""><span>${text.title}</span></h1>
        ${controls}
        ${iconButton(sound ? text.mute : text.unmute, sound ? icons.sound : icons.mute, () => choose({ sound: !sound }))}
        ${iconButton(text.menu, icons.menu, openMenu)}
      </header>
      <main>${main}${noticeView(text)}</main>
      <footer>${footer}</footer>`,
    document.body,
  );
}

let isDrawPending = false;

function drawSoon(): void {
  if (isDrawPending) return;
  isDrawPending = true;
  queueMicrotask(() => {
    isDrawPending = false;
    draw();
    keepAwake(gameElement()?.phase === 'running');
  });
}

store.addEventListener('change', drawSoon);
for (const type of ['snake-ready', 'snake-start', 'snake-pause', 'snake-over'])
  addEventListener(type, drawSoon);
loadSettings();
followQuery(new URLSearchParams(location.search));
drawSoon();

// A new version waits until every tab is closed, so it never interrupts a game.
// Without a service worker the site works all the same, but only online.
if (import.meta.env.PROD)
  addEventListener('load', () => navigator.serviceWorker?.register('sw.js').catch(console.warn));
