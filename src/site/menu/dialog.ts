import { html, nothing, render, type TemplateResult } from 'lit-html';
import { type AllTexts, allTexts } from '../all-texts.js';
import { noticeView, notify } from '../notice.js';
import { store } from '../state.js';
import { backToGame, icon, icons } from '../widgets.js';
import './menu.css';

export interface Page {
  readonly title: keyof AllTexts;
  /** Where the back button leads, if there is one. */
  readonly parent?: Page;
  view(text: AllTexts): TemplateResult;
}

const dialog = document.body.appendChild(document.createElement('dialog'));
let shown: Page | undefined;

export function showPage(page: Page): void {
  shown = page;
  if (!dialog.open) {
    notify(undefined);
    dialog.showModal();
  }
  draw();
  dialog.querySelector('h2')?.focus();
}

export function closeDialog(): void {
  dialog.close();
}

function draw(): void {
  if (!dialog.open || !shown) return;
  const text = allTexts();
  const { title, parent, view } = shown;
  const barButton = (label: string, path: string, onClick: () => void): TemplateResult =>
    html`<button class="icon" aria-label=${label} @click=${onClick}>${icon(path)}</button>`;
  render(
    html`<div class="bar">
        ${parent ? barButton(text.back, icons.back, () => showPage(parent)) : nothing}
        <h2 id="menu-title" tabindex="-1">${text[title]}</h2>
        ${barButton(text.close, icons.close, closeDialog)}
      </div>
      <div class="page" tabindex="0" role="group" aria-labelledby="menu-title">${view(text)}</div>
      ${noticeView(text)}`,
    dialog,
  );
}

dialog.setAttribute('aria-labelledby', 'menu-title');
dialog.addEventListener('click', ({ target }) => {
  // A link to the place that is already shown changes no address, but must close the menu too.
  if (target === dialog || (target as Element).closest('a')) closeDialog();
});
dialog.addEventListener('close', backToGame);
store.addEventListener('change', () => queueMicrotask(draw));
