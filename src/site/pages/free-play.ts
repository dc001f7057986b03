// The pages that play the game of the settings: alone, against others, or by the autopilot.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { SnakeGameElement } from '../../element/index.js';
import { type GameOptions, resolveRules } from '../../engine/index.js';
import { keyNamesFor } from '../../input/keyboard.js';
import { fill } from '../../text/index.js';
import type { Page, Site } from '../context.js';
import { focusGame, toggle } from '../controls.js';
import { describeBoard } from '../describe.js';
import { hasRoomForFence, noModes } from '../free-play-options.js';
import { guideLink } from '../menu/home.js';
import { versusOptions } from '../menu/versus.js';
import {
  difficultyChooser,
  gameView,
  keepReplay,
  keyHints,
  paceChooser,
  watchedGameView,
} from './game.js';
import { resultButtons, tryNext } from './result.js';

/** Says how the board differs from the usual one, if it does. */
function modesHint({ text, settings }: Site, options: GameOptions): TemplateResult | undefined {
  const usual = settings.optionsWith(noModes);
  const modes = describeBoard(resolveRules(usual), resolveRules(options), text);
  if (modes.length === 0) return undefined;
  return html`<p class="hint essential">${modes.join(' · ')}</p>`;
}

function presetHint({ text, settings }: Site): string {
  const keys = keyNamesFor('boost', settings.keyBindings).join(' / ');
  return fill(text[`${settings.values.preset}Hint`], { keys });
}

function fenceToggle({ text, settings }: Site): TemplateResult | typeof nothing {
  if (!hasRoomForFence(settings.values)) return nothing;
  return toggle(text.fence, settings.values.fence, (fence) => {
    settings.chooseGame({ fence });
    focusGame();
  });
}

export function freePlayPage(site: Site): Page {
  return () => {
    const { settings } = site;
    const { preset } = settings.values;
    const onEnd = (game: SnakeGameElement): void => keepReplay(site, game, preset);
    return {
      preset,
      frontDoor: 'all',
      playsChosenGame: true,
      controls: difficultyChooser(site),
      main: gameView(site, { options: settings.gameOptions, countsAs: preset, onEnd }, [
        resultButtons(site, preset),
        tryNext(site),
      ]),
      footer: html`${modesHint(site, settings.gameOptions) ?? html`<p>${presetHint(site)}</p>`}${fenceToggle(site)}${keyHints(site)}${guideLink(site)}`,
    };
  };
}

export function versusPage(site: Site): Page {
  return () => {
    const { text, settings } = site;
    const { seats } = settings;
    const chosen = versusOptions(settings);
    const more = resultButtons(site, settings.values.preset);
    const game = gameView(site, { options: chosen, seats }, more);
    return {
      title: text.versus,
      preset: settings.values.preset,
      playsChosenGame: true,
      controls: difficultyChooser(site),
      // Other players get a new game, and do not take over the round in progress.
      main: html`${keyed(seats.join(), game)}`,
      footer: html`<p>${text.versusRule}</p>${modesHint(site, chosen)}`,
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
  /** For the present game, once the bots have loaded. */
  let isSure: boolean | undefined;
  const onReady = async ({ game }: SnakeGameElement): Promise<void> => {
    const start = game.fork(0);
    // If they fail to load, the element reports it.
    isSure = (await import('../../bots/index.js').catch(() => undefined))?.isSureWin(start);
    site.requestUpdate();
  };
  return () => {
    const { text, settings } = site;
    const props = { options: settings.gameOptions, seats: 'autopilot', pace, showPlan, onReady };
    return {
      title: text.autopilot,
      preset: settings.values.preset,
      frontDoor: 'games',
      playsChosenGame: true,
      isWatched: true,
      main: watchedGameView(site, props, resultButtons(site, settings.values.preset)),
      tools: html`${paceChooser(site, [0.25, 1, 4, 16, 64, 256, 1024], pace, (value) => (pace = value))}
        <button @click=${() => site.game?.step()}>${text.oneMove}</button>
        ${toggle(text.showPlan, showPlan, setShowPlan)}
        ${modesHint(site, props.options)}
        <p class="hint">${isSure === undefined ? '\u00a0' : text[isSure ? 'sureWin' : 'noSureWin']}</p>`,
    };
  };
}
