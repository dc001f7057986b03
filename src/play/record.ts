import {
  createGame,
  type Direction,
  type Game,
  type GameOptions,
  type Rules,
  randomSeed,
  refuse,
  resolveRules,
} from '../engine/index.js';

/** A change of direction, made when the game's `moves` was `move`. */
export interface Turn {
  readonly move: number;
  readonly player: number;
  readonly direction: Direction;
}

/** All that decides a game. Saved games, replays and ghosts are this one thing. */
export interface GameRecord {
  readonly rules: Rules;
  readonly seed: number;
  /** In order of `move`. */
  readonly turns: readonly Turn[];
  readonly moves: number;
}

/** The record of a game that has not begun. */
export function newRecord(options: GameOptions = {}): GameRecord {
  return { rules: resolveRules(options), seed: options.seed ?? randomSeed(), turns: [], moves: 0 };
}

/** Plays a record again, move by move. */
export class Rerun {
  readonly game: Game;
  readonly #record: GameRecord;
  #nextTurn = 0;

  constructor(record: GameRecord) {
    // A replay file looks much like a record, and would play as a game with no turns.
    if (!record?.turns?.every?.((turn) => turn?.direction))
      refuse('record', "a game's record, or the one that readReplay finds in a file", record);
    this.game = createGame({ ...record.rules, seed: record.seed });
    this.#record = record;
  }

  /** Goes on to move number `move`, or as far as the record goes. */
  runTo(move: number): Game {
    const { game } = this;
    const { turns, moves } = this.#record;
    while (game.moves < Math.min(move, moves) && game.status === 'playing') {
      while (turns[this.#nextTurn]?.move === game.moves) {
        const { direction, player } = turns[this.#nextTurn++];
        game.turn(direction, player);
      }
      game.step();
    }
    return game;
  }
}

/** The record of the same game, as it stood after so many moves. */
export function recordUpTo(record: GameRecord, moves: number): GameRecord {
  return { ...record, moves, turns: record.turns.filter((turn) => turn.move < moves) };
}

/** The game as it stood at the end of its record. */
export function gameOf(record: GameRecord): Game {
  return new Rerun(record).runTo(record.moves);
}
