import { html } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { type Activity, gameView } from '../activity.js';
import { allTexts } from '../all-texts.js';
import { difficultyChooser, freePlayOptions, watchButton } from '../free-play.js';
import { seatSettings } from '../menu/versus.js';
import { settings } from '../state.js';

export const versus: Activity = () => {
  const text = allTexts();
  const seats = seatSettings.map((name) => settings[name]).filter((kind) => kind !== 'nobody');
  // These two modes are for one player.
  const options = { ...freePlayOptions(), timeLimitMs: undefined, peaceful: false };
  const game = gameView(
    { options, seats, storageKey: undefined },
    watchButton(text, settings.preset),
  );
  return {
    title: text.versus,
    controls: difficultyChooser(text),
    // Other players get a new game, and do not take over the round in progress.
    main: html`${keyed(`${seats}`, game)}`,
    footer: html`<p>${text.versusRule}</p>`,
  };
};
