// What the pages with a game on them share.
import { html, nothing, type TemplateResult } from 'lit';
import { Gift, Rabbit, Snail, Zap } from 'lucide';
import { dateOf, replayNameOf } from '../../boards/daily.js';
import type { OverDetail, SnakeGameElement, SnakeGameProps } from '../../element/index.js';
import { difficulties, type PresetName } from '../../engine/index.js';
import { packRecord } from '../../formats/record.js';
import { freeArrows, keyNamesFor, keySetNames } from '../../input/keyboard.js';
import type { GameRecord } from '../../match/index.js';
import { replays } from '../../storage/replays.js';
import { fill, watchingTexts } from '../../text/index.js';
import type { Site } from '../context.js';
import { choice, icon } from '../controls.js';
import { achievements } from '../rewards/achievements.js';
import { unlessAuto } from '../settings.js';
import './pages.css';

export const STORAGE_KEY = 'snake-arcade';

interface GameProps extends SnakeGameProps {
  /** In place of its preset's, unless the player has chosen one. */
  look?: PresetName;
  /** Which of the six games it counts as, if any. */
  countsAs?: PresetName;
  onReady?(game: SnakeGameElement): void;
  onOver?(game: SnakeGameElement, detail: OverDetail): void;
  /** A game has ended, or is about to be dropped for a new one. */
  onEnd?(game: SnakeGameElement): void;
  onMove?(game: SnakeGameElement): void;
}

/** More than these would push the card's buttons off a phone. The rest are under Rewards. */
const MOST_NEWS = 3;

/** For the result card: what the game has earned. */
function newsView({ rewards: { news }, text }: Site): unknown {
  const lines = [
    ...news.prizes.map(
      (prize) => html`<span>${icon(Gift)}${fill(text.newStyle, { name: text[prize] })}</span>`,
    ),
    ...news.achievements.map(
      (id) =>
        html`<span title=${text[`${id}Hint`]}>${icon(achievements[id].icon)}${text[id]}</span>`,
    ),
  ];
  const more = lines.length - MOST_NEWS;
  const rest = more > 0 ? html`<small>${fill(text.moreNews, { count: more })}</small>` : nothing;
  return lines.length > 0
    ? html`<p slot="more" class="news">${lines.slice(0, MOST_NEWS)}${rest}</p>`
    : nothing;
}

/** The site plays through the same element that embedders get. */
export function gameView(
  site: Site,
  props: GameProps,
  children: unknown = nothing,
): TemplateResult {
  const { theme, sound, vibrate, buttons, steering } = site.settings.values;
  const { skin, fruit } = site.settings.outfit;
  const game = { storageKey: STORAGE_KEY, buttons: unlessAuto(buttons), ...props };
  const [seat = 'person', ...others] =
    typeof game.seats === 'object' ? (game.seats as string[]) : [];
  const isCounted = game.storageKey !== undefined && seat === 'person';
  const onEnd = ({ target }: Event): void => {
    const element = target as SnakeGameElement;
    if (isCounted)
      site.rewards.countGame(
        element.record,
        props.countsAs,
        others.includes('person') ? [] : others,
      );
    props.onEnd?.(element);
  };
  const onEat = ({ target }: Event): void => {
    if (isCounted) site.splitClock.noteMeal(target as SnakeGameElement);
  };
  const onOver = (event: CustomEvent<OverDetail>): void => {
    onEnd(event);
    props.onOver?.(event.target as SnakeGameElement, event.detail);
    if (game.storageKey && event.detail.score > 0) site.protectStorage();
  };
  const onReady = ({ target }: Event): void => {
    site.rewards.clearNews();
    site.splitClock.clear();
    props.onReady?.(target as SnakeGameElement);
  };
  const onMove = ({ target }: Event): void => {
    site.splitClock.noteMove(target as SnakeGameElement);
    props.onMove?.(target as SnakeGameElement);
  };
  return html`<snake-game
    capture="page" lang=${site.language}
    .theme=${unlessAuto(theme) ?? game.look} .skin=${skin} .fruit=${fruit}
    .sound=${sound} .vibrate=${vibrate} .buttons=${game.buttons} .texts=${game.texts}
    .preset=${game.preset} .difficulty=${game.difficulty} .level=${game.level} .options=${game.options}
    .seats=${game.seats} .rounds=${game.rounds} .replay=${game.replay} .ghost=${game.ghost} .pace=${game.pace} .showPlan=${game.showPlan}
    .names=${game.names} .skins=${game.skins} .remote=${game.remote}
    .steering=${steering} .keyBindings=${site.settings.keyBindings}
    .best=${game.best} .scoreboard=${game.scoreboard} .storageKey=${game.storageKey}
    @snake-ready=${onReady} @snake-over=${onOver} @snake-abandon=${onEnd} @snake-move=${onMove} @snake-eat=${onEat}
  >${isCounted ? [newsView(site), site.splitClock.renderAll()] : nothing}${children}</snake-game>`;
}

