// What the pages with a game on them share.
import { html, nothing, type TemplateResult } from 'lit';
import { Rabbit, Snail, Zap } from 'lucide';
import type { SnakeGameElement, SnakeGameProps } from '../../element/index.js';
import { type Difficulty, difficulties, type PresetName } from '../../engine/index.js';
import { freeArrows, keyNamesFor, keySetNames } from '../../input/keyboard.js';
import { watchingTexts } from '../../text/index.js';
import type { Site } from '../context.js';
import { choice, icon } from '../controls.js';
import { unlessAuto } from '../settings.js';
import './pages.css';

type Listener = (game: SnakeGameElement) => void;

interface GameProps
  extends SnakeGameProps,
    Partial<Record<`on${'Ready' | 'Start' | 'Eat' | 'Move' | 'Over' | 'Abandon'}`, Listener>> {
  /** In place of its preset's, unless the player has chosen one. */
  look?: PresetName;
  /** For a crowd, whose board takes all the width. */
  fillsWindow?: boolean;
}

/** The site plays through the same element that embedders get. */
export function gameView(
  site: Site,
  props: GameProps,
  children: unknown = nothing,
): TemplateResult {
  const { theme, sound, vibrate, buttons, steering, guideSounds, speech } = site.settings.values;
  const { skin, fruit } = site.settings.outfit;
  const game = { buttons: unlessAuto(buttons), ...props };
  const call = (listener?: Listener) => (event: Event) =>
    listener?.(event.target as SnakeGameElement);
  return html`<snake-game
    class=${game.fillsWindow ? 'fills-window' : nothing} capture="page" lang=${site.language}
    .theme=${unlessAuto(theme) ?? game.look} .skin=${skin} .fruit=${fruit}
    .sound=${sound} .vibrate=${vibrate} .buttons=${game.buttons} .texts=${game.texts}
    .guideSounds=${guideSounds} .speech=${speech}
    .preset=${game.preset} .level=${game.level} .options=${game.options}
    .seats=${game.seats} .rounds=${game.rounds} .replay=${game.replay} .ghost=${game.ghost}
    .pace=${game.pace} .follow=${game.follow} .showPlan=${game.showPlan}
    .names=${game.names} .skins=${game.skins} .looks=${game.looks} .remote=${game.remote}
    .steering=${steering} .keyBindings=${site.settings.keyBindings}
    .scoreboard=${game.scoreboard} .saveSlot=${game.saveSlot} .storageKey=${game.storageKey}
    @snake-ready=${call(game.onReady)} @snake-start=${call(game.onStart)}
    @snake-eat=${call(game.onEat)} @snake-move=${call(game.onMove)}
    @snake-over=${call(game.onOver)} @snake-abandon=${call(game.onAbandon)}
  >${children}</snake-game>`;
}

/** A game that nobody steers. Nothing of it is stored, and while it is paused no card covers the board. */
export function watchedGameView(
  site: Site,
  props: GameProps,
  children: unknown = nothing,
): TemplateResult {
  const { replay } = props;
  const watching = watchingTexts(site.language);
  // Several snakes are told of by name.
  const texts = replay && replay.rules.starts.length > 1 ? { again: watching.again } : watching;
  const isAtEnd = replay !== undefined && site.game?.game.moves === replay.moves;
  return gameView(
    site,
    { texts, buttons: 'never', ...props },
    html`<p slot="paused" class="paused-sign">${site.text[isAtEnd ? 'recordingEnds' : 'paused']}</p>${children}`,
  );
}

export function keyHints({ text, settings }: Site): TemplateResult {
  const { keyBindings, values } = settings;
  const hint = (names: string[], action: string): unknown =>
    names.length > 0
      ? html`<p class="keys">${names.map((name) => html`<kbd>${name}</kbd> `)}${action}</p>`
      : nothing;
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
  return html`${hint(steering, text.steer)}
    ${hint(pausing, text.pause)}
    ${hint(keyNamesFor('restart', keyBindings), text.restart)}
    <p class="gamepad-hint">${text.gamepadHint}</p>`;
}

const speedIcons = { easy: Snail, normal: Rabbit, hard: Zap };

/** With no `difficulty`, as under a steady speed of the player's own, none of the three is marked. */
export function difficultyChooser(
  { text }: Site,
  difficulty: Difficulty | undefined,
  onChange: (difficulty: Difficulty) => void,
): TemplateResult {
  return choice('segments', {
    label: text.difficulty,
    values: difficulties,
    chosen: difficulty,
    nameOf: (name) => text[name],
    pictureOf: (name) => icon(speedIcons[name]),
    onChange,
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
