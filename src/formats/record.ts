import * as v from 'valibot';
import { createGame, directions, OptionError, type Rules, resolveRules } from '../engine/index.js';
import type { GameRecord, Turn } from '../match/index.js';
import { converted, count, FormatError } from './document.js';

/** A record as JSON holds it. */
export interface PackedRecord {
  readonly seed: number;
  readonly moves: number;
  readonly rules: Rules;
  /** One text a player. `3UL` is three moves straight on, a move up, then a move left. */
  readonly turns: readonly string[];
}

/** In the order of `directions`. */
const LETTERS = 'RDLU';

/** Those that every game has. A goal or a mode is there only when it is on. */
const ruleNames = Object.keys(JSON.parse(JSON.stringify(resolveRules())));

export const rulesSchema = v.pipe(
  v.looseObject({}),
  converted((rules: Record<string, unknown>): Rules => {
    // A preset may change between releases, so nothing may be left to one.
    const missing = ruleNames.find((name) => !(name in rules));
    if (missing) throw new Error(`${missing} is missing`);
    try {
      createGame(rules);
    } catch (error) {
      // Rules are written by the game and not by hand, so an unknown one is new, not misspelt.
      if (!(error instanceof OptionError) || error.code !== 'unknownName') throw error;
      const message = `"${error.option}" is from a newer Snake Arcade: update to open it`;
      throw new FormatError('newer', message);
    }
    return resolveRules(rules);
  }),
);

export const recordEntries = {
  seed: v.pipe(v.number(), v.safeInteger()),
  moves: count,
  rules: rulesSchema,
  turns: v.array(
    v.pipe(
      v.string(),
      v.check(
        (text) => !/[^\dRDLU]|\d$/.test(text),
        'must be numbers and the letters U, D, L and R',
      ),
    ),
  ),
};

export function packRecord({ seed, moves, rules, turns }: GameRecord): PackedRecord {
  const texts = rules.starts.map(() => '');
  const written = rules.starts.map(() => 0);
  for (const { move, player, direction } of turns) {
    texts[player] += `${move - written[player] || ''}${LETTERS[directions.indexOf(direction)]}`;
    written[player] = move + 1;
  }
  return { seed, moves, rules, turns: texts };
}

export function unpackRecord({ seed, moves, rules, turns: texts }: PackedRecord): GameRecord {
  if (texts.length !== rules.starts.length) {
    throw new FormatError(
      'damaged',
      `turns: must hold one text for each of ${rules.starts.length} snakes`,
    );
  }
  const turns: Turn[] = [];
  texts.forEach((text, player) => {
    let move = -1;
    for (const [, straight, letter] of text.matchAll(/(\d*)(\D)/g)) {
      move += Number(straight) + 1;
      if (move >= moves)
        throw new FormatError('damaged', `turns: go on after the last of ${moves} moves`);
      turns.push({ move, player, direction: directions[LETTERS.indexOf(letter)] });
    }
  });
  return { seed, moves, rules, turns: turns.sort((a, b) => a.move - b.move) };
}

/** A record inside stored data. It stays packed. */
export const packedRecordSchema = v.pipe(
  v.object(recordEntries),
  converted((packed): PackedRecord => {
    unpackRecord(packed);
    return packed;
  }),
);

/** Finding a best score compares the keys of all stored scoreboards. */
const knownKeys = new WeakMap<Rules, string>();

/** Equal for equal rules, if both came from `resolveRules`. */
export function keyOfRules(rules: Rules): string {
  const key = knownKeys.get(rules) ?? JSON.stringify(rules);
  knownKeys.set(rules, key);
  return key;
}
