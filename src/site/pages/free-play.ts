// The pages that play the game of the settings: alone, against others, or by the autopilot.
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { SnakeGameElement } from '../../element/index.js';
import { withoutOnePlayerModes } from '../../engine/index.js';
import type { Page, Site } from '../context.js';
import { focusGame, toggle } from '../controls.js';
import { seatSettings } from '../settings.js';
import {
  difficultyChooser,
  gameView,
  keepReplay,
  keyHints,
  paceChooser,
  presetChooser,
  watchButton,
  watchedGameView,
} from './game.js';

export function freePlayPage(site: Site): Page {
  return () => {
    const { text, settings } = site;
    const { preset } = settings.values;
    const onOver = (game: SnakeGameElement): void => keepReplay(site, game, preset);
    return {
      controls: [presetChooser(site), difficultyChooser(site)],
      main: gameView(site, { options: settings.gameOptions, onOver }, watchButton(site, preset)),
      footer: html`<p>${settings.hasModes ? text.modesOn : text[`${preset}Hint`]}</p>${keyHints(site)}`,
    };
  };
}

export function versusPage(site: Site): Page {
  return () => {
    const { text, settings } = site;
    const seats = seatSettings
      .map((name) => settings.values[name])
      .filter((seat) => seat !== 'nobody');
    const options = withoutOnePlayerModes(settings.gameOptions);
    const more = watchButton(site, settings.values.preset);
    const game = gameView(site, { options, seats, storageKey: undefined }, more);
    return {
      title: text.versus,
      controls: difficultyChooser(site),
      // Other players get a new game, and do not take over the round in progress.
      main: html`${keyed(seats.join(), game)}`,
      footer: html`<p>${text.versusRule}</p>`,
    };
  };
}

export function autopilotPage(site: Site): Page {
  let pace = 4;
  let showPlan = false;
  const setShowPlan = (isOn: boolean): void => {
    showPlan = isOn;
    focusGame();
    site.requestUpdate();
  };
  return () => {
    const { text, settings } = site;
    const props = { options: settings.gameOptions, seats: 'autopilot', pace, showPlan };
    return {
      title: text.autopilot,
      controls: presetChooser(site),
      main: watchedGameView(site, props, watchButton(site, settings.values.preset)),
      tools: html`${paceChooser(site, [0.25, 1, 4, 16, 64, 256, 1024], pace, (value) => (pace = value))}
        <button @click=${() => site.game?.step()}>${text.oneMove}</button>
        ${toggle(text.showPlan, showPlan, setShowPlan)}`,
    };
  };
}
