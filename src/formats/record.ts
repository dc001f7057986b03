import * as v from 'valibot';
import {
  type ActionName,
  actionNames,
  directions,
  OptionError,
  type Rules,
  resolveRules,
} from '../engine/index.js';
import { type Action, type GameRecord, type Turn, withActions } from '../match/index.js';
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
  /** By action, if there are any, in the same manner: `3XX` is the action before the fourth move and the fifth. */
  readonly actions?: { readonly [Name in ActionName]?: readonly string[] | undefined } | undefined;
}

const MAX_MOVES = 5_000_000;

/** In the order of `directions`. */
const LETTERS = 'RDLU';
const ACTION_LETTER = 'X';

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

function textsSchema(letters: string, described: string): v.GenericSchema<string[]> {
  const wrong = new RegExp(`[^\\d${letters}]|\\d$`);
  return v.array(
    v.pipe(
      v.string(),
      v.check((text) => !wrong.test(text), `must be numbers and ${described}`),
    ),
  );
}

export const recordEntries = {
  seed: v.pipe(v.number(), v.safeInteger()),
  moves: count,
  rules: rulesSchema,
  turns: textsSchema(LETTERS, 'the letters U, D, L and R'),
  actions: v.optional(
    v.record(v.picklist(actionNames), textsSchema(ACTION_LETTER, 'the letter X')),
  ),
};

export function checkMoves(moves: number): void {
  if (moves <= MAX_MOVES) return;
  const message = `moves: ${moves} is over the limit of ${MAX_MOVES}`;
  throw new FormatError('tooManyMoves', message, { field: 'moves', max: MAX_MOVES });
}

/** One text a player, with a letter for each entry and the number of moves between them. */
function packTexts<T extends Turn | Action>(
  { starts }: Rules,
  entries: readonly T[],
  letterOf: (entry: T) => string,
): string[] {
  const texts = starts.map(() => '');
  const written = starts.map(() => 0);
  for (const entry of entries) {
    const { move, player } = entry;
    if (move < written[player]) {
      const message = `record: player ${player} has two turns, or two actions of a kind, on move ${move}`;
      throw new OptionError(message, { code: 'wrongType', option: 'record' });
    }
    texts[player] += `${move - written[player] || ''}${letterOf(entry)}`;
    written[player] = move + 1;
  }
  return texts;
}

export function packRecord({ seed, moves, rules, turns, actions }: GameRecord): PackedRecord {
  const texts = packTexts(rules, turns, ({ direction }) => LETTERS[directions.indexOf(direction)]);
  const byAction = actionNames.flatMap((name) => {
    const own = actions?.filter(({ action }) => action === name) ?? [];
    return own.length > 0 ? [[name, packTexts(rules, own, () => ACTION_LETTER)]] : [];
  });
  const packed = { seed, moves, rules, turns: texts };
  return byAction.length > 0 ? { ...packed, actions: Object.fromEntries(byAction) } : packed;
}

function unpackTexts<T extends Turn | Action>(
  { moves, rules }: PackedRecord,
  field: 'turns' | 'actions',
  texts: readonly string[],
  entryOf: (move: number, player: number, letter: string) => T,
): T[] {
  if (texts.length !== rules.starts.length) {
    const message = `${field}: must hold one text for each of ${rules.starts.length} snakes`;
    throw new FormatError('badField', message, { field });
  }
  const entries: T[] = [];
  for (const [player, text] of texts.entries()) {
    let move = -1;
    let straight = 0;
    for (const sign of text) {
      if (sign <= '9') {
        straight = straight * 10 + Number(sign);
        continue;
      }
      move += straight + 1;
      straight = 0;
      if (move >= moves) {
        const message = `${field}: go on after the last of ${moves} moves`;
        throw new FormatError('wrongMoves', message, { field });
      }
      entries.push(entryOf(move, player, sign));
    }
  }
  return entries;
}

const byMove = (a: Turn | Action, b: Turn | Action): number => a.move - b.move;

export function unpackRecord(packed: PackedRecord): GameRecord {
  const { seed, moves, rules } = packed;
  checkMoves(moves);
  const turns = unpackTexts(packed, 'turns', packed.turns, (move, player, letter) => ({
    move,
    player,
    direction: directions[LETTERS.indexOf(letter)],
  }));
  if (packed.turns.length > 1) turns.sort(byMove);
  // As a match asks for them.
  const actions = (['join', 'boost'] as const).flatMap((action) => {
    const texts = packed.actions?.[action];
    return texts
      ? unpackTexts(packed, 'actions', texts, (move, player) => ({ move, player, action }))
      : [];
  });
  return withActions({ seed, moves, rules, turns }, actions.sort(byMove));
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
