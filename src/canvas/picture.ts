import type { GameView } from '../engine/index.js';
import {
  fitBoard,
  type Layout,
  type Pen,
  Renderer,
  type Surface,
  standard,
  type Theme,
} from '../render/index.js';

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

/** Paints a game as it stands, with no motion, on a new canvas. */
export function drawGame(game: GameView, setup: PictureSetup): GamePicture {
  const { width, height, createCanvas, theme = standard, dark } = setup;
  const layout = fitBoard(game, theme, width, height);
  const [board, pieces] = [createCanvas(1, 1), createCanvas(1, 1)];
  const renderer = new Renderer({ board, pieces, createCanvas }, game);
  const colors = { ...theme.palette, ...(dark && theme.dark) };
  renderer.setAppearance({ theme, colors, reducedMotion: true }, layout);
  const nextDirections = game.snakes.map(({ facing }) => facing);
  renderer.draw({ glide: 1, nextDirections, waiting: 0, elapsedMs: 0 });
  const pen = board.getContext('2d') as Pen;
  pen.setTransform(1, 0, 0, 1, 0, 0);
  pen.drawImage(pieces as unknown as CanvasImageSource, 0, 0);
  return { ...layout, canvas: board };
}
