import { foodKinds as mode } from '../engine/modes/food-kinds.js';
import { gauge, INK, isolated, leftOf } from '../render/mode-art.js';
import { oval, stroke, words } from '../render/shapes.js';
import type { Pen } from '../render/theme.js';
import { defineLook } from './look.js';

function badge(pen: Pen, x: number, y: number, text: string, color: string, font?: string): void {
  isolated(pen, () => {
    oval(pen, color, x, y, 0.27);
    stroke(pen, INK, 0.04);
    pen.transform(0.42, 0, 0, 0.42, x, y);
    words(pen, text, { fill: INK, rim: color, font, widest: 1.1 });
  });
}

/** A kind with no art of its own is the plain food, with its points and any unusual growth written on it. */
export const foodKinds = defineLook({
  mode,

  food(pen, food, { theme, colors, font, game }, inner) {
    const { kind, points, growth = 1, until } = food;
    const isPlain = kind === 'apple' || (theme.foods && Object.hasOwn(theme.foods, kind));
    if (until !== undefined) gauge(pen, 0.66, leftOf(food, game), colors.ink, colors.panel);
    if (!isPlain) oval(pen, 'rgba(255,200,40,0.45)', 0, 0, 0.58);
    inner();
    if (isPlain) return;
    badge(pen, 0.34, 0.32, `${points}`, '#ffd23e', font);
    if (growth !== 1)
      badge(pen, -0.34, 0.32, growth > 0 ? `+${growth}` : `${growth}`, '#b8e6ff', font);
  },
});
