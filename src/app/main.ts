import { html, nothing, render } from 'lit-html';
import '../element/index.js';
import { difficulties, presetNames } from '../engine/index.js';
import { site as en } from '../text/en.js';
import { chooseLanguage, fill, gameTexts } from '../text/index.js';
import { site as zh } from '../text/zh.js';

const language = chooseLanguage(navigator.languages);
const text = { ...gameTexts[language], ...(language === 'en' ? en : zh) };
const query = new URLSearchParams(location.search);
let notice = '';
function fromLink<T extends string>(name: string, allowed: readonly T[], usual: T): T {
  const value = (query.get(name) ?? usual) as T;
  if (allowed.includes(value)) return value;
  notice = fill(text.badLink, { name, value, allowed: allowed.join(', ') });
  return usual;
}
const state = {
  preset: fromLink('preset', presetNames, 'standard'),
  difficulty: fromLink('difficulty', difficulties, 'normal'),
};
function chooser(name: 'preset' | 'difficulty', values: readonly (keyof typeof text)[]): unknown {
  const onChange = (event: Event): void => {
    Object.assign(state, { [name]: (event.target as HTMLSelectElement).value });
    document.querySelector('snake-game')?.focus();
    draw();
  };
  return html`<select aria-label=${text[name]} @change=${onChange}>${values.map((value) => html`<option value=${value} ?selected=${value === state[name]}>${text[value]}</option>`)}</select>`;
}
function draw(): void {
  document.documentElement.lang = language;
  render(
    html`<header><h1><img src="icon.svg" alt=""><span>${text.title}</span></h1>${chooser('preset', presetNames)}${chooser('difficulty', difficulties)}</header>
    <main><snake-game capture="page" preset=${state.preset} difficulty=${state.difficulty} seed=${query.get('seed') ?? nothing}></snake-game>${notice ? html`<p class="notice" role="alert">${notice}</p>` : nothing}</main>
    <footer><p>${text[`${state.preset}Hint`]}</p><p class="keys"><kbd>↑</kbd> <kbd>↓</kbd> <kbd>←</kbd> <kbd>→</kbd> / <kbd>WASD</kbd> ${text.steer}</p><p class="keys"><kbd>${text.spaceKey}</kbd> ${text.pause}</p><p class="keys"><kbd>R</kbd> ${text.restart}</p></footer>`,
    document.body,
  );
}
draw();
