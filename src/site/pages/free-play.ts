// The pages that play the game of the settings: alone, against others, or by the autopilot.
import { html, nothing, type TemplateResult } from 'lit';
import { describeBoard } from '../../challenges/describe.js';
import type { SnakeGameElement } from '../../element/index.js';
import { type Difficulty, type Rules, resolveRules } from '../../engine/index.js';
import { keyNamesFor } from '../../input/keyboard.js';
import { fill } from '../../text/index.js';
import type { Page, Site } from '../context.js';
import { focusGame, toggle } from '../controls.js';
import { hasRoomForFence, noModes } from '../free-play-options.js';
import { leftOutOfThisMatch } from '../left-out-modes.js';
import { guideLink } from '../menu/home.js';
import { continueButton } from '../menu/unfinished.js';
import { isNarrow, isPhone } from '../screen.js';
import { challengePage, type Extras } from './challenge.js';
import { difficultyChooser, keyHints, paceChooser, watchedGameView } from './game.js';
import { resultButtons, tryNext } from './result.js';

/** Says how the board differs from the usual one, if it does, but for what is `toldElsewhere`. */
function boardHint(
  { text, settings }: Site,
  rules: Rules,
  toldElsewhere?: string,
): TemplateResult | undefined {
  const usual = resolveRules(settings.optionsWith(noModes));
  const changes = describeBoard(usual, rules, text).filter((change) => change !== toldElsewhere);
  if (changes.length === 0) return undefined;
  return html`<p class="hint essential">${changes.join(' · ')}</p>`;
}

function linkHint({ text, settings }: Site): unknown {
  if (!settings.isFromLink) return nothing;
  const leave = (): void => {
    settings.leaveLink();
    focusGame();
  };
  return html`<p>${text.fromLink} <button class="link" @click=${leave}>${text.ownGame}</button></p>`;
}

/** What free play and a match share: they play the game that is chosen, at the chosen speed. */
function chosenGame(site: Site): Extras {
  const { settings } = site;
  const { difficulty, moveMs } = settings.values;
  const choose = (chosen: Difficulty): void =>
    settings.chooseGame({ difficulty: chosen, moveMs: 0 });
  return {
    playsChosenGame: true,
    controls: difficultyChooser(site, moveMs > 0 ? undefined : difficulty, choose),
  };
}

/** A link's own line takes its place: with both, a phone would have no room for the arrows. */
function presetHint({ text, settings }: Site): unknown {
  const keys = keyNamesFor('boost', settings.keyBindings).join(' / ');
  const hint = fill(text[`${settings.values.preset}Hint`], { keys });
  return settings.isFromLink && isPhone() ? nothing : html`<p class="preset-hint">${hint}</p>`;
}

function fenceToggle({ text, settings }: Site): TemplateResult | typeof nothing {
  if (!hasRoomForFence(settings.values)) return nothing;
  return toggle(text.fence, settings.values.fence, (fence) => {
    settings.chooseGame({ fence });
    focusGame();
  });
}

export const freePlayPage = (site: Site): Page =>
  challengePage(site, {
    challenge: () => site.settings.freePlay(),
    extras: (challenge) => ({
      ...chosenGame(site),
      title: undefined,
      frontDoor: 'all',
      onward: tryNext(site),
      // On a phone the board comes before all but its own rules.
      hidesFooterInPlay: isNarrow() && !boardHint(site, challenge.rules),
      footer: [
        continueButton(site, challenge),
        boardHint(site, challenge.rules, site.text.fence) ?? presetHint(site),
        linkHint(site),
        fenceToggle(site),
        keyHints(site),
        guideLink(site),
      ],
    }),
  });

export const versusPage = (site: Site): Page =>
  challengePage(site, {
    challenge: () => site.settings.match,
    extras({ rules }) {
      const essentials = [...leftOutOfThisMatch(site), boardHint(site, rules)].filter(Boolean);
      // On a phone the board comes first. The menu of Versus has the rule too.
      const hasRoom = !isNarrow() || essentials.length === 0;
      return {
        ...chosenGame(site),
        title: site.text.versus,
        hidesFooterInPlay: isNarrow() && essentials.length === 0,
        footer: [
          essentials,
          hasRoom ? html`<p>${site.text.versusRule}</p>` : nothing,
          linkHint(site),
        ],
      };
    },
  });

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
    const { preset, rules, seed } = settings.freePlay();
    const options = { preset, ...rules, seed };
    const props = { options, seats: 'autopilot', pace, showPlan, onReady };
    return {
      title: text.autopilot,
      preset,
      frontDoor: 'games',
      playsChosenGame: true,
      isWatched: true,
      main: watchedGameView(
        site,
        props,
        resultButtons(site, ({ record }) => ({ record, preset })),
      ),
      tools: html`${paceChooser(site, [0.25, 1, 4, 16, 64, 256, 1024], pace, (value) => (pace = value))}
        <button @click=${() => site.game?.step()}>${text.oneMove}</button>
        ${toggle(text.showPlan, showPlan, setShowPlan)}
        ${boardHint(site, rules)}
        <p class="hint">${isSure === undefined ? '\u00a0' : text[isSure ? 'sureWin' : 'noSureWin']}</p>`,
    };
  };
}
