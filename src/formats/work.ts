// The limit on the work that a file may ask for. The site, `readReplay`, `verify` and the server share it.
import {
  checkModes,
  createGameWith,
  type Game,
  type GameOptions,
  type Meter,
  piecesWith,
  type Rules,
  resolveRules,
  WORK,
} from '../engine/index.js';
import { type GameRecord, Playback } from '../match/index.js';
import { FormatError } from './errors.js';

/** For a whole game, in the units of the engine's `WORK`. */
export const MAX_WORK = 1_000_000_000;

/** For its start, and for any one move. Neither can be cut into slices. */
const MAX_WORK_AT_ONCE = 8_000_000;

/**
 * A game has this much from its start, and gets the rest of `MAX_WORK` in step with its moves. So
 * one that is far over the limit is refused in its first moves, not once it has used it all.
 */
const HEAD_START = 30_000_000;

/** About a millisecond. */
const WORK_A_STEP = 50_000;

class WorkLimit implements Meter {
  spent = 0;
  #limit = MAX_WORK_AT_ONCE;

  add(work: number): void {
    this.spent += work;
    this.check();
  }

  /** Call before each move, with the share of the game's moves that have been made. */
  renew(share: number): void {
    const earned = HEAD_START + share * (MAX_WORK - HEAD_START);
    this.#limit = Math.min(earned, this.spent + MAX_WORK_AT_ONCE);
  }

  /** A refusal that passes through a mode's hook comes out as that mode's failure, so this puts it right. */
  guard<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      this.check();
      throw error;
    }
  }

  private check(): void {
    if (this.spent <= this.#limit) return;
    const message = 'this takes too much work to play: too much happens on its board';
    throw new FormatError('tooMuchWork', message, { max: MAX_WORK });
  }
}

/** One file is checked at several doors in a row, and on a huge board each start takes a good part of a second. */
let lastStart: { key: string; seed: number | undefined } | undefined;

const keyOfStart = (rules: Rules): string => JSON.stringify({ ...rules, difficulty: undefined });

/** Whether this is the game that was last started within the limit. A mode from outside is not known by its name alone. */
export function hasJustStarted(rules: Rules, seed: number | undefined): boolean {
  return !rules.modes && lastStart?.key === keyOfStart(rules) && lastStart.seed === seed;
}

/** With no seed it takes 0, so that its verdict is always the same. */
function start(rules: Rules, seed: number | undefined, meter: WorkLimit): Game {
  const game = meter.guard(() => createGameWith({ ...rules, seed: seed ?? 0 }, { meter }));
  lastStart = { key: keyOfStart(rules), seed };
  return game;
}

/** What the pieces and foods alone will cost. To read a million of them would take seconds, and to count them does not. */
function leastWorkOf({ map, pieces, foodScript, modes }: GameOptions): number {
  const lengthOf = (list: unknown): number => (Array.isArray(list) ? list.length : 0);
  const costs = new Map(
    piecesWith(checkModes(modes)).map(({ sign }) => [sign, WORK.piece as number]),
  );
  costs.set('*', WORK.scriptedFood);
  let work = lengthOf(pieces) * WORK.piece + lengthOf(foodScript) * WORK.scriptedFood;
  for (const row of Array.isArray(map) ? map : []) {
    if (typeof row !== 'string') continue;
    for (const sign of row.replace(/[.#]+/g, '')) work += costs.get(sign) ?? 0;
  }
  return work;
}

/** For options from a file. Throws what `createGame` does, or a `FormatError` if their start is too much work. */
export function checkStart(options: GameOptions): void {
  new WorkLimit().add(leastWorkOf(options));
  const rules = resolveRules(options);
  if (!hasJustStarted(rules, options.seed)) start(rules, options.seed, new WorkLimit());
}

/** Plays a record from a file, and yields the share that is done after each short step. Throws a `FormatError`. */
export function* stepsWithinLimit(record: GameRecord): Generator<number, Game> {
  const limit = new WorkLimit();
  const game = start(record.rules, record.seed, limit);
  const playback = new Playback(record, game);
  const playOn = (): void => {
    const until = limit.spent + WORK_A_STEP;
    while (!playback.isAtEnd && limit.spent < until) {
      limit.renew(playback.share);
      playback.step(limit);
    }
  };
  while (!playback.isAtEnd) {
    yield playback.share;
    limit.guard(playOn);
  }
  return game;
}

/** The same in one go. */
export function playWithinLimit(record: GameRecord): Game {
  const steps = stepsWithinLimit(record);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
