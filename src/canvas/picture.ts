import type { GameView } from '../engine/index.js';
import type { GameRecord } from '../match/index.js';
import {
  type Canvases,
  fitBoard,
  type Layout,
  type Look,
  type Pen,
  Renderer,
  type Surface,
  standard,
  type Theme,
} from '../render/index.js';
import { ReplaySession } from '../session/index.js';
import type { Clock } from './clock.js';
import { GameLoop } from './game-loop.js';

export interface PictureSetup {
  /** The most that the picture may measure, in pixels. */
  readonly width: number;
  readonly height: number;
  createCanvas(width: number, height: number): Surface;
  /** By default, `standard`. */
  readonly theme?: Theme;
  /** Whether to use the theme's colours for a dark page. */
  readonly dark?: boolean;
}

/** A canvas, with the size of a cell on it and of the margin round the cells, in pixels. */
export interface GamePicture extends Layout {
  readonly canvas: Surface;
}

export interface AnimationSetup extends PictureSetup {
  readonly clock: Clock;
  /** The time of a move at the start, whatever the record's own speed. */
  readonly moveMs: number;
}

export interface GameAnimation extends GamePicture {
  start(): void;
  /** It asks for no more frames until it is started again. */
  pause(): void;
}

interface Prepared {
  readonly layout: Layout;
  readonly look: Look;
  readonly canvases: Canvases;
  readonly canvas: Surface;
  /** Lays the two layers on the canvas that is shown. */
  compose(): void;
}

function prepare(game: GameView, setup: PictureSetup, reducedMotion: boolean): Prepared {
  const { width, height, createCanvas, theme = standard, dark } = setup;
  const layout = fitBoard(game, theme, width, height);
  const canvases = { board: createCanvas(1, 1), pieces: createCanvas(1, 1), createCanvas };
  const canvas = createCanvas(layout.width, layout.height);
  const compose = (): void => {
    const pen = canvas.getContext('2d') as Pen;
    pen.clearRect(0, 0, layout.width, layout.height);
    for (const layer of [canvases.board, canvases.pieces])
      pen.drawImage(layer as unknown as CanvasImageSource, 0, 0);
  };
  const look = { theme, colors: { ...theme.palette, ...(dark && theme.dark) }, reducedMotion };
  return { layout, look, canvases, canvas, compose };
}

/** Paints a game as it stands, with no motion, on a new canvas. */
export function drawGame(game: GameView, setup: PictureSetup): GamePicture {
  const { layout, look, canvases, canvas, compose } = prepare(game, setup, true);
  const renderer = new Renderer(canvases, game);
  renderer.setAppearance(look, layout);
  const nextDirections = game.snakes.map(({ facing }) => facing);
  renderer.draw({ glide: 1, nextDirections, waiting: 0, elapsedMs: 0 });
  compose();
  return { ...layout, canvas };
}

/** Shows a record's first picture on a new canvas. Once started, it plays the record over and over. */
export function animateRecord(record: GameRecord, setup: AnimationSetup): GameAnimation {
  const session = new ReplaySession(record);
  const { layout, look, canvases, canvas, compose } = prepare(session.game, setup, false);
  const loop = new GameLoop(session, canvases, setup.clock, () => {
    compose();
    if (record.moves === 0 || session.game.moves < record.moves || session.glide < 1) return;
    session.restart();
    session.start();
  });
  session.pace = session.game.tickMs / setup.moveMs;
  loop.renderer.setAppearance(look, layout);
  loop.drawNow();
  return { ...layout, canvas, start: () => session.start(), pause: () => session.pause() };
}
