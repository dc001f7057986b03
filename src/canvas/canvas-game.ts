import {
  checkInteger,
  checkOneOf,
  type Direction,
  type GameOptions,
  type GameView,
} from '../engine/index.js';
import { checkLooks, type ModeLook } from '../looks/look.js';
import { type GameRecord, Match, matchRules, newRecord } from '../match/index.js';
import { countsAnyScore, type Objective, objectiveOf, resultOfGame } from '../objective/index.js';
import {
  checkTheme,
  fitBoard,
  type Palette,
  type Pen,
  paintBackdrop,
  type Surface,
  standard,
  type Theme,
} from '../render/index.js';
import { box } from '../render/shapes.js';
import { controlsFor, LocalSession, type Phase, type SessionEvent } from '../session/index.js';
import { Scorekeeper } from '../storage/scorekeeper.js';
import { type GameTexts, gameTexts, type Language } from '../text/index.js';
import { headline } from '../text/messages.js';
import { ownTexts } from '../text/modes.js';
import type { Clock } from './clock.js';
import { GameLoop } from './game-loop.js';

export interface PlayEvent {
  readonly type: 'start' | 'eat' | 'crash' | 'pause' | 'over';
  /** Who ate or crashed. For the other types, 0. */
  readonly player: number;
}

export interface CanvasGameSetup {
  /** What the player sees. The game fills it: a line of score, and the board. */
  readonly canvas: Surface;
  /** Makes a canvas that is never shown. */
  createCanvas(width: number, height: number): Surface;
  readonly clock: Clock;
  readonly options?: GameOptions;
  /** By default, `standard`. `loadTheme` gives the others. */
  readonly theme?: Theme;
  readonly texts?: Partial<GameTexts>;
  /** Those of the modes in `options.modes`. */
  readonly looks?: readonly ModeLook[];
  /** Which of the game's and the looks' texts it shows. By default, `en`. */
  readonly language?: Language;
  /** A best score that the host has stored. It is shown until it is beaten. */
  readonly best?: number;
  onEvent?(event: PlayEvent): void;
  /** Called when a mode has failed, and the game has paused. Without it, the error is thrown. */
  onError?(error: Error): void;
  /** Called after each picture: the moment to upload a texture. */
  onDraw?(): void;
}

/** A whole game on one canvas, for a host with no DOM. */
export class CanvasGame {
  readonly #setup: CanvasGameSetup;
  readonly #theme: Theme;
  readonly #layers: Record<'backdrop' | 'board' | 'pieces', Surface>;
  readonly #session: LocalSession;
  readonly #scorekeeper = new Scorekeeper();
  readonly #loop: GameLoop;
  readonly #objective: Objective;
  readonly #text: GameTexts;

