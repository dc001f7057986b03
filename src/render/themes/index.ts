import { checkOneOf } from '../../engine/index.js';
import type { Theme } from '../theme.js';
import { standard } from './standard.js';

/** All but the default load when they are first used. */
const loaders = {
  standard: async () => ({ theme: standard }),
  classic: () => import('./classic.js'),
  arcade: () => import('./arcade.js'),
  garden: () => import('./garden.js'),
  pocket: () => import('./pocket.js'),
  dash: () => import('./dash.js'),
};

export type ThemeName = keyof typeof loaders;

const themeNames = Object.keys(loaders) as readonly ThemeName[];

export async function loadTheme(name: string): Promise<Theme> {
  return (await loaders[checkOneOf('theme', name, themeNames)]()).theme;
}
