import * as v from 'valibot';
import { type Game, type PresetName, presetNames } from '../engine/index.js';
import { type GameRecord, gameOf } from '../match/index.js';
import { dataOf, FormatError, formatNameOf, formatOf, parseWith, prettyJson } from './document.js';
import { packRecord, recordEntries, unpackRecord } from './record.js';

const MAX_MOVES = 5_000_000;

export interface Replay {
  readonly record: GameRecord;
  /** Gives the look and the controls. The rules are all in the record. */
  readonly preset: PresetName;
}

const replaySchema = v.object(
  { ...recordEntries, preset: v.optional(v.picklist(presetNames), 'standard') },
  'is missing',
);

function checkMoves(moves: number): void {
  if (moves > MAX_MOVES)
    throw new FormatError('tooLarge', `moves: ${moves} is over the limit of ${MAX_MOVES}`);
}

export function replayData({ record, preset }: Replay): object {
  checkMoves(record.moves);
  return { format: formatOf('replay'), preset, ...packRecord(record) };
}

/** A replay file's text. */
export function writeReplay(record: GameRecord, preset: PresetName = 'standard'): string {
  return prettyJson(replayData({ record, preset }));
}

/**
 * Takes a replay file's text, or the same as data, and plays it through: `game` is the only source
 * of its score. Throws a `FormatError`.
 */
export function readReplay(source: unknown): Replay & { game: Game } {
  const data = dataOf(source);
  formatNameOf(data, ['replay']);
  const { preset, ...packed } = parseWith(replaySchema, data);
  checkMoves(packed.moves);
  const record = unpackRecord(packed);
  const game = gameOf(record);
  if (game.moves < record.moves) {
    throw new FormatError(
      'damaged',
      `moves: says ${record.moves}, but the game ends after ${game.moves}`,
    );
  }
  return { record, preset, game };
}
