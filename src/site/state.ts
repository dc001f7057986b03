import { difficulties, presetNames } from '../engine/index.js';
import { themeNames } from '../render/index.js';
import { settings as storedSettings } from '../storage/settings.js';
import { openStore } from '../storage/store.js';
import { chooseLanguage, type GameTexts, gameTexts, type Language } from '../text/index.js';
import { pageTexts } from '../text/page.js';
import { modeChoices } from './modes.js';

export const STORAGE_KEY = 'snake-arcade';
export const store = openStore(STORAGE_KEY);

const extraSeat = ['nobody', 'person', 'easy', 'normal', 'hard'] as const;

/** Each setting's allowed values. The first is its default. */
export const choices = {
  preset: presetNames,
  difficulty: ['normal', ...difficulties],
  theme: ['auto', ...themeNames],
  language: ['auto', ...(Object.keys(gameTexts) as Language[])],
  buttons: ['auto', 'always', 'never'],
  sound: [true, false],
  vibrate: [true, false],
  seat1: ['person', 'easy', 'normal', 'hard'],
  seat2: ['normal', 'person', 'easy', 'hard'],
  seat3: extraSeat,
  seat4: extraSeat,
  ...modeChoices,
} as const;

export type Settings = { -readonly [Name in keyof typeof choices]: (typeof choices)[Name][number] };

/** This tab's settings. Another tab's changes never reach into a game here. */
export const settings = {} as Settings;

export function loadSettings(): void {
  const stored = store.read(storedSettings);
  for (const [name, allowed] of Object.entries<readonly unknown[]>(choices)) {
    Object.assign(settings, { [name]: allowed.includes(stored[name]) ? stored[name] : allowed[0] });
  }
}

export function choose(change: Partial<Settings>): void {
  Object.assign(settings, change);
  store.update(storedSettings, (stored) => ({ ...stored, ...change }));
}

export type Texts = GameTexts & typeof pageTexts.en;

export function language(): Language {
  return chooseLanguage([settings.language, ...navigator.languages]);
}

export function texts(): Texts {
  return { ...gameTexts[language()], ...pageTexts[language()] };
}

/** Asks for the page to be drawn again. The store does the same whenever it changes. */
export function redraw(): void {
  store.dispatchEvent(new Event('change'));
}
