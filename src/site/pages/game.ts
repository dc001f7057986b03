// What the pages with a game on them share.
import { html, nothing, type TemplateResult } from 'lit';
import type { OverDetail, SnakeGameElement, SnakeGameProps } from '../../element/index.js';
import { difficulties, type PresetName, presetNames } from '../../engine/index.js';
import { replayData } from '../../formats/replay.js';
import type { GameRecord } from '../../match/index.js';
import { keepIfBest } from '../../storage/replays.js';
import { watchingTexts } from '../../text/index.js';
import { dateOf } from '../boards/daily.js';
import type { Site } from '../context.js';
import { select } from '../controls.js';
import './pages.css';

export const STORAGE_KEY = 'snake-arcade';

interface GameProps extends SnakeGameProps {
  onReady?(game: SnakeGameElement): void;
  onOver?(game: SnakeGameElement, detail: OverDetail): void;
  onMove?(game: SnakeGameElement): void;
}

const unlessAuto = <T>(value: T): T | undefined => (value === 'auto' ? undefined : value);

/** The site plays through the same element that embedders get. */
export function gameView(
  site: Site,
  props: GameProps,
  children: unknown = nothing,
): TemplateResult {
  const { theme, sound, vibrate, buttons } = site.settings.values;
  const game = { storageKey: STORAGE_KEY, buttons: unlessAuto(buttons), ...props };
  const onOver = ({ target, detail }: CustomEvent): void =>
    props.onOver?.(target as SnakeGameElement, detail);
  const onReady = ({ target }: Event): void => props.onReady?.(target as SnakeGameElement);
  const onMove = ({ target }: Event): void => props.onMove?.(target as SnakeGameElement);
  return html`<snake-game
    capture="page" lang=${site.language}
    .theme=${unlessAuto(theme)} .sound=${sound} .vibrate=${vibrate} .buttons=${game.buttons} .texts=${game.texts}
    .preset=${game.preset} .difficulty=${game.difficulty} .level=${game.level} .options=${game.options}
    .seats=${game.seats} .replay=${game.replay} .ghost=${game.ghost} .pace=${game.pace} .showPlan=${game.showPlan}
    .storageKey=${game.storageKey}
    @snake-ready=${onReady} @snake-over=${onOver} @snake-move=${onMove}
  >${children}</snake-game>`;
}

/** A game that nobody steers. Nothing of it is stored, and while it is paused no card covers the board. */
export function watchedGameView(
  site: Site,
  props: GameProps,
  children: unknown = nothing,
): TemplateResult {
  const texts = watchingTexts[site.language];
  return gameView(
    site,
    { texts, storageKey: undefined, buttons: 'never', ...props },
    html`<i slot="paused"></i>${children}`,
  );
}

/** A button on the card that shows a game's result. */
export function cardButton(
  site: Site,
  label: string,
  onClick: (record: GameRecord) => void,
): TemplateResult {
  const click = (): void => onClick((site.game as SnakeGameElement).record);
  return html`<button slot="more" @click=${click}>${label}</button>`;
}

/** The result is still there when the player comes back. */
export function watchButton(site: Site, preset: PresetName = 'standard'): TemplateResult {
  return cardButton(site, site.text.watchReplay, (record) =>
    site.open({ data: replayData({ record, preset }), from: location.hash }),
  );
}

export function keepReplay(
  { store }: Site,
  { record, game }: SnakeGameElement,
  preset: PresetName,
): void {
  if (game.snakes[0].score > 0) keepIfBest(store, { record, preset }, dateOf(record));
}

export function keyHints({ text }: Site): TemplateResult {
  return html`<p class="keys"><kbd>↑ ↓ ← →</kbd> <kbd>WASD</kbd> ${text.steer}</p>
    <p class="keys"><kbd>${text.spaceKey}</kbd> ${text.pause}</p>
    <p class="keys"><kbd>R</kbd> ${text.restart}</p>`;
}

export function presetChooser({ text, settings }: Site): TemplateResult {
  return select({
    label: text.preset,
    values: presetNames,
    chosen: settings.values.preset,
    nameOf: (name) => text[name],
    onChange: (preset) => settings.chooseGame({ preset }),
  });
}

export function difficultyChooser({ text, settings }: Site): TemplateResult {
  return select({
    label: text.difficulty,
    values: difficulties,
    chosen: settings.values.difficulty,
    nameOf: (name) => text[name],
    onChange: (difficulty) => settings.chooseGame({ difficulty }),
  });
}

export function paceChooser(
  site: Site,
  paces: number[],
  pace: number,
  onChange: (pace: number) => void,
): TemplateResult {
  return select({
    label: site.text.pace,
    values: paces,
    chosen: pace,
    nameOf: (value) => `${value}×`,
    onChange(value) {
      onChange(value);
      site.requestUpdate();
    },
  });
}
