import { characters } from '../../bots/characters.js';
import { fill } from '../../text/index.js';
import type { Texts } from '../context.js';

const kindOf = (player: number): (typeof characters)[number]['name'] =>
  characters[player % characters.length].name;

/** It says that it is a bot, and what kind. A letter tells those of a kind apart, since a number would run into the score. */
export function crowdBotName(player: number, text: Texts): string {
  const before = Array.from({ length: player }, (_, other) => kindOf(other));
  const letter = 'ABCDEFGHJKLM'[before.filter((kind) => kind === kindOf(player)).length];
  return fill(text[`${kindOf(player)}Bot`], { letter });
}
