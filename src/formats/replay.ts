import * as v from 'valibot';
import {
  checkFields,
  checkObject,
  type Game,
  type GameView,
  type Mode,
  type PresetName,
  presetNames,
} from '../engine/index.js';
import { checkRecord, type GameRecord, gameOf, recordUpTo } from '../match/index.js';
import { dataOf, formatOf, parseWith, prettyJson, readFormat, withNamedModes } from './document.js';
import { FormatError } from './errors.js';
import { type Level, nameEntry, targetEntries } from './level.js';
import { checkMoves, packRecord, recordEntries, unpackRecord } from './record.js';
import { playWithinLimit } from './work.js';

export interface Replay {
  readonly record: GameRecord;
  /** Gives the look and the controls. The rules are all in the record. */
  readonly preset: PresetName;
  /** Who steered each snake, if that is known. */
  readonly names?: readonly string[] | undefined;
  /** What each of several snakes wore. One with no skin has an empty text. */
  readonly skins?: readonly string[] | undefined;
  /** Among several snakes: `person`, or the name of the bot that steered each. */
  readonly seats?: readonly string[] | undefined;
  /** For a game of someone's own level: what its rules do not say. */
  readonly level?: Pick<Level, 'name' | 'stars' | 'starScores'> | undefined;
}

/** Whose replay of a crowd it is: the first person's, if it says who they were. */
export const ownPlayerOf = ({ seats }: Pick<Replay, 'seats'>): number | undefined =>
  seats?.includes('person') ? seats.indexOf('person') : undefined;

const MAX_NAME_LENGTH = 200;

export const playedLevelSchema = v.object({ name: nameEntry, ...targetEntries });

const aboutEntries = {
  preset: v.optional(v.picklist(presetNames), 'standard'),
  skins: v.optional(v.array(v.string())),
  seats: v.optional(v.array(v.string())),
  level: v.optional(playedLevelSchema),
  names: v.optional(v.array(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)))),
};

const replaySchema = v.object({ ...recordEntries, ...aboutEntries }, 'is missing');

export function replayData({ record, preset, names, skins, seats, level }: Replay): object {
  checkMoves(record.moves);
  return {
    format: formatOf('replay'),
    preset,
    ...(names && { names: names.map((name) => name.slice(0, MAX_NAME_LENGTH)) }),
    ...(skins && { skins }),
    ...(seats && { seats }),
    ...(level && { level }),
    ...packRecord(record),
  };
}

/** A replay file's text. It plays the record, so as to write none that cannot be read. `about` is its preset, or all that the file says beside the record. */
export function writeReplay(
  record: GameRecord,
  about: PresetName | Partial<Omit<Replay, 'record'>> = {},
): string {
  const given = typeof about === 'string' ? { preset: about } : checkObject('about', about);
  checkFields('a field of a replay', given, Object.keys(aboutEntries));
  const checked = parseWith(v.object(aboutEntries), given);
  const whole = checkRecord(record);
  const data = replayData({ ...checked, record: recordUpTo(whole, whole.moves) });
  checkPlayed(whole, gameOf(whole));
  return prettyJson(data);
}

/** Takes a replay file's text, or the same as data, and plays none of it. Throws a `FormatError`. */
export function parseReplay(source: unknown, modes?: readonly Mode[]): Replay {
  const given = dataOf(source) as { rules: object };
  readFormat(given, ['replay']);
  const data = { ...given, rules: withNamedModes(given.rules, modes) };
  const { seed, moves, rules, turns, actions, ...about } = parseWith(replaySchema, data);
  return { record: unpackRecord({ seed, moves, rules, turns, actions }), ...about };
}

/** Throws unless the record's game, played through, lasted as long as the record says. */
export function checkPlayed({ moves, rules }: GameRecord, game: GameView): void {
  if (game.moves === moves) return;
  const hint = rules.modes
    ? '. A mode may not play the same twice, which checkMode would show'
    : '';
  const message = `moves: says ${moves}, but the game ends after ${game.moves}${hint}`;
  throw new FormatError('wrongMoves', message, { field: 'moves' });
}

export interface ReadOptions {
  /** Those from `defineMode` that the replay may name. One that names another is refused. */
  readonly modes?: readonly Mode[] | undefined;
  /** Called before any move is played. It throws to refuse the replay, say for its rules or its length. */
  check?(replay: Replay): void;
}

/** Also plays it through: `game` is the only source of its score. Throws a `FormatError`. */
export function readReplay(
  source: unknown,
  { check, modes }: ReadOptions = {},
): Replay & { game: Game } {
  const replay = parseReplay(source, modes);
  check?.(replay);
  const game = playWithinLimit(replay.record);
  checkPlayed(replay.record, game);
  return { ...replay, game };
}
