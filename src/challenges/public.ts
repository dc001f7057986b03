// What `import from 'snake-arcade/replay'` gives.
import * as v from 'valibot';
import { campaignIdOf, campaignLevel } from '../boards/campaign.js';
import {
  checkFields,
  checkInteger,
  checkObject,
  type Mode,
  throwInvalid,
} from '../engine/index.js';
import { targetEntries } from '../formats/level.js';
import { checkRecord, type GameRecord, gameOf } from '../match/index.js';
import * as judging from '../objective/index.js';

export { FormatError } from '../formats/errors.js';
export { type ReadOptions, type Replay, readReplay, writeReplay } from '../formats/replay.js';
export { type GameRecord, type Split, splitsOf } from '../match/index.js';
export type { Ending, Goal, Objective, Result } from '../objective/index.js';

export interface ResultOptions {
  /** The level that was played, or a replay's `level`. A level of the campaign is known by its record. */
  readonly level?: judging.Targets | undefined;
  /** For a record that has been through JSON, and so only names its modes from `defineMode`. */
  readonly modes?: readonly Mode[] | undefined;
  /** By default, 0. */
  readonly player?: number | undefined;
}

/** A whole replay in its place would make a level of any game. */
const levelOption = v.object({ ...targetEntries, record: v.optional(v.never()) });

/** Plays a record through, and tells how it went. Throws an `OptionError` if it is no record. */
export function resultOf(given: GameRecord, options: ResultOptions = {}): judging.Result {
  checkFields('an option of resultOf', checkObject('options', options), [
    'level',
    'modes',
    'player',
  ]);
  const { level, modes, player = 0 } = options;
  const record = checkRecord(given, modes);
  if (level !== undefined && !v.is(levelOption, level))
    throwInvalid({ code: 'wrongType', option: 'level' }, "a level, or a replay's `level`", level);
  checkInteger('player', player, 0, record.rules.starts.length - 1);
  const name = campaignIdOf(record);
  const objective = judging.objectiveOf(record.rules, name ? campaignLevel(name) : level);
  return judging.resultOfGame(gameOf(record), objective, player);
}

/** A record or a game in its place would pass for a loss. */
function checkResult(result: judging.Result): judging.Result {
  if (Array.isArray(result?.objective?.goals)) return result;
  return throwInvalid({ code: 'wrongType', option: 'result' }, 'what resultOf gives', result);
}

/** Below 0 if the first is the better, and 0 for a tie. Both must be of one game's rules, at any speed. */
export const compareResults = (one: judging.Result, other: judging.Result): number =>
  judging.compareResults(checkResult(one), checkResult(other));

/** Whether the game reached one of its goals. */
export const isWon = (result: judging.Result): boolean => judging.isWon(checkResult(result));
