import { html } from 'lit-html';
import { type Activity, gameView } from '../activity.js';
import { allTexts, watchingTexts } from '../all-texts.js';
import { toggle } from '../forms.js';
import { freePlayOptions, presetChooser, watchButton } from '../free-play.js';
import { redraw, settings } from '../state.js';
import { backToGame, gameElement } from '../widgets.js';
import { paceChooser } from './replay.js';

/** Watching the bot. It has no storage key, so nothing of its games is kept. */
export function autopilotActivity(): Activity {
  let pace = 4;
  let showPlan = false;
  const setShowPlan = (isOn: boolean): void => {
    showPlan = isOn;
    backToGame();
    redraw();
  };
  return () => {
    const text = allTexts();
    return {
      title: text.autopilot,
      controls: presetChooser(text),
      main: gameView(
        {
          options: freePlayOptions(),
          seats: 'autopilot',
          pace,
          showPlan,
          texts: watchingTexts(),
          storageKey: undefined,
          buttons: 'never',
        },
        html`<i slot="paused"></i>${watchButton(text, settings.preset)}`,
      ),
      tools: html`${paceChooser(text, [0.25, 1, 4, 16, 64, 256, 1024], pace, (value) => (pace = value))}
        <button @click=${() => gameElement()?.step()}>${text.oneMove}</button>
        ${toggle(text.showPlan, showPlan, setShowPlan)}`,
    };
  };
}
