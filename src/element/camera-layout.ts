// When a board is shown through a camera, and how much of it then. Sizes are in CSS pixels.
import { clamp } from '../engine/index.js';
import type { Layout } from '../render/index.js';
import type { Session } from '../session/index.js';

/** The shorter side of the view has about so many cells, which is 1.5 seconds ahead and more. */
const CELLS_IN_VIEW = 22;
const MIN_CELL = 13;
const MAX_CELL = 38;
/** A board with a longer side than this gets a camera if its cells would be too small to play, or for a watcher, to see. */
const MAX_SMALL_SIDE = 32;
const PLAYABLE_CELL = 12;
const VISIBLE_CELL = 4;
/** The whole view is painted in each frame. A third pixel for each would show next to nothing more, and a slow device gets fewer. */
const MAX_PIXEL_RATIO = 2;
const SLOW_PIXEL_RATIO = 1.5;
/** A device is slow if, of so many frames in a row, so many took this long. */
const FRAMES_JUDGED = 40;
const MAX_LATE_FRAMES = 4;
const LATE_MS = 25;

const cameraCell = (width: number, height: number): number =>
  clamp(Math.min(width, height) / CELLS_IN_VIEW, MIN_CELL, MAX_CELL);

/** For a game in which there is someone to follow, in a box of this size. */
export function needsCamera({ game, isWatched }: Session, width: number, height: number): boolean {
  const cell = Math.min(width / game.width, height / game.height);
  if (Math.max(game.width, game.height) <= MAX_SMALL_SIDE) return false;
  if (game.respawns) return cell < cameraCell(width, height) * 0.8;
  return cell < (isWatched && game.snakes.length === 1 ? VISIBLE_CELL : PLAYABLE_CELL);
}

export class CameraLayout {
  #maxRatio = MAX_PIXEL_RATIO;
  #frames = 0;
  #lateFrames = 0;

  /** The view's canvas for a box of this size, and how many of its pixels there are to a CSS pixel. */
  fit(width: number, height: number): { layout: Layout; ratio: number } {
    const ratio = Math.min(devicePixelRatio, this.#maxRatio);
    const pixels = (length: number): number => Math.max(1, Math.floor(length * ratio));
    const cell = pixels(cameraCell(width, height));
    const layout = {
      cell,
      margin: 0,
      width: pixels(width),
      height: pixels(height),
      hasCamera: true,
    };
    return { layout, ratio };
  }

  /** Call for each frame of play. Returns true when the view has to be fitted again, with fewer pixels. */
  noteFrame(elapsedMs: number): boolean {
    if (Math.min(devicePixelRatio, this.#maxRatio) <= SLOW_PIXEL_RATIO) return false;
    if (elapsedMs > LATE_MS) this.#lateFrames++;
    if (++this.#frames < FRAMES_JUDGED) return false;
    const isSlow = this.#lateFrames > MAX_LATE_FRAMES;
    this.#frames = this.#lateFrames = 0;
    if (isSlow) this.#maxRatio = SLOW_PIXEL_RATIO;
    return isSlow;
  }
}
