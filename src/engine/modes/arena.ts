// A crowd on one board. A crash feeds the others and costs points, and the snake is back in a moment.

import { type Cell, type Direction, directions, type Pose } from '../geometry.js';
import { defineMode } from '../mode.js';
import type { ModeGame, ModeSnake } from '../mode-game.js';
import type { GameView } from '../types.js';
import { areCounters, countersFor } from './counters.js';

interface ArenaState {
  /** By player: the move after which a crashed snake comes back. */
  returnsOn: number[];
  /** By player: for how many moves it has been stopping short of a crash. */
  stoppedFor: number[];
  /** The player with the highest score, who wears the crown, or -1. */
  leader: number;
}

type Arena = ModeGame<ArenaState>;

const ROUND_MS = 180_000;
const MOVE_MS = 140;
const START_LENGTH = 5;
const FOODS_A_SNAKE = 4;
/** A board's side grows with the square root of the crowd: 72 cells for 32 snakes. */
const CELLS_A_SNAKE = 162;
const MIN_SIDE = 24;

/** A crashed snake is away, then stands still while its player finds it, and then is protected. */
const AWAY_MS = 1000;
const REST_MS = 750;
const PROTECTED_MS = 3300;
/** It comes back within so many cells of its crash, so that a camera has not far to go. */
const RETURN_REACH = 14;
const RETURN_TRIES = 24;
const CLEAR_OF_HEADS = 5;

/** With the move before them, these are about a person's time to see and to swipe. */
const STOP_MOVES = 2;

const DASH_MOVES = 4;
const DASH_COST = 2;
const MIN_LENGTH = 3;

/** In foods: what every second cell of a crashed snake is worth, and a knock-out. */
const REMAINS_WORTH = 2;
const KNOCKOUT_WORTH = 10;
const REMAINS_MS = 12_000;
/** The share of its points that a crash costs. Whoever brings down the leader also gets half of those. */
const CRASH_COST = 1 / 3;

/** The whole moves that fit into a time, and at least one. */
const movesIn = (game: ModeGame, ms: number): number => Math.max(1, Math.floor(ms / game.tickMs));

export const arena = defineMode({
  name: 'arena',
  version: 1,
  respawns: true,
  // The first four end or decide a game in ways of their own. A protected snake has no weight to push a crate with.
  clashesWith: ['peaceful', 'mirror', 'shrinking', 'escapeAfter', 'crates'],
  bots: { changes: 'nothing' },
  defaults(players) {
    const side = Math.max(MIN_SIDE, Math.round(Math.sqrt(players * CELLS_A_SNAKE)));
    return {
      width: side,
      height: side,
      speed: MOVE_MS,
      startLength: START_LENGTH,
      foodCount: FOODS_A_SNAKE * players,
      timeLimitMs: ROUND_MS,
    };
  },
  state: (game): ArenaState => ({
    returnsOn: countersFor(game),
    stoppedFor: countersFor(game),
    leader: -1,
  }),
  isValid: (game) =>
    areCounters(game, game.state.returnsOn) &&
    areCounters(game, game.state.stoppedFor) &&
    (game.state.leader === -1 || game.state.leader in game.snakes),

  /** A newcomer gets nothing of the last player's. */
  join(game, snake) {
    game.addPoints(snake, -snake.score, 'join');
    bringBack(game, snake);
  },

  boost(game, snake) {
    if (snake.dashMoves > 0 || snake.restMoves > 0 || snake.length < MIN_LENGTH + DASH_COST) return;
    game.report('dash', snake.segment(snake.length - 1), snake);
    game.grow(snake, -DASH_COST);
    game.dash(snake, DASH_MOVES);
  },

  /** A snake that is about to crash stops short for a moment, in which it can still turn. */
  beforeMove(game) {
    const { stoppedFor } = game.state;
    for (const snake of game.snakes)
      if (game.moves === 1) game.protect(snake, movesIn(game, PROTECTED_MS));
    const endangered = findAboutToCrash(game);
    for (const snake of game.snakes) {
      const { player } = snake;
      const stops = endangered.includes(snake) && stoppedFor[player] < STOP_MOVES;
      stoppedFor[player] = stops ? stoppedFor[player] + 1 : 0;
      if (stops) game.rest(snake, 1);
    }
  },

  afterCrash(game, snake) {
    const { state, rules } = game;
    const lost = Math.floor(snake.score * CRASH_COST);
    const rival = game.snakes[snake.crashedInto ?? -1];
    game.addPoints(snake, -lost, 'crash');
    if (rival?.alive) {
      const kind = snake.player === state.leader ? 'crown' : 'knockout';
      const bounty = kind === 'crown' ? Math.floor(lost / 2) : 0;
      game.addPoints(rival, KNOCKOUT_WORTH * rules.points + bounty, kind);
      game.report(kind, snake.head, rival);
    }
    turnIntoFood(game, snake);
    state.returnsOn[snake.player] = game.moves + movesIn(game, AWAY_MS);
  },

  afterMove(game) {
    const { state, snakes, moves, status } = game;
    const due = snakes.filter(({ alive, player }) => !alive && state.returnsOn[player] <= moves);
    // By their places, so that the order of seats does not matter.
    due.sort((a, b) => placeInTurn(game, a) - placeInTurn(game, b));
    for (const snake of status === 'playing' ? due : []) bringBack(game, snake);
    state.leader = findLeader(game);
  },

  conditions: ({ state: { leader } }) =>
    leader < 0 ? [] : [{ player: leader, kind: 'crown', amount: 1, left: 1 }],
});

