// A whole, legible look from the one or two colours that a host has chosen.
import { type Colord, colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import mix from 'colord/plugins/mix';
import type { Palette } from '../render/index.js';

extend([a11y, mix]);

export type ColorName = keyof Palette;
export type Colors = Required<Palette>;

/** Contrasts as WCAG measures them. */
const FOR_TEXT = 4.6;
const FOR_SHAPES = 3;
/** For the plain look, whose food and snakes have shading and shadows too. */
const FOR_PIECES = 2;
const BARELY_SEEN = 1.6;

const blackOrWhiteOn = (ground: Colord): string =>
  ground.contrast('#000') > ground.contrast('#fff') ? '#000' : '#fff';

/** The colour, made darker or lighter until it stands out from the ground. */
export function legibleOn(ground: string, color: string, contrast = FOR_TEXT): string {
  const extreme = blackOrWhiteOn(colord(ground));
  for (let share = 0; share < 1; share += 0.05) {
    const tried = share === 0 ? color : colord(color).mix(extreme, share).toRgbString();
    if (colord(tried).contrast(ground) >= contrast) return tried;
  }
  return extreme;
}

const blend = (color: string, other: string, share: number): string =>
  colord(color).mix(other, share).toRgbString();

/**
 * Takes colours in RGB, and changes only those that are not `chosen`. The board follows the snake
 * only if it `isPlain`, or would hide it: a lawn stays green.
 */
export function matchingColors(
  theme: Colors,
  chosen: ReadonlySet<ColorName>,
  isPlain: boolean,
): Colors {
  const colors = { ...theme };
  const suggest = (name: ColorName, color: string): void => {
    if (!chosen.has(name)) colors[name] = color;
  };
  const isDark = (color: string): boolean => colord(color).luminance() < 0.07;
  const tintsBoard =
    chosen.has('body') && (isPlain || colord(colors.body).contrast(colors.board) < BARELY_SEEN);
  if (tintsBoard) {
    // A snake that would fade into the theme's ground gets the opposite one.
    const grounds = isDark(theme.board) ? ['#10131a', '#fff'] : ['#fff', '#10131a'];
    const tints = grounds.map((ground) => blend(ground, colors.body, 0.09));
    suggest(
      'board',
      tints.find((tint) => colord(tint).contrast(colors.body) >= FOR_PIECES) ?? tints[1],
    );
  }
  const { board } = colors;
  if (tintsBoard || chosen.has('board'))
    suggest('grid', blend(board, blackOrWhiteOn(colord(board)), 0.045));
  // What shows through a clear board is not known.
  if ((tintsBoard || chosen.has('board')) && colord(board).alpha() > 0.5) {
    for (const name of ['body', 'head', 'food'] as const)
      suggest(name, legibleOn(board, colors[name], isPlain ? FOR_PIECES : FOR_SHAPES));
    const shade = colord(board).isLight() ? blend(colors.body, '#000', 0.4) : board;
    suggest('wall', legibleOn(board, shade, FOR_SHAPES));
    suggest('panel', blend(board, '#fff', isDark(board) ? 0.08 : 0.9));
    suggest('ink', blend(blackOrWhiteOn(colord(colors.panel)), colors.body, 0.15));
  }
  if (chosen.has('body')) {
    suggest('head', colors.body);
    // The theme's shade would change the host's hue.
    if (colord(colors.shade).alpha() > 0) suggest('shade', 'rgba(0, 0, 0, 0.25)');
  }
  // The buttons wear the first chosen colour that stands out as it is.
  const brand = (['body', 'board'] as const)
    .filter((name) => chosen.has(name))
    .map((name) => colors[name]);
  const standsOut = (color: string): boolean =>
    colord(color).alpha() > 0.5 && colord(color).contrast(colors.panel) >= FOR_SHAPES;
  suggest('accent', brand.find(standsOut) ?? (chosen.has('body') ? colors.body : colors.accent));
  if (chosen.has('body') || chosen.has('accent')) suggest('best', colors.accent);
  suggest('ink', legibleOn(colors.panel, colors.ink));
  suggest('accent', legibleOn(colors.panel, colors.accent));
  return colors;
}
