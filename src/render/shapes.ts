// Only what WeChat documents is used: no `ellipse`, `roundRect`, `resetTransform` or `getTransform`.
import { clamp } from '../engine/index.js';
import type { DrawnGame } from './drawn-game.js';
import type { Pen, Piece } from './theme.js';

export const GOLD = '#ffd23e';
export const GOLD_RIM = '#8a5a00';

export const TURN = Math.PI * 2;

type Paint = string | CanvasGradient;

/** The size of a cell on the pen of each layer, in pixels. */
export const cellSizes = new WeakMap<Pen, number>();

export const black = (alpha: number): string => `rgba(0,0,0,${alpha})`;
export const white = (alpha: number): string => `rgba(255,255,255,${alpha})`;
/** An even scatter from 0 to 1 that is the same each time. */
export const scatter = (index: number, salt: number): number => (index * Math.sqrt(salt)) % 1;

export function oval(
  pen: Pen,
  paint: Paint,
  x: number,
  y: number,
  rx: number,
  ry = rx,
  tilt = 0,
): void {
  pen.fillStyle = paint;
  pen.beginPath();
  if (rx === ry) pen.arc(x, y, rx, 0, TURN);
  else {
    pen.save();
    const cos = Math.cos(tilt);
    const sin = Math.sin(tilt);
    pen.transform(cos * rx, sin * rx, -sin * ry, cos * ry, x, y);
    pen.arc(0, 0, 1, 0, TURN);
    pen.restore();
  }
  pen.fill();
}

/** Fills the present path. */
export function fill(pen: Pen, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fill();
}

export function box(
  pen: Pen,
  paint: Paint,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number | number[] = 0,
): void {
  pen.fillStyle = paint;
  traceBox(pen, x, y, width, height, radius);
  pen.fill();
}

/** Begins the path of a box. Four radii go clockwise from the top left corner. */
export function traceBox(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number | number[],
): void {
  pen.beginPath();
  if (radius === 0) {
    pen.rect(x, y, width, height);
    return;
  }
  for (let corner = 0; corner < 4; corner++) {
    const wanted = typeof radius === 'number' ? radius : radius[corner];
    const fitted = clamp(wanted, 0, Math.min(Math.abs(width), Math.abs(height)) / 2);
    const centerX = corner === 1 || corner === 2 ? x + width - fitted : x + fitted;
    const centerY = corner >= 2 ? y + height - fitted : y + fitted;
    pen.arc(centerX, centerY, fitted, ((corner + 2) * TURN) / 4, ((corner + 3) * TURN) / 4);
  }
  pen.closePath();
}

/** Strokes the present path, with round ends. */
export function stroke(pen: Pen, paint: Paint, width: number): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke();
}

/** Begins a path of lines, each given as x, y, x, y and so on. */
export function trace(pen: Pen, ...lines: number[][]): void {
  pen.beginPath();
  for (const points of lines) {
    pen.moveTo(points[0], points[1]);
    for (let i = 2; i < points.length; i += 2) pen.lineTo(points[i], points[i + 1]);
  }
}

export function polygon(pen: Pen, paint: Paint, points: number[]): void {
  trace(pen, points);
  pen.fillStyle = paint;
  pen.fill();
}

interface Lettering {
  readonly fill: string;
  readonly rim: string;
  readonly font?: string | undefined;
  /** Longer words are squeezed to this width. */
  readonly widest: number;
}

/** Centred words, 1 high, with a rim that sets them off from whatever lies below. */
export function words(pen: Pen, text: string, lettering: Lettering): void {
  const { fill, rim, font = 'system-ui, sans-serif', widest } = lettering;
  // Browsers will not set a font of less than a pixel, so the pen shrinks instead.
  pen.scale(1 / 20, 1 / 20);
  pen.font = `700 20px ${font}`;
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  pen.lineWidth = 5;
  pen.strokeStyle = rim;
  pen.fillStyle = fill;
  pen.strokeText(text, 0, 7, widest * 20);
  pen.fillText(text, 0, 7, widest * 20);
}

/** The corners of a star, for `polygon`. The first point lies to the right. */
export function star(radius: number, points: number): number[] {
  return Array.from({ length: points * 2 }, (_, corner) => {
    const angle = (corner * Math.PI) / points;
    const reach = corner % 2 === 0 ? radius : radius / 2;
    return [Math.cos(angle) * reach, Math.sin(angle) * reach];
  }).flat();
}

/** A line through points given as x, y, x, y and so on, with round ends. */
export function line(pen: Pen, paint: Paint, width: number, ...lines: number[][]): void {
  trace(pen, ...lines);
  stroke(pen, paint, width);
}

/** Fills a band along a piece's centre line, `reach` to each side, moved `drop` downward. */
export function tube(pen: Pen, paint: Paint, { spine }: Piece, reach: number, drop = 0): void {
  pen.fillStyle = paint;
  pen.beginPath();
  for (let i = 0; i < spine.length * 2; i++) {
    const returning = i >= spine.length;
    const { x, y, angle, girth } = spine[returning ? spine.length * 2 - 1 - i : i];
    const side = returning ? -reach * girth : reach * girth;
    pen.lineTo(x - Math.sin(angle) * side, y + Math.cos(angle) * side + drop);
  }
  pen.fill();
}

/** A block of cells, from its first to its last. */
export interface Patch {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const wholeBoard = ({ width, height }: DrawnGame): Patch => ({
  left: 0,
  top: 0,
  right: width - 1,
  bottom: height - 1,
});

/** While a board is being painted for a camera: the part of it that is. */
export const paintedParts = new WeakMap<DrawnGame, Patch>();

/** For a pattern on the ground. A huge board that is shown whole gets none: it would be a blur, and slow. */
export function eachCell(game: DrawnGame, paint: (x: number, y: number) => void): void {
  const part = paintedParts.get(game);
  if (!part && game.width * game.height > 10_000) return;
  const { left, top, right, bottom } = part ?? wholeBoard(game);
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) paint(x, y);
  }
}

/** Fills every second cell. */
export function chequers(pen: Pen, paint: Paint, game: DrawnGame): void {
  pen.fillStyle = paint;
  eachCell(game, (x, y) => {
    if ((x + y) % 2 === 0) pen.fillRect(x, y, 1, 1);
  });
}

/** The line around the cells, `gap` away from them: solid for solid edges, dashed for wrapping ones. */
export function rim(pen: Pen, paint: Paint, game: DrawnGame, thickness: number, gap = 0): void {
  const out = gap + thickness / 2;
  const { width, height } = game;
  if (game.edges === 'solid') {
    pen.beginPath();
    pen.rect(-out, -out, width + out * 2, height + out * 2);
    stroke(pen, paint, thickness);
    return;
  }
  pen.setLineDash([0.4, 0.6]);
  const across = [-out, height + out].map((y) => [0.3, y, width, y]);
  const down = [-out, width + out].map((x) => [x, 0.3, x, height]);
  trace(pen, ...across, ...down);
  stroke(pen, paint, Math.min(thickness, 0.1));
  pen.setLineDash([]);
}
