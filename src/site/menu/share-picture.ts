import { createCanvas } from '../../element/board-controller.js';
import type { GameView } from '../../engine/index.js';
import { type Appearance, paintGame } from '../pictures.js';

const WIDTH = 1080;
const MARGIN = 60;
const BAND = 170;

export interface Caption {
  readonly title: string;
  readonly subtitle: string;
  readonly score: string;
  readonly scoreLabel: string;
}

/** The last picture of a game under its name and score, in the colours of the page, as a PNG. */
export async function sharePicture(
  game: GameView,
  appearance: Appearance,
  caption: Caption,
): Promise<Blob> {
  const side = WIDTH - 2 * MARGIN;
  const board = await paintGame(game, appearance, side, side * 1.25);
  const scale = Math.min(1, side / board.width);
  const width = board.width * scale;
  const height = board.height * scale;
  const canvas = createCanvas(WIDTH, BAND + height + 2 * MARGIN);
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const style = getComputedStyle(document.documentElement);
  const write = (
    text: string,
    color: string,
    size: number,
    x: number,
    y: number,
    room: number,
  ): void => {
    pen.fillStyle = style.getPropertyValue(color);
    pen.font = `700 ${size}px ${style.fontFamily}`;
    pen.fillText(text, x, y, room);
  };

  pen.fillStyle = style.getPropertyValue('--page');
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = style.getPropertyValue('--panel');
  pen.fillRect(0, 0, WIDTH, BAND);
  write(caption.title, '--ink', 64, MARGIN, 84, side * 0.66);
  write(caption.subtitle, '--faint', 36, MARGIN, 136, side * 0.66);
  pen.textAlign = 'right';
  write(caption.score, '--accent', 100, WIDTH - MARGIN, 100, side * 0.3);
  write(caption.scoreLabel, '--faint', 36, WIDTH - MARGIN, 142, side * 0.3);
  pen.drawImage(board.canvas, Math.round((WIDTH - width) / 2), BAND + MARGIN, width, height);
  // `toBlob` waits for the browser to be idle, which can take seconds.
  const [, base64] = canvas.toDataURL().split(',');
  return new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], {
    type: 'image/png',
  });
}
