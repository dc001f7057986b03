import { endingOf, type Play } from '../play/index.js';
import type { Palette, Pen } from '../render/index.js';
import { box } from '../render/shapes.js';
import type { GameTexts } from '../text/index.js';

/** In pixels. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** One line of text on a plate that fills the area. */
export function paintPlate(
  pen: Pen,
  colors: Palette,
  words: string,
  { left, top, width, height }: Area,
): void {
  box(pen, colors.panel, left, top, width, height, height / 4);
  pen.fillStyle = colors.ink;
  pen.font = `bold ${Math.round(height / 2)}px sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillText(words, left + width / 2, top + height / 2, width * 0.94);
}

export function messageOf({ phase, game, rules }: Play, text: GameTexts): string | undefined {
  const ending = text[endingOf(game, rules)];
  return { ready: text.start, running: undefined, paused: text.paused, over: ending }[phase];
}
