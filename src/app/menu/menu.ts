import { html, nothing, render, type TemplateResult } from 'lit-html';
import { type AllTexts, allTexts } from '../all-texts.js';
import { noticeView, notify } from '../notice.js';
import { store } from '../state.js';
import { backToGame, icon, icons } from '../widgets.js';
import './menu.css';
import { scoresPage } from './scores.js';
import { settingsPage } from './settings.js';

interface Page {
  readonly icon: string;
  view(text: AllTexts): TemplateResult;
}

const pages = {
  scores: { icon: 'M4 8l4.5 4L12 5l3.5 7L20 8l-2 10H6z', view: scoresPage },
  settings: { icon: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6', view: settingsPage },
} satisfies Record<string, Page>;

type PageName = keyof typeof pages;

const dialog = document.body.appendChild(document.createElement('dialog'));
let shown: PageName | undefined;

function show(page: PageName | undefined): void {
  shown = page;
  draw();
  dialog.querySelector('h2')?.focus();
}

function home(text: AllTexts): TemplateResult {
  const names = Object.keys(pages) as PageName[];
  return html`<div class="tiles">
    ${names.map((name) => html`<button data-name=${name} @click=${() => show(name)}>${icon(pages[name].icon)}${text[name]}</button>`)}
  </div>`;
}

function draw(): void {
  if (!dialog.open) return;
  const text = allTexts();
  render(
    html`<div class="bar">
        ${shown ? html`<button class="icon" aria-label=${text.back} @click=${() => show(undefined)}>${icon(icons.back)}</button>` : nothing}
        <h2 id="menu-title" tabindex="-1">${text[shown ?? 'menu']}</h2>
        <button class="icon" aria-label=${text.close} @click=${() => dialog.close()}>${icon(icons.close)}</button>
      </div>
      <div class="page" tabindex="0" role="group" aria-labelledby="menu-title">${shown ? pages[shown].view(text) : home(text)}</div>
      ${noticeView(text)}`,
    dialog,
  );
}

export function open(page?: PageName): void {
  notify(undefined);
  dialog.showModal();
  show(page);
}

dialog.setAttribute('aria-labelledby', 'menu-title');
dialog.addEventListener('click', ({ target }) => target === dialog && dialog.close());
dialog.addEventListener('close', backToGame);
store.addEventListener('change', () => queueMicrotask(draw));
