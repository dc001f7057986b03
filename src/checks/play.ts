// Plays one game beside its copies, and finds its first fault.
import {
  createGame,
  type Direction,
  directions,
  type Game,
  type GameOptions,
  ModeError,
  randomInt,
  resolveRules,
  restoreGame,
  stepsBetween,
} from '../engine/index.js';
import {
  describeCell,
  findAmbush,
  findFalseEnd,
  findNoFood,
  findOverlap,
  findTrapAtStart,
  findWrongIsSafe,
} from './board.js';

export interface Finding {
  readonly check:
    | 'runs'
    | 'board'
    | 'isSafe'
    | 'replay'
    | 'snapshot'
    | 'seats'
    | 'food'
    | 'start'
    | 'warning'
    | 'end';
  readonly message: string;
  /** For each move that was made, every player's direction. */
  readonly turns: readonly (readonly Direction[])[];
}

type Fault = Omit<Finding, 'turns'>;

const MOVES_BETWEEN_SNAPSHOTS = 9;
/** Food may be out of reach for so many snapshots in a row, as while a stone crumbles. */
const PATIENCE = 3;

/** Mostly a safe step towards food or an item, so that games last and much happens. */
function turnFor(game: Game, player: number, dice: number): Direction {
  const safe = directions.filter((direction) => game.isSafe(direction, player));
  if (safe.length === 0 || dice % 97 === 0) return directions[dice % 4];
  if (dice % 4 === 0) return safe[(dice >> 2) % safe.length];
  const { head } = game.snakes[player];
  const food = game.food.filter(({ isSolid }) => !isSolid);
  const seeksItems = food.length === 0 || game.moves % 40 < 10;
  const targets = [...food, ...(seeksItems ? game.items : [])];
  const away = (direction: Direction): number => {
    const cell = game.next(head, direction) ?? head;
    return Math.min(1e6, ...targets.map((target) => stepsBetween(target, cell)));
  };
  return safe.sort((a, b) => away(a) - away(b))[0];
}

/** All that players see, with the snakes in this order of seats. */
function outline(game: Game, seats: readonly number[]): string {
  const snakes = seats.map((seat) => {
    const { head, length, score, alive, restMoves } = game.snakes[seat];
    const conditions = game.conditions.filter(({ player }) => player === seat);
    return [
      head,
      length,
      score,
      alive,
      restMoves,
      conditions.map(({ kind, amount }) => [kind, amount]),
    ];
  });
  const things = [...game.food, ...game.items].map(
    (item) => `${item.kind} ${describeCell(item)} ${item.until}`,
  );
  return JSON.stringify([game.status, game.tickMs, game.openCells, snakes, things.sort()]);
}

const fault = (check: Fault['check'], message: string | false | undefined): Fault | undefined =>
  message ? { check, message } : undefined;

const isSameGame = (one: Game, other: Game): boolean =>
  JSON.stringify(one.snapshot()) === JSON.stringify(other.snapshot());

function playBeside(options: GameOptions, moves: number, turns: Direction[][]): Fault | undefined {
  const { modes, seed = 1 } = options;
  const rules = resolveRules(options);
  const game = createGame({ ...rules, seed });
  // Only `game` is ever asked anything, which must change nothing.
  const replayed = createGame({ ...rules, seed });
  const swapped =
    game.snakes.length > 1 && createGame({ ...rules, starts: [...rules.starts].reverse(), seed });
  const seats = [...game.snakes.keys()];
  const otherSeats = [...seats].reverse();
  let restored = game.clone();
  let snapshotsWithNoFood = 0;

  const atStart = fault('start', game.status === 'playing' && findTrapAtStart(game));
  if (atStart) return atStart;
  while (game.status === 'playing' && game.moves < moves) {
    const before =
      fault('board', findOverlap(game)) ??
      fault('isSafe', findWrongIsSafe(game)) ??
      fault('warning', findAmbush(game));
    if (before) return before;
    if (game.moves % MOVES_BETWEEN_SNAPSHOTS === 4) {
      restored = restoreGame(JSON.parse(JSON.stringify(game.snapshot())), { modes });
      const noFood = findNoFood(game);
      snapshotsWithNoFood = noFood ? snapshotsWithNoFood + 1 : 0;
      if (snapshotsWithNoFood > PATIENCE) return fault('food', noFood);
    }
    const next = seats.map((player) =>
      turnFor(game, player, randomInt(seed, game.moves, player, 1e6)),
    );
    turns.push(next);
    for (const one of [game, replayed, restored, swapped || []].flat()) {
      for (const player of seats)
        one.turn(next[player], one === swapped ? otherSeats[player] : player);
      one.step();
    }
    const seen = outline(game, seats);
    const after =
      fault('replay', outline(replayed, seats) !== seen && notRepeated) ??
      fault('snapshot', outline(restored, seats) !== seen && notRestored) ??
      fault(
        'seats',
        swapped &&
          outline(swapped, otherSeats) !== seen &&
          'the game goes otherwise when the players swap seats',
      );
    if (after) return after;
  }
  return (
    fault('board', findOverlap(game)) ??
    fault('end', findFalseEnd(game)) ??
    fault('replay', !isSameGame(replayed, game) && notRepeated) ??
    fault('snapshot', !isSameGame(restored, game) && notRestored) ??
    fault('snapshot', !isSameGame(restoreGame(game.snapshot(), { modes }), game) && notRestored)
  );
}

const notRepeated =
  'the same seed and turns gave another game: use game.random, keep all state in game.state, and change none in a hook that only answers';
const notRestored =
  'a game from a snapshot went another way: keep all state in game.state, as plain data';

/** A mode that reads the clock may well repeat itself in games this short, so the clock throws instead. */
function withNoClock<T>(work: () => T): T {
  const refuse = (): never => {
    throw new Error('it reads the clock: take time from game.elapsedMs or game.moves');
  };
  const clocks = { Date, performance };
  const trap = { get: () => refuse, construct: refuse };
  Object.assign(globalThis, {
    Date: new Proxy(Date, trap),
    performance: new Proxy(performance, trap),
  });
  try {
    return work();
  } finally {
    Object.assign(globalThis, clocks);
  }
}

export function findFault(options: GameOptions, moves: number): Finding | undefined {
  const turns: Direction[][] = [];
  try {
    const found = withNoClock(() => playBeside(options, moves, turns));
    return found && { ...found, turns };
  } catch (error) {
    const check = error instanceof ModeError ? 'runs' : 'snapshot';
    return { check, message: (error as Error).message, turns };
  }
}
