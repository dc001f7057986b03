// The element's colours: the theme's, under those that the host has chosen by CSS or by a palette.
import { type Palette, standard, type Theme } from '../render/index.js';
import { hiddenFromDarkReader } from './dark-reader.js';
import { type ColorName, type Colors, legibleOn, matchingColors } from './matching-colors.js';

/** A theme, with the colours in it that are the host's own. */
export interface HostTheme extends Theme {
  readonly chosen?: { readonly light: Partial<Palette>; readonly dark: Partial<Palette> };
}

export const colorNames = Object.keys(standard.palette) as ColorName[];

/** The theme's styles. Each colour paints one probe, which tells it as the browser has worked it out. */
export function themeCss({ palette, dark, css = '' }: Theme, isDark: boolean): string {
  const colors = { ...standard.palette, ...palette, ...(isDark && dark) };
  const rules = colorNames.map(
    (name, index) => `.probes :nth-child(${index + 1}){color:var(--snake-${name},${colors[name]})}`,
  );
  return hiddenFromDarkReader(`:host{--_dark:${isDark ? 1 : 0}}${rules.join('')}${css}`);
}

/** By the page's `color-scheme`, which gives the last probe its colour. */
export function isPageDark(probes: Element): boolean {
  const [red] = getComputedStyle(probes.lastElementChild as Element).color.match(/\d+/) ?? [255];
  return Number(red) < 128;
}

/** A browser keeps a colour such as `oklch()` in its own space, until it is painted. */
function toRgb(color: string): string {
  if (color.startsWith('rgb')) return color;
  const pen = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  pen.fillStyle = color;
  pen.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
  return `rgba(${red}, ${green}, ${blue}, ${alpha / 255})`;
}

export function readColors(probes: Element, theme: HostTheme): Colors {
  const colors = Object.fromEntries(
    colorNames.map((name, index) => [name, toRgb(getComputedStyle(probes.children[index]).color)]),
  ) as Colors;
  const inPalette = theme.chosen?.[isPageDark(probes) ? 'dark' : 'light'] ?? {};
  const inherited = getComputedStyle(probes);
  const chosen = colorNames.filter(
    (name) => name in inPalette || inherited.getPropertyValue(`--snake-${name}`) !== '',
  );
  if (chosen.length === 0) return colors;
  return matchingColors(colors, new Set(chosen), theme.palette.board === standard.palette.board);
}

/** Gives the templates each colour as `--_name`, and the colours of the text on two of them. */
export function applyColors(style: CSSStyleDeclaration, colors: Colors): void {
  const all = {
    ...colors,
    'on-accent': legibleOn(colors.accent, colors.panel),
    'on-best': legibleOn(colors.best, colors.ink, 7),
  };
  for (const [name, color] of Object.entries(all)) style.setProperty(`--_${name}`, color);
}
