import {
  type ActionName,
  actionNames,
  checkInteger,
  checkOneOf,
  createGame,
  type Direction,
  directions,
  type Game,
  type GameOptions,
  type Meter,
  type Mode,
  OptionError,
  type Rules,
  randomSeed,
  resolveRules,
  stepMetered,
  throwInvalid,
  WorkCount,
  withModes,
} from '../engine/index.js';

/** A change of direction, made when the game's `moves` was `move`. */
export interface Turn {
  readonly move: number;
  readonly player: number;
  readonly direction: Direction;
}

/** A boost or a join, asked for when the game's `moves` was `move`. */
export interface Action {
  readonly move: number;
  readonly player: number;
  readonly action: ActionName;
}

/** All that decides a game. Saved games, replays and ghosts are this one thing. */
export interface GameRecord {
  readonly rules: Rules;
  readonly seed: number;
  /** In order of `move`. */
  readonly turns: readonly Turn[];
  /** In the same order. There only if there are any. */
  readonly actions?: readonly Action[];
  readonly moves: number;
}

/** The record of a game that has not begun. */
export function newRecord(options: GameOptions = {}): GameRecord {
  return { rules: resolveRules(options), seed: options.seed ?? randomSeed(), turns: [], moves: 0 };
}

/** The record of the same game, as it stood after so many moves. */
export function recordUpTo(record: GameRecord, moves: number): GameRecord {
  const { turns, actions = [], ...rest } = record;
  const isMade = ({ move }: Turn | Action): boolean => move < moves;
  return withActions({ ...rest, moves, turns: turns.filter(isMade) }, actions.filter(isMade));
}

export const withActions = (record: GameRecord, actions: readonly Action[]): GameRecord =>
  actions.length > 0 ? { ...record, actions } : record;

function freezeDeeply<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  for (const part of Object.values(value)) freezeDeeply(part);
  return Object.freeze(value);
}

const MAX_NUMBER = Number.MAX_SAFE_INTEGER;

/** Checks a record's turns or its actions, and gives a copy. */
function checkEntries<T extends Turn | Action>(
  path: string,
  entries: readonly T[],
  { starts }: Rules,
  copyOf: (entry: T) => T,
): readonly T[] {
  if (!Array.isArray(entries)) throwInvalid({ code: 'wrongType', option: path }, 'a list', entries);
  let lastMove = 0;
  const copies = Array.from(entries, (entry, index) => {
    try {
      lastMove = checkInteger('move', entry?.move, lastMove, MAX_NUMBER);
      checkInteger('player', entry.player, 0, starts.length - 1);
      return Object.freeze(copyOf(entry));
    } catch (error) {
      // The path is made only now, since a record may have millions of turns.
      const problem = error as OptionError;
      const at = `${path}[${index}].`;
      throw new OptionError(at + problem.message, { ...problem, option: at + problem.option });
    }
  });
  return Object.freeze(copies);
}

const copyTurn = ({ move, player, direction }: Turn): Turn => ({
  move,
  player,
  direction: checkOneOf('direction', direction, directions),
});

const copyAction = ({ move, player, action }: Action): Action => ({
  move,
  player,
  action: checkOneOf('action', action, actionNames),
});

/** A long record is slow to check, and one that has been checked cannot change. */
const checkedRecords = new WeakSet<GameRecord>();

/** Checks a record from outside, and gives a copy that nobody can change. `modes` are for one that only names its own. Throws an `OptionError`. */
export function checkRecord(record: GameRecord, modes?: readonly Mode[]): GameRecord {
  if (checkedRecords.has(record)) return record;
  // A replay file looks much like a record, but its turns are texts.
  if (!Array.isArray(record?.turns) || typeof record.turns[0] === 'string' || !record.rules) {
    const expected = "a game's record, such as the `record` that readReplay gives";
    throwInvalid({ code: 'wrongType', option: 'record' }, expected, record);
  }
  const rules = freezeDeeply(resolveRules(withModes(record.rules, modes)));
  const plain = {
    rules,
    seed: checkInteger('record.seed', record.seed, -MAX_NUMBER, MAX_NUMBER),
    turns: checkEntries('record.turns', record.turns, rules, copyTurn),
    moves: checkInteger('record.moves', record.moves, 0, MAX_NUMBER),
  };
  const actions = checkEntries('record.actions', record.actions ?? [], rules, copyAction);
  const checked = Object.freeze(withActions(plain, actions));
  checkedRecords.add(checked);
  return checked;
}

/** Some tens of milliseconds. */
const WORK_IN_A_SLICE = 2_000_000;

/** Plays a record again, move by move. */
export class Playback {
  readonly game: Game;
  readonly #record: GameRecord;
  #nextTurn: number;
  #nextAction = 0;

  /** `game` is the record's game at some move. By default that is its start. */
  constructor(
    record: GameRecord,
    game = createGame({ ...record.rules, seed: record.seed }),
    nextTurn = 0,
  ) {
    this.#record = record;
    this.game = game;
    this.#nextTurn = nextTurn;
  }

  get isAtEnd(): boolean {
    return this.game.moves >= this.#record.moves || this.game.status !== 'playing';
  }

  /** How much of the record has been played, from 0 to 1. */
  get share(): number {
    return this.game.moves / (this.#record.moves || 1);
  }

  clone(): Playback {
    const copy = new Playback(this.#record, this.game.clone(), this.#nextTurn);
    copy.#nextAction = this.#nextAction;
    return copy;
  }

  /** Goes on to move number `move`, or as far as the record goes. */
  runTo(move: number): Game {
    const { game } = this;
    while (game.moves < move && !this.isAtEnd) {
      this.#makeTurns();
      game.step();
    }
    return game;
  }

  /** Like `runTo`, but it stops after a slice of work, so that a page goes on. Returns whether it got there. */
  runTowards(move = this.#record.moves): boolean {
    const work = new WorkCount();
    while (this.game.moves < move && !this.isAtEnd) {
      if (work.total > WORK_IN_A_SLICE) return false;
      this.step(work);
    }
    return true;
  }

  /** Makes the next move, and tells the meter of its work. Call only before the end. */
  step(meter: Meter): void {
    this.#makeTurns();
    stepMetered(this.game, meter);
  }

  #makeTurns(): void {
    const { game } = this;
    const { turns, actions } = this.#record;
    while (this.#nextTurn < turns.length && turns[this.#nextTurn].move === game.moves) {
      const { direction, player } = turns[this.#nextTurn++];
      game.turn(direction, player);
    }
    while (actions?.[this.#nextAction]?.move === game.moves) {
      const { action, player } = actions[this.#nextAction++];
      game.act(action, player);
    }
  }
}

/** The game as it stood at the end of its record. */
export function gameOf(record: GameRecord): Game {
  return new Playback(record).runTo(record.moves);
}
