import { oneOf } from '../engine/index.js';
import { gameTexts } from '../text/index.js';
import { versusTexts } from '../text/versus.js';

const textNames = Object.keys({ ...gameTexts.en, ...versusTexts.en });

/** Throws for a name that would change nothing. Loaded only for a host with texts of its own. */
export function checkTextNames(texts: object): void {
  for (const name of Object.keys(texts)) oneOf('the name of a text', name, textNames);
}