  constructor(setup: CanvasGameSetup) {
    const { options = {}, theme = standard, best = 0, createCanvas, clock } = setup;
    checkInteger('best', best, 0, Number.MAX_SAFE_INTEGER);
    const looks = checkLooks(setup.looks);
    const language = checkOneOf<Language>('language', setup.language ?? 'en', ['en', 'zh-CN']);
    this.#text = { ...gameTexts[language], ...ownTexts(looks, language), ...setup.texts };
    const match = new Match(
      newRecord({ ...matchRules(options), seed: options.seed }),
      options.seed !== undefined,
    );
    const [backdrop, board, pieces] = [1, 2, 3].map(() => createCanvas(1, 1));
    this.#setup = setup;
    this.#theme = checkTheme(theme);
    this.#layers = { backdrop, board, pieces };
    this.#session = new LocalSession(match, controlsFor(options.preset ?? 'standard', match.rules));
    this.#objective = objectiveOf(match.rules);
    this.#scorekeeper.follow({ rules: match.rules, objective: this.#objective }, this.#session);
    this.#scorekeeper.setGivenBest(best);
    this.#loop = new GameLoop(this.#session, { board, pieces, createCanvas }, clock, () =>
      this.#compose(),
    );
    this.#loop.setLooks(looks);
    this.#session.subscribe((event) => this.#tellHost(event));
    this.resize();
  }

  get game(): GameView {
    return this.#session.game;
  }

  get phase(): Phase {
    return this.#session.phase;
  }

  get record(): GameRecord {
    return this.#session.record;
  }

  /** The best score so far, the present game's included. */
  get best(): number {
    return this.#scorekeeper.best;
  }

  /** Starts or resumes. */
  start(): void {
    this.#session.start();
  }

  pause(): void {
    this.#session.pause();
  }

  /** Makes a new game, ready to start, with a new seed unless one was given. */
  restart(): void {
    this.#session.restart();
    this.#loop.drawNow();
  }

  /** Queues a turn. False if it changes nothing. */
  turn(direction: Direction, player = 0): boolean {
    this.#loop.wake();
    return this.#session.turn(direction, player);
  }

  boost(held: boolean): void {
    this.#session.boost(held);
  }

  /** Call after changing the canvas's size. */
  resize(): void {
    const { width, height } = this.#setup.canvas;
    const theme = this.#theme;
    const look = { theme, colors: theme.palette, reducedMotion: false };
    const layout = fitBoard(this.game, theme, width, height - this.#lineHeight);
    paintBackdrop(this.#layers.backdrop, look, width, height, layout.cell);
    this.#loop.renderer.setAppearance(look, layout);
    this.#loop.drawNow();
  }

  /** Stops for good, and asks for no more frames. */
  close(): void {
    this.#loop.close();
  }

  get #lineHeight(): number {
    const { width, height } = this.#setup.canvas;
    return Math.round(Math.min(width, height) / 9);
  }

  #tellHost(event: SessionEvent): void {
    const { type } = event;
    if (type === 'error') {
      if (!this.#setup.onError) throw event.error;
      this.#setup.onError(event.error);
    } else if (type === 'eat' || type === 'crash') this.#setup.onEvent?.(event);
    else if (type === 'start' || type === 'pause' || type === 'over') {
      this.#setup.onEvent?.({ type, player: 0 });
    }
  }

  /** Lays the layers on the host's canvas, with the scores above them and any message on top. */
  #compose(): void {
    const { canvas, onDraw } = this.#setup;
    const { backdrop, board, pieces } = this.#layers as Record<string, Surface & CanvasImageSource>;
    const { palette } = this.#theme;
    const text = this.#text;
    const line = this.#lineHeight;
    const scale = Math.min(1, canvas.width / board.width, (canvas.height - line) / board.height);
    const width = board.width * scale;
    const height = board.height * scale;
    const left = Math.floor((canvas.width - width) / 2);
    const top = Math.floor((canvas.height + line - height) / 2);
    const pen = canvas.getContext('2d') as Pen;
    pen.clearRect(0, 0, canvas.width, canvas.height);
    if (backdrop.width > 0) pen.drawImage(backdrop, 0, 0);
    for (const layer of [board, pieces]) pen.drawImage(layer, left, top, width, height);

    const { score, head } = this.game.snakes[0];
    const result = resultOfGame(this.game, this.#objective);
    const gauge = countsAnyScore(this.#objective)
      ? `${text.best} ${this.best}`
      : `${text.moves} ${result.moves}`;
    const scores = `${text.score} ${score}   ${gauge}`;
    paintCaption(pen, palette, scores, { left, top: top - line, width, height: line * 0.9 });
    const message = this.phase === 'ready' ? text.start : headline(this.#session, result, text);
    if (message) {
      // In the half that the head is not in.
      const middle = top + height * (head.y < this.game.height / 2 ? 0.75 : 0.25);
      const area = { left: left + width * 0.15, top: middle - line / 2 };
      paintCaption(pen, palette, message, { ...area, width: width * 0.7, height: line });
    }
    onDraw?.();
  }
}

/** One line of text on a panel that fills the area, which is in pixels. */
function paintCaption(
  pen: Pen,
  colors: Palette,
  words: string,
  { left, top, width, height }: Record<'left' | 'top' | 'width' | 'height', number>,
): void {
  box(pen, colors.panel, left, top, width, height, height / 4);
  pen.fillStyle = colors.ink;
  pen.font = `bold ${Math.round(height / 2)}px sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillText(words, left + width / 2, top + height / 2, width * 0.94);
}

/** Throws an `OptionError` if an option makes no sense. */
export function createCanvasGame(setup: CanvasGameSetup): CanvasGame {
  return new CanvasGame(setup);
}
