import * as v from 'valibot';
import { directions, OptionError, type Rules, resolveRules } from '../engine/index.js';
import type { GameRecord, Turn } from '../match/index.js';
import { converted, count } from './document.js';
import { FormatError } from './errors.js';
import { checkStart } from './work.js';

/** A record as JSON holds it. */
export interface PackedRecord {
  readonly seed: number;
  readonly moves: number;
  readonly rules: Rules;
  /** One text a player. `3UL` is three moves straight on, a move up, then a move left. */
  readonly turns: readonly string[];
}

const MAX_MOVES = 5_000_000;

/** In the order of `directions`. */
const LETTERS = 'RDLU';
const directionsByLetter = Object.fromEntries(
  directions.map((direction, index) => [LETTERS[index], direction]),
);

/** Those that every game has. A goal or a mode is there only when it is on. */
const ruleNames = Object.keys(JSON.parse(JSON.stringify(resolveRules())));

export const rulesSchema = v.pipe(
  v.looseObject({}),
  converted((rules: Record<string, unknown>): Rules => {
    // A preset may change between releases, so nothing may be left to one.
    const missing = ruleNames.find((name) => !(name in rules));
    if (missing) throw new FormatError('missingField', `${missing} is missing`, { field: missing });
    try {
      checkStart(rules);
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

export function checkMoves(moves: number): void {
  if (moves <= MAX_MOVES) return;
  const message = `moves: ${moves} is over the limit of ${MAX_MOVES}`;
  throw new FormatError('tooManyMoves', message, { field: 'moves', max: MAX_MOVES });
}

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
  checkMoves(moves);
  if (texts.length !== rules.starts.length) {
    const message = `turns: must hold one text for each of ${rules.starts.length} snakes`;
    throw new FormatError('badField', message, { field: 'turns' });
  }
  const turns: Turn[] = [];
  for (const [player, text] of texts.entries()) {
    let move = -1;
    let straight = 0;
    for (const sign of text) {
      const direction = directionsByLetter[sign];
      if (!direction) {
        straight = straight * 10 + Number(sign);
        continue;
      }
      move += straight + 1;
      straight = 0;
      if (move >= moves) {
        const message = `turns: go on after the last of ${moves} moves`;
        throw new FormatError('wrongMoves', message, { field: 'turns' });
      }
      turns.push({ move, player, direction });
    }
  }
  if (texts.length > 1) turns.sort((a, b) => a.move - b.move);
  return { seed, moves, rules, turns };
}

const packedWith = (
  rules: v.GenericSchema<unknown, Rules>,
): v.GenericSchema<unknown, PackedRecord> =>
  v.pipe(
    v.object({ ...recordEntries, rules }),
    converted((packed): PackedRecord => {
      unpackRecord(packed);
      return packed;
    }),
  );

/** A record inside stored data. It stays packed. */
export const packedRecordSchema = packedWith(rulesSchema);

/**
 * The same, for a game that may have modes from outside. Only the page that has them can check its
 * rules, so until then they stay as they were stored.
 */
export const packedRecordWithModesSchema = v.lazy((record) =>
  v.is(v.object({ rules: v.object({ modes: v.array(v.any()) }) }), record)
    ? packedWith(v.custom<Rules>((rules) => v.is(v.object({ starts: v.array(v.any()) }), rules)))
    : packedRecordSchema,
);

/** Equal for equal rules, if both came from `resolveRules`. */
export function keyOfRules(rules: Rules): string {
  return JSON.stringify(rules);
}
