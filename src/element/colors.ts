import { type Palette, standard, type Theme } from '../render/index.js';

export const colorNames = Object.keys(standard.palette) as (keyof Palette)[];

/** A host that sets only `body` or `board` gets a head and a grid to match. */
const fallbacks: Partial<Palette> = { head: '--snake-body', grid: '--_matching-grid' };

/**
 * The theme's styles, with its colours as `--_name`: the host's `--snake-name` if there is one.
 * Each also colours one probe, from which the canvas reads it as the browser has worked it out.
 */
export function themeCss({ palette, dark, css = '' }: Theme, isDark: boolean): string {
  const colors = isDark ? { ...palette, ...dark } : palette;
  const rules = colorNames.map((name, index) => {
    const fallback = fallbacks[name] ? `var(${fallbacks[name]},${colors[name]})` : colors[name];
    return `:host{--_${name}:var(--snake-${name},${fallback})}.probes :nth-child(${index + 1}){color:var(--_${name})}`;
  });
  return `:host{--_dark:${isDark ? 1 : 0}}${rules.join('')}${css}`;
}

/** By the page's `color-scheme`, which gives the last probe its colour. */
export function isPageDark(probes: Element): boolean {
  const [red] = getComputedStyle(probes.lastElementChild as Element).color.match(/\d+/) ?? [255];
  return Number(red) < 128;
}

export function readColors(probes: Element): Palette {
  const entries = colorNames.map((name, index) => [
    name,
    getComputedStyle(probes.children[index]).color,
  ]);
  return Object.fromEntries(entries);
}
