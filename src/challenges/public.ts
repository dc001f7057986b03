// What `import from 'snake-arcade/replay'` gives.
import { campaignIdOf, campaignLevel } from '../boards/campaign.js';
import { checkInteger } from '../engine/index.js';
import { checkRecord, type GameRecord, gameOf } from '../match/index.js';
import { objectiveOf, type Result, resultOfGame, type Targets } from '../objective/index.js';

export { FormatError } from '../formats/errors.js';
export { type ReadOptions, type Replay, readReplay, writeReplay } from '../formats/replay.js';
export { type GameRecord, type Split, splitsOf } from '../match/index.js';
export {
  compareResults,
  type Ending,
  type Goal,
  isWon,
  type Objective,
  type Result,
} from '../objective/index.js';

export interface ResultOptions {
  /** The level that was played, or a replay's `level`. A level of the campaign is known by its record. */
  readonly level?: Targets | undefined;
  /** By default, 0. */
  readonly player?: number | undefined;
}

/** Plays a record through, and tells how it went. Throws an `OptionError` if it is no record. */
export function resultOf(given: GameRecord, { level, player = 0 }: ResultOptions = {}): Result {
  const record = checkRecord(given);
  checkInteger('player', player, 0, record.rules.starts.length - 1);
  const name = campaignIdOf(record);
  const objective = objectiveOf(record.rules, name ? campaignLevel(name) : level);
  return resultOfGame(gameOf(record), objective, player);
}
