// A game in the middle of play, as plain JSON data and back.
import { FOOD, WALL } from './board.js';
import { claimCell, throwAt } from './bodies.js';
import {
  checkInteger,
  checkList,
  checkNumber,
  checkObject,
  checkOneOf,
  throwInvalid,
} from './errors.js';
import { type Cell, type Direction, directions, type Pose } from './geometry.js';
import { activeModes } from './modes/index.js';
import { checkSeed } from './random.js';
import { type Rules, readCell, readCells, resolveRules } from './rules.js';
import { SnakeState } from './snake.js';
import type { GameState } from './state.js';
import {
  type Crash,
  crashes,
  type EndReason,
  endReasons,
  type GameEvent,
  type Item,
  type Snapshot,
  type Status,
  statuses,
} from './types.js';

const FORMAT = 'snake-snapshot/1';

interface SnakeData {
  /** Head first, each with the heading in which it was entered. */
  readonly segments: Pose[];
  readonly facing: Direction;
  readonly distance: number;
  readonly score: number;
  readonly meals: number;
  readonly crash?: Crash | undefined;
  readonly crashedInto?: number | undefined;
}

interface SnapshotData extends Snapshot {
  readonly rules: Rules;
  readonly seed: number;
  readonly status: Status;
  readonly winner?: number | undefined;
  readonly endReason?: EndReason | undefined;
  readonly moves: number;
  readonly tickMs: number;
  readonly elapsedMs: number;
  readonly foodsSpawned: number;
  /** Those that are not in the map. */
  readonly walls: Cell[];
  readonly snakes: SnakeData[];
  readonly food: readonly Item[];
  /** Each mode's state, by its name. */
  readonly modes: Record<string, object>;
  readonly events: readonly GameEvent[];
}

/** Shares nothing with the original, and has no `undefined` in it. */
const copyAsJson = <T>(data: T): T => JSON.parse(JSON.stringify(data));

export function writeSnapshot(game: GameState): Snapshot {
  const { grid, rules } = game;
  const walls: Cell[] = [];
  game.contents.forEach((content, index) => {
    if (content !== WALL) return;
    const cell = grid.cellAt(index);
    if (rules.map[cell.y][cell.x] !== '#') walls.push(cell);
  });
  return copyAsJson<SnapshotData>({
    format: FORMAT,
    rules,
    seed: game.seed,
    status: game.status,
    winner: game.winner,
    endReason: game.endReason,
    moves: game.moves,
    tickMs: game.tickMs,
    elapsedMs: game.elapsedMs,
    foodsSpawned: game.foodsSpawned,
    walls,
    snakes: game.snakes.map(writeSnake),
    food: game.food,
    modes: Object.fromEntries(game.modes.map(({ name, state }) => [name, state])),
    events: game.events,
  });
}

function writeSnake(snake: SnakeState): SnakeData {
  const { facing, distance, score, meals, crash, crashedInto } = snake;
  const segments = Array.from({ length: snake.length }, (_, index) => snake.segment(index));
  return { segments, facing, distance, score, meals, crash, crashedInto };
}

const checkCount = (path: string, value: unknown, max = Number.MAX_SAFE_INTEGER): number =>
  checkInteger(path, value, 0, max);

