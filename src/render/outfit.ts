import { checkOneOf } from '../engine/index.js';
import { checkTheme, type Theme } from './theme.js';

export type SkinName = keyof typeof import('./skins.js').skins;
export type FruitName = keyof typeof import('./fruits.js').fruits | 'apple';

/** What a player has chosen. What is left out is the theme's own. */
export interface Outfit {
  readonly skin?: SkinName | undefined;
  readonly fruit?: FruitName | undefined;
}

function pick<T>(option: string, name: string, all: Record<string, T>): T {
  return all[checkOneOf(option, name, Object.keys(all))];
}

/** The theme with that skin and fruit, if it `takesSkins`. Their art loads when it is first used. */
export async function applyOutfit<T extends Theme>(theme: T, outfit: Outfit): Promise<T> {
  checkTheme(theme);
  const skin = outfit.skin && pick('skin', outfit.skin, (await import('./skins.js')).skins);
  // The apple is the theme's own.
  const fruit =
    outfit.fruit &&
    pick('fruit', outfit.fruit, { apple: undefined, ...(await import('./fruits.js')).fruits });
  if (!theme.takesSkins || (!skin && !fruit)) return theme;
  return {
    ...theme,
    ...(skin && { skin }),
    ...(fruit && {
      food: fruit.paint,
      palette: { ...theme.palette, food: fruit.juice },
      dark: { ...theme.dark, food: fruit.juice },
    }),
  };
}

/** The theme with a skin for each of several snakes, if it `takesSkins`. */
export async function applySkins<T extends Theme>(
  theme: T,
  names: readonly (SkinName | undefined)[],
): Promise<T> {
  if (!names.some((name) => name)) return theme;
  const all = (await import('./skins.js')).skins;
  const skins = names.map((name) => (name ? pick('a skin', name, all) : undefined));
  return theme.takesSkins ? { ...theme, skins } : theme;
}