/** A game that nobody steers. Nothing of it is stored, and while it is paused no card covers the board. */
export function watchedGameView(
  site: Site,
  props: GameProps,
  children: unknown = nothing,
): TemplateResult {
  const texts = watchingTexts[site.language];
  const isAtEnd = props.replay !== undefined && site.game?.game.moves === props.replay.moves;
  return gameView(
    site,
    { texts, storageKey: undefined, buttons: 'never', ...props },
    html`<p slot="paused" class="paused-sign">${site.text[isAtEnd ? 'recordingEnds' : 'paused']}</p>${children}`,
  );
}

export function keepReplay(
  { store }: Site,
  { record, game }: SnakeGameElement,
  preset: PresetName,
): void {
  const { score } = game.snakes[0];
  const date = dateOf(record);
  if (score === 0) return;
  replays.add(store, {
    record: packRecord(record),
    preset,
    date: date && replayNameOf(date),
    score,
    at: Date.now(),
  });
}

/** A game to race against, and how it ended. */
export interface Ghost {
  readonly record: GameRecord;
  readonly score: number;
  readonly hasWon?: boolean;
}

/** For the result card. A level that both have won goes by moves, and all else by score. */
export function ghostVerdict({ game: element, text }: Site, ghost: Ghost | undefined): unknown {
  if (!ghost || element?.phase !== 'over') return nothing;
  const { snakes, status, moves } = element.game;
  const byMoves = ghost.record.rules.goal !== undefined && status === 'won' && ghost.hasWon;
  const lead = byMoves ? ghost.record.moves - moves : snakes[0].score - ghost.score;
  const [ahead, behind] = byMoves
    ? [text.fasterThanGhost, text.slowerThanGhost]
    : [text.beatGhost, text.lostToGhost];
  const words =
    lead === 0 ? text.tiedGhost : fill(lead > 0 ? ahead : behind, { by: Math.abs(lead) });
  return html`<p slot="more">${words}</p>`;
}

export function keyHints({ text, settings }: Site): TemplateResult {
  const { keyBindings, values } = settings;
  const keys = (names: string[]): unknown[] => names.map((name) => html`<kbd>${name}</kbd> `);
  const sideways = [...keyNamesFor('left', keyBindings), ...keyNamesFor('right', keyBindings)].join(
    ' ',
  );
  const isRelative = values.steering === 'relative';
  const arrows = freeArrows(keyBindings).filter((arrow) => !isRelative || '←→'.includes(arrow));
  const steering = [arrows.join(' '), isRelative ? sideways : keySetNames(keyBindings)[0]].filter(
    (names) => names !== '',
  );
  const isSpaceTaken = Object.values(keyBindings).includes('Space');
  const pausing = [...(isSpaceTaken ? [] : [text.spaceKey]), ...keyNamesFor('pause', keyBindings)];
  return html`<p class="keys">${keys(steering)}${text.steer}</p>
    <p class="keys">${keys(pausing)}${text.pause}</p>
    <p class="keys">${keys(keyNamesFor('restart', keyBindings))}${text.restart}</p>
    <p class="gamepad-hint">${text.gamepadHint}</p>`;
}

const speedIcons = { easy: Snail, normal: Rabbit, hard: Zap };

export function difficultyChooser({ text, settings }: Site): TemplateResult {
  return choice('segments', {
    label: text.difficulty,
    values: difficulties,
    chosen: settings.values.difficulty,
    nameOf: (name) => text[name],
    pictureOf: (name) => icon(speedIcons[name]),
    onChange: (difficulty) => settings.chooseGame({ difficulty }),
  });
}

const fractions: Record<number, string> = { 0.25: '¼', 0.5: '½' };

export function paceChooser(
  site: Site,
  paces: number[],
  pace: number,
  onChange: (pace: number) => void,
): TemplateResult {
  return choice('segments', {
    label: site.text.pace,
    values: paces,
    chosen: pace,
    nameOf: (value) => `${fractions[value] ?? value}×`,
    onChange(value) {
      onChange(value);
      site.requestUpdate();
    },
  });
}
