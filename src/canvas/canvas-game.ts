import type { Direction, Game, GameOptions } from '../engine/index.js';
import {
  type Clock,
  type GameRecord,
  newRecord,
  type Phase,
  Play,
  type PlayEvent,
  presetControls,
} from '../play/index.js';
import {
  fitBoard,
  type Pen,
  paintBackdrop,
  type Surface,
  standard,
  type Theme,
} from '../render/index.js';
import { type GameTexts, gameTexts } from '../text/index.js';
import { messageOf, paintPlate } from './caption.js';
import { Stage } from './stage.js';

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
  onEvent?(event: PlayEvent): void;
  /** Called after each picture: the moment to upload a texture. */
  onDraw?(): void;
}

/** A whole game on one canvas, for a host with no DOM. */
export class CanvasGame {
  #play!: Play;
  #stage: Stage | undefined;
  #best = 0;
  readonly #setup: CanvasGameSetup;
  readonly #layers: Record<'backdrop' | 'board' | 'pieces', Surface>;

  constructor(setup: CanvasGameSetup) {
    const layer = (): Surface => setup.createCanvas(1, 1);
    this.#setup = setup;
    this.#layers = { backdrop: layer(), board: layer(), pieces: layer() };
    this.restart();
  }

  get game(): Game {
    return this.#play.game;
  }

  get phase(): Phase {
    return this.#play.phase;
  }

  get record(): GameRecord {
    return this.#play.record;
  }

  /** Starts or resumes. */
  start(): void {
    this.#play.start();
    this.#stage?.wake();
  }

  pause(): void {
    this.#play.pause();
  }

  /** Makes a new game, ready to start, with a new seed unless one was given. */
  restart(): void {
    const { options, clock, createCanvas, onEvent } = this.#setup;
    const record = newRecord(options);
    this.close();
    this.#play = new Play(record, presetControls[options?.preset ?? 'standard'], (event) =>
      onEvent?.(event),
    );
    this.#stage = new Stage(this.#play, { ...this.#layers, createCanvas }, clock, () =>
      this.#compose(),
    );
    this.resize();
  }

  /** Queues a turn. False if it changes nothing. */
  turn(direction: Direction, player = 0): boolean {
    this.#stage?.wake();
    return this.#play.turn(direction, player);
  }

  boost(held: boolean): void {
    this.#play.boosting = held;
  }

  /** Call after changing the canvas's size. */
  resize(): void {
    const { canvas, theme = standard } = this.#setup;
    const look = { theme, colors: theme.palette, calm: false };
    const layout = fitBoard(this.game, theme, canvas.width, canvas.height - this.#lineHeight);
    paintBackdrop(this.#layers.backdrop, look, canvas.width, canvas.height, layout.cell);
    this.#stage?.dress(look, layout);
  }

  /** Stops for good, and asks for no more frames. */
  close(): void {
    this.#play?.abandon();
    this.#stage?.close();
  }

  get #lineHeight(): number {
    const { width, height } = this.#setup.canvas;
    return Math.round(Math.min(width, height) / 9);
  }

  #compose(): void {
    const { canvas, theme = standard, texts, onDraw } = this.#setup;
    const { backdrop, board, pieces } = this.#layers as Record<string, Surface & CanvasImageSource>;
    const text = { ...gameTexts.en, ...texts };
    const line = this.#lineHeight;
    const scale = Math.min(1, canvas.width / board.width, (canvas.height - line) / board.height);
    const [width, height] = [board.width * scale, board.height * scale];
    const [left, top] = [(canvas.width - width) >> 1, (canvas.height + line - height) >> 1];
    const pen = canvas.getContext('2d') as Pen;
    pen.clearRect(0, 0, canvas.width, canvas.height);
    if (theme.backdrop) pen.drawImage(backdrop, 0, 0);
    for (const layer of [board, pieces]) pen.drawImage(layer, left, top, width, height);

    const { score, head } = this.game.snakes[0];
    this.#best = Math.max(this.#best, score);
    const scores = `${text.score} ${score}   ${text.best} ${this.#best}`;
    paintPlate(pen, theme.palette, scores, { left, top: top - line, width, height: line * 0.9 });
    const message = messageOf(this.#play, text);
    // In the half that the head is not in.
    const middle = top + height * (head.y < this.game.height / 2 ? 0.75 : 0.25);
    const area = {
      left: left + width * 0.15,
      top: middle - line / 2,
      width: width * 0.7,
      height: line,
    };
    if (message) paintPlate(pen, theme.palette, message, area);
    onDraw?.();
  }
}

/** Throws an `OptionError` if an option makes no sense. */
export function createCanvasGame(setup: CanvasGameSetup): CanvasGame {
  return new CanvasGame(setup);
}
