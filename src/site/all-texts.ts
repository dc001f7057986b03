import { menuTexts } from '../text/menu.js';
import { language, type Texts, texts } from './state.js';

export type AllTexts = Texts & typeof menuTexts.en.menu;

/** The whole table, for the parts of the site that load later. */
export function allTexts(): AllTexts {
  return { ...texts(), ...menuTexts[language()].menu };
}

export function watchingTexts(): typeof menuTexts.en.watching {
  return menuTexts[language()].watching;
}
