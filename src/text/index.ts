import {
  game as enGame,
  online as enOnline,
  site as enSite,
  watching as enWatching,
} from './en.js';
import { builtInTexts, type ModeTexts, watchedCauses } from './modes.js';
import {
  game as zhGame,
  online as zhOnline,
  site as zhSite,
  watching as zhWatching,
} from './zh.js';

export const gameTexts = {
  en: { ...enGame, ...builtInTexts('en') },
  'zh-CN': { ...zhGame, ...builtInTexts('zh-CN') },
};
// Kept apart, so that a bundler leaves them out of the element.
export const siteTexts = { en: enSite, 'zh-CN': zhSite };
export const onlineTexts = { en: enOnline, 'zh-CN': zhOnline };

/** In place of the game's own texts, for someone who only watches. */
export const watchingTexts = (language: Language): Partial<GameTexts> & typeof enWatching => ({
  ...(language === 'en' ? enWatching : zhWatching),
  ...watchedCauses(language),
});

export type Language = keyof typeof gameTexts;
export type GameTexts = typeof enGame & ModeTexts;
export type SiteTexts = GameTexts & typeof enSite;

/** The first of these language tags that the game speaks, or English. */
export function chooseLanguage(tags: readonly string[]): Language {
  const languages = Object.keys(gameTexts) as Language[];
  const base = (tag: string): string => tag.toLowerCase().split('-')[0];
  return tags.flatMap((tag) => languages.filter((known) => base(known) === base(tag)))[0] ?? 'en';
}

/** Puts values in place of each `{name}`. `{moves|move|moves}` is the first word for 1, and otherwise the second. */
export function fill(text: string, values: Record<string, string | number>): string {
  return text.replace(/{(\w+)(?:\|(\w+)\|(\w+))?}/g, (_, name: string, one?: string, many = '') => {
    if (one === undefined) return `${values[name]}`;
    return values[name] === 1 ? one : many;
  });
}

/** Whole seconds as `2:05`. */
export const formatClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
