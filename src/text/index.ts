// A language's table is a folder. It has four parts, so that each loads only where it is needed:
// `game` and `versus` for the element, `page` for the site's first screen, `menu` for all behind it.
import { game as en } from './en/game.js';
import { game as zh } from './zh/game.js';

export const gameTexts = { en, 'zh-CN': zh };

export type Language = keyof typeof gameTexts;
export type GameTexts = typeof en;

/** The first of these language tags that the game speaks, or English. */
export function chooseLanguage(tags: readonly string[]): Language {
  const languages = Object.keys(gameTexts) as Language[];
  const base = (tag: string): string => tag.toLowerCase().split('-')[0];
  return tags.flatMap((tag) => languages.filter((known) => base(known) === base(tag)))[0] ?? 'en';
}

/** Puts values in place of each `{name}`. */
export function fill(text: string, values: Record<string, string | number>): string {
  return text.replace(/{(\w+)}/g, (_, name: string) => `${values[name]}`);
}
