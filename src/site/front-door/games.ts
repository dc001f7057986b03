// The six games, as pictures with the player's best.
import { html, nothing, type TemplateResult } from 'lit';
import { bestIn } from '../../challenges/standings.js';
import { type PresetName, presetNames } from '../../engine/index.js';
import type { Site } from '../context.js';
import { bestBadge, choice, continueBadge } from '../controls.js';
import { gamePicture, sampleGame } from '../pictures.js';
import { canContinue } from './standings.js';

/** A look on a patch of its own page. */
export function lookPicture({ settings }: Site, look: PresetName): TemplateResult {
  return html`<span class="look" data-look=${look}>${gamePicture(sampleGame, { look, ...settings.outfit })}</span>`;
}

function gameFace(site: Site, preset: PresetName): TemplateResult {
  const challenge = site.settings.freePlay(preset);
  const best = bestIn(site.store, challenge)?.score ?? 0;
  return html`${lookPicture(site, preset)}${canContinue(site, challenge) ? continueBadge(site.text) : nothing}${bestBadge(site.text, best)}`;
}

/** On a page that does not play the chosen game, none is marked, and a choice leads to free play. */
export function games(site: Site, playsChosenGame: boolean): TemplateResult {
  const { text, settings } = site;
  return choice('pictures', {
    label: text.preset,
    values: presetNames,
    chosen: playsChosenGame ? settings.values.preset : undefined,
    nameOf: (name) => text[name],
    pictureOf: (name) => gameFace(site, name),
    onChange(preset) {
      settings.choosePreset(preset);
      if (!playsChosenGame) site.go('#');
    },
  });
}
