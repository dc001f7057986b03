import { looksWith } from '../looks/index.js';
import { checkLooks, type ModeLook } from '../looks/look.js';
import type { GameRecord } from '../match/index.js';
import {
  type Canvases,
  checkTheme,
  type DrawnGame,
  fitBoard,
  imageOf,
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
  /** Those of modes from `defineMode`. */
  readonly looks?: readonly ModeLook[];
}

/** A canvas, with the size of a cell on it and of the margin round the cells, in pixels. */
export interface GamePicture extends Layout {
  readonly canvas: Surface;
}

export interface StillSetup extends PictureSetup {
  /** Shows all of a board that a mode would hide. */
  readonly revealed?: boolean;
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
}

function prepare(game: DrawnGame, setup: PictureSetup, reducedMotion: boolean): Prepared {
  const { width, height, createCanvas, theme = standard, dark } = setup;
  const layout = fitBoard(game, checkTheme(theme), width, height);
  const canvases = { board: createCanvas(1, 1), pieces: createCanvas(1, 1), createCanvas };
  const look = { theme, colors: { ...theme.palette, ...(dark && theme.dark) }, reducedMotion };
  return { layout, look, canvases };
}

function layOn(canvas: Surface, ...layers: Surface[]): void {
  const pen = canvas.getContext('2d') as Pen;
  pen.setTransform(1, 0, 0, 1, 0, 0);
  for (const layer of layers) pen.drawImage(imageOf(layer), 0, 0);
}

/** Paints a game as it stands, with no motion, on a new canvas. */
export function drawGame(game: DrawnGame, setup: StillSetup): GamePicture {
  const { layout, look, canvases } = prepare(game, setup, true);
  const looks = looksWith(checkLooks(setup.looks));
  const arts = setup.revealed ? looks.map(({ shade: _shade, ...art }) => art) : looks;
  const renderer = new Renderer(canvases, game, arts);
  renderer.setAppearance(look, layout);
  const nextDirections = game.snakes.map(({ facing }) => facing);
  renderer.draw({ glide: 1, nextDirections, waiting: 0, elapsedMs: 0 });
  layOn(canvases.board, canvases.pieces);
  return { ...layout, canvas: canvases.board };
}

/** Shows a record's first picture on a new canvas. Once started, it plays the record over and over. */
export function animateRecord(record: GameRecord, setup: AnimationSetup): GameAnimation {
  const session = new ReplaySession(record);
  const { layout, look, canvases } = prepare(session.game, setup, false);
  const canvas = setup.createCanvas(layout.width, layout.height);
  const loop = new GameLoop(session, canvases, setup.clock, () => {
    (canvas.getContext('2d') as Pen).clearRect(0, 0, layout.width, layout.height);
    layOn(canvas, canvases.board, canvases.pieces);
    if (record.moves === 0 || session.game.moves < record.moves || session.glide < 1) return;
    session.restart();
    session.start();
  });
  loop.setLooks(checkLooks(setup.looks));
  session.pace = session.game.tickMs / setup.moveMs;
  loop.renderer.setAppearance(look, layout);
  loop.drawNow();
  return { ...layout, canvas, start: () => session.start(), pause: () => session.pause() };
}
