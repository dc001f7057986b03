// The six games, as pictures with the player's best.
import { html, nothing, type TemplateResult } from 'lit';
import { type PresetName, presetNames } from '../../engine/index.js';
import type { Site } from '../context.js';
import { bestBadge, choice, continueBadge } from '../controls.js';
import { lookPicture } from '../menu/style.js';
import { gameStanding } from './progress.js';

function gameFace(site: Site, preset: PresetName): TemplateResult {
  const { best, canContinue } = gameStanding(site, preset);
  return html`${lookPicture(site, preset)}${canContinue ? continueBadge(site.text) : nothing}${bestBadge(site.text, best)}`;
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
      settings.chooseGame({ preset });
      if (!playsChosenGame) site.go('#');
    },
  });
}