/** `createBoard` makes a game with no snakes and no food, which this fills in. */
export function readSnapshot<Game extends GameState>(
  snapshot: Snapshot,
  createBoard: (rules: Rules, seed: number) => Game,
): Game {
  const data = checkObject('snapshot', snapshot) as SnapshotData;
  checkOneOf('format', data.format, [FORMAT]);
  const rules = resolveRules(checkObject('rules', data.rules));
  const { map, starts } = rules;
  const players = [undefined, ...starts.keys()];
  const game = createBoard(rules, checkSeed(data.seed));
  const { grid } = game;

  game.status = checkOneOf('status', data.status, statuses);
  game.winner = checkOneOf('winner', data.winner, players);
  game.endReason = checkOneOf('endReason', data.endReason, [undefined, ...endReasons]);
  game.moves = checkCount('moves', data.moves);
  game.tickMs = checkNumber('tickMs', data.tickMs, 0, 1e6);
  game.elapsedMs = checkNumber('elapsedMs', data.elapsedMs, 0, Number.MAX_SAFE_INTEGER);
  game.foodsSpawned = checkCount('foodsSpawned', data.foodsSpawned);

  for (const cell of readCells(data.walls, 'walls', map)) {
    claimCell(game, grid.indexOf(cell), WALL, 'walls');
    game.openCells--;
  }
  game.snakes = checkList('snakes', data.snakes, starts.length, starts.length, (snake, path, n) =>
    readSnake(game, checkObject(path, snake), path, n),
  );
  game.mealsCounted = game.snakes.reduce((sum, snake) => sum + snake.meals, 0);
  const isPlaying = game.status === 'playing';
  if (isPlaying && game.isDecidedByCrashes) {
    throwInvalid(
      { code: 'mismatch', option: 'status' },
      'an ending, after these crashes',
      game.status,
    );
  }
  const fewestFoods = isPlaying ? Math.min(rules.foodCount, game.roomForFood) : 0;
  checkList('food', data.food, fewestFoods, rules.foodCount, (item, path) => {
    const cell = grid.indexOf(readCell(item, path, map));
    claimCell(game, cell, FOOD, path);
    game.addFood(cell, checkOneOf(`${path}.kind`, item.kind, ['apple']));
  });
  game.modes = activeModes(rules).map((mode) => {
    const state = readModeState(mode.state, data.modes?.[mode.name], `modes.${mode.name}`);
    if (mode.hooks.isValid?.(game, state) !== false) return { ...mode, state };
    return throwInvalid(
      { code: 'mismatch', option: `modes.${mode.name}` },
      'possible on this board',
      state,
    );
  });
  game.events = checkList('events', data.events, 0, Infinity, (event, path) =>
    copyAsJson(checkObject(path, event)),
  );
  return game;
}

function readSnake(game: GameState, data: SnakeData, path: string, player: number): SnakeState {
  const { grid, rules } = game;
  const readDirection = (option: string, value: unknown): number =>
    directions.indexOf(checkOneOf(option, value, directions));
  const segments = checkList(`${path}.segments`, data.segments, 1, grid.outside, (pose, at) => ({
    cell: grid.indexOf(readCell(pose, at, rules.map)),
    direction: readDirection(`${at}.heading`, pose.heading),
  }));
  segments.slice(1).forEach(({ cell }, ahead) => {
    if (grid.neighbour(cell, segments[ahead].direction) === segments[ahead].cell) return;
    throwAt('brokenBody', path, grid.cellAt(cell), 'must be next to the cell before it');
  });

  const snake = SnakeState.create(
    grid,
    player,
    segments,
    checkCount(`${path}.distance`, data.distance),
  );
  snake.nextDirection = readDirection(`${path}.facing`, data.facing);
  snake.score = checkCount(`${path}.score`, data.score);
  snake.meals = checkCount(`${path}.meals`, data.meals, game.moves);
  snake.crash = checkOneOf(`${path}.crash`, data.crash, [undefined, ...crashes]);
  snake.crashedInto = checkOneOf(`${path}.crashedInto`, data.crashedInto, [
    undefined,
    ...rules.starts.keys(),
  ]);
  snake.alive = snake.crash === undefined;
  if (snake.alive) for (const { cell } of segments) claimCell(game, cell, snake.mark, path);
  return snake;
}

const typeOf = (value: unknown): string => (Array.isArray(value) ? 'list' : typeof value);

/** A mode's state has the fields of its first one, each of the same type. */
function readModeState(first: object, data: object | undefined, path: string): object {
  const given: Record<string, unknown> = copyAsJson({ ...checkObject(path, data) });
  const fields = Object.entries(first).map(([name, value]) => {
    if (typeOf(given[name]) === typeOf(value)) return [name, given[name]];
    const option = `${path}.${name}`;
    return throwInvalid({ code: 'wrongType', option }, `a ${typeOf(value)}`, given[name]);
  });
  return Object.fromEntries(fields);
}
