import { html, nothing, type TemplateResult } from 'lit';
import type { Site } from '../context.js';
import { choiceField } from '../controls.js';
import { lookPicture } from '../front-door/games.js';
import { gamePicture, sampleSnake, startOf } from '../pictures.js';
import { prices } from '../rewards/achievements.js';
import type { Prize } from '../rewards/rewards.js';
import { choices, unlessAuto } from '../settings.js';
import { preview, previewRecord } from './preview.js';

/** Its picture is cropped to the fruit in the middle. */
const fruitBoard = { map: ['.....', '.....', '..*..', '.....', '>....'], startLength: 1 };

export function styleMenu(site: Site): TemplateResult {
  const { text, settings } = site;
  const { values, outfit } = settings;
  const shown = settings.lookOf(values.preset);
  const wearer = shown === 'garden' ? shown : 'standard';
  const { locked } = site.rewards;
  // What is worn stays, though the stars that opened it may have been deleted.
  const lockOf = (name: Prize | 'auto'): string | undefined => {
    if (name === 'auto' || !locked.has(name) || name === values.skin || name === values.fruit)
      return undefined;
    const price = prices[name];
    return typeof price === 'string' ? text[price] : `${price} ★`;
  };
  const skins = choiceField<typeof values.skin>('pictures', {
    label: text.skin,
    values: choices.skin,
    chosen: values.skin,
    nameOf: (name) => text[name === 'auto' ? 'ownSkin' : name],
    pictureOf: (name) =>
      gamePicture(sampleSnake, { look: wearer, skin: unlessAuto(name), fruit: outfit.fruit }),
    lockOf,
    onChange: (skin) => settings.choose({ skin }),
  });
  const fruits = choiceField<typeof values.fruit>('pictures', {
    label: text.fruit,
    values: choices.fruit,
    chosen: values.fruit,
    nameOf: (name) => text[name === 'auto' ? 'apple' : name],
    pictureOf: (name) =>
      html`<span class="close-up">${gamePicture(startOf(fruitBoard), { look: wearer, fruit: unlessAuto(name) })}</span>`,
    lockOf,
    onChange: (fruit) => settings.choose({ fruit }),
  });
  const looks = choiceField('pictures', {
    label: text.theme,
    values: choices.theme,
    chosen: values.theme,
    nameOf: (name) => (name === 'auto' ? text.themeOfGame : text[name]),
    pictureOf: (name) => lookPicture(site, unlessAuto(name) ?? values.preset),
    onChange: (theme) => settings.choose({ theme }),
  });
  const hint = html`<div class="hint">
    <p>${text.skinsHint}</p>
    <button @click=${() => settings.choose({ theme: 'standard' })}>${text.theme}: ${text.standard}</button>
  </div>`;
  return html`${preview(site, previewRecord('style'), { look: shown, ...outfit })}
    ${shown === wearer ? nothing : hint}${skins}${fruits}${looks}`;
}
