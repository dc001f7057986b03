import { characters } from '../../bots/characters.js';
import { fill } from '../../text/index.js';
import type { Texts } from '../context.js';

/** It says that it is a bot, and what kind. */
export const crowdBotName = (player: number, text: Texts): string =>
  fill(text[`${characters[player % characters.length].name}Bot`], { number: player + 1 });
