import { html, nothing, render } from 'lit-html';
import { followQuery } from './free-play.js';
import { noticeView, orTell } from './notice.js';
import { followAddress, visit } from './route.js';
import { choose, language, loadSettings, settings, store, texts } from './state.js';
import { keepAwake } from './wake-lock.js';
import { gameElement, icon, iconButton, icons } from './widgets.js';

async function openMenu(): Promise<void> {
  gameElement()?.pause();
  (await orTell(import('./menu/menu.js')))?.open();
}

function draw(): void {
  if (!visit) return;
  const text = texts();
  const { title, onBack, controls, main, footer, tools } = visit.activity(text);
  const { sound } = settings;
  document.documentElement.lang = language();
  document.title = title ? `${title} · ${text.title}` : text.title;
  const heading = title
    ? html`<a class="button icon" href="#" @click=${onBack} aria-label=${text.back}>${icon(icons.back)}</a><h1 class="title">${title}</h1>`
    : html`<h1><img src="icon.svg" alt=""><span>${text.title}</span></h1>`;
  const mute = iconButton(sound ? text.mute : text.unmute, sound ? icons.sound : icons.mute, () =>
    choose({ sound: !sound }),
  );
  render([main, noticeView(text)], visit.main);
  render(
    html`<header>${heading}${controls}${mute}${iconButton(text.menu, icons.menu, openMenu)}</header>${visit.main}<footer class=${tools ? 'tools' : nothing}>${tools ?? footer}</footer>`,
    document.body,
  );
  keepAwake(gameElement()?.phase === 'running');
}

let isDrawPending = false;

function drawSoon(): void {
  if (isDrawPending) return;
  isDrawPending = true;
  queueMicrotask(() => {
    isDrawPending = false;
    draw();
  });
}

store.addEventListener('change', drawSoon);
for (const type of ['ready', 'start', 'pause', 'over']) addEventListener(`snake-${type}`, drawSoon);
addEventListener('hashchange', followAddress);
loadSettings();
followQuery(new URLSearchParams(location.search));
followAddress();

// A new version waits until every tab is closed, so it never interrupts a game.
// Without a service worker the site works all the same, but only online.
if (import.meta.env.PROD) {
  addEventListener('load', () => navigator.serviceWorker?.register('sw.js').catch(console.warn));
}