/**
 * Those with something in their way, or with a head at least as long that makes for the same cell.
 * A dashing rival does not count, so it is the way to catch a snake out.
 */
function findAboutToCrash(game: Arena): ModeSnake[] {
  const movers = game.snakes.filter(({ alive, restMoves }) => alive && restMoves === 0);
  const cells = movers.map(({ head, facing }) => game.next(head, facing));
  const targets = movers.map(({ protectedMoves, dashMoves }, index) => {
    const cell = cells[index];
    return cell && protectedMoves === 0 && dashMoves === 0 ? game.indexOf(cell) : -1 - index;
  });
  return movers.filter((snake, index) => {
    // Most cells are free, which is the quicker question.
    const cell = cells[index];
    if (!game.isFree(cell) && game.crashAfter(snake, snake.facing))
      return !movers.some((rival) => rival !== snake && isDashingOver(rival, cell));
    return movers.some(
      (rival, other) =>
        targets[other] === targets[index] && rival !== snake && rival.length >= snake.length,
    );
  });
}

const isDashingOver = (snake: ModeSnake, cell: Cell | undefined): boolean =>
  snake.dashMoves > 0 && snake.cells().some(({ x, y }) => x === cell?.x && y === cell.y);

/** Two snakes may have crashed on one cell. */
const placeInTurn = (game: Arena, { head, heading, length }: ModeSnake): number =>
  (game.indexOf(head) * 4 + directions.indexOf(heading)) * game.openCells + length;

/** The player who wears the crown, if anyone does. */
export const leaderOf = ({ conditions }: Pick<GameView, 'conditions'>): number | undefined =>
  conditions.find(({ kind }) => kind === 'crown')?.player;

/** The crown stays where it is until someone has more. */
function findLeader({ snakes, state }: Arena): number {
  const most = Math.max(...snakes.map(({ score }) => score));
  const leaders = snakes.filter(({ score }) => score === most && score > 0);
  if (leaders.length === 1) return leaders[0].player;
  return leaders.some(({ player }) => player === state.leader) ? state.leader : -1;
}

function turnIntoFood(game: Arena, snake: ModeSnake): void {
  const points = REMAINS_WORTH * game.rules.points;
  const lifetime = movesIn(game, REMAINS_MS);
  for (let index = 0; index < snake.length; index += 2) {
    const cell = snake.segment(index);
    if (game.isVacant(cell)) game.addFood(cell, { kind: 'remains', points, lifetime });
  }
}

/** With no free cell near, it is tried again after the next move. */
function bringBack(game: Arena, snake: ModeSnake): void {
  const restMoves = Math.min(100, movesIn(game, REST_MS));
  const protectedMoves = movesIn(game, PROTECTED_MS);
  const place = findPlace(game, snake.head, protectedMoves + 2);
  if (!place) return;
  game.respawn(snake, place);
  game.grow(snake, game.rules.startLength - 1);
  game.rest(snake, restMoves);
  game.protect(snake, restMoves + protectedMoves);
}

/** The first place with no head near and so many cells ahead with no wall, or else the best of some. */
function findPlace(game: Arena, near: Cell, wantedRun: number): Pose | undefined {
  const columns = Math.min(game.width, 2 * RETURN_REACH + 1);
  const rows = Math.min(game.height, 2 * RETURN_REACH + 1);
  const left = Math.max(0, Math.min(near.x - RETURN_REACH, game.width - columns));
  const top = Math.max(0, Math.min(near.y - RETURN_REACH, game.height - rows));
  // Online each random number is sent to every player, so one serves all the tries, with a prime as the stride.
  const first = game.random(columns * rows);
  let best: { pose: Pose; worth: number } | undefined;
  for (let attempt = 0; attempt < RETURN_TRIES; attempt++) {
    const index = (first + attempt * 7919) % (columns * rows);
    const cell = { x: left + (index % columns), y: top + Math.floor(index / columns) };
    if (!game.isVacant(cell)) continue;
    const runs = directions.map((heading) => runFrom(game, cell, heading, 2 * wantedRun));
    const run = Math.max(...runs);
    const isClear = !game.isNearHead(cell, CLEAR_OF_HEADS) && Math.min(...runs) >= 2;
    const pose = { ...cell, heading: directions[runs.indexOf(run)] };
    if (run >= wantedRun && isClear) return pose;
    const worth = Math.min(run, wantedRun) + (isClear ? 0.5 : 0);
    if (!best || worth > best.worth) best = { pose, worth };
  }
  return best?.pose;
}

/** How many steps lead straight on before a wall or an edge, up to `most`. */
function runFrom(game: Arena, from: Cell, heading: Direction, most: number): number {
  let cell = game.next(from, heading);
  let steps = 0;
  for (; cell && steps < Math.min(most, 64) && !game.isBarrier(cell); steps++)
    cell = game.next(cell, heading);
  return steps;
}
