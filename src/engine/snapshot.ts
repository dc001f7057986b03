// A game in the middle of play, as plain JSON data and back.
import { FOOD, FREE, WALL } from './board.js';
import { claimCell, throwAt } from './bodies.js';
import {
  checkInteger,
  checkList,
  checkName,
  checkNumber,
  checkObject,
  checkOneOf,
  throwInvalid,
} from './errors.js';
import { type Cell, type Direction, directions } from './geometry.js';
import { activeModes } from './modes/index.js';
import { checkSeed } from './random.js';
import { type Rules, readCell, readCells, resolveRules } from './rules.js';
import { SnakeState } from './snake.js';
import type { FieldType, GameState } from './state.js';
import {
  type Crash,
  crashes,
  type EndReason,
  endReasons,
  type GameEvent,
  type Item,
  type Obstacle,
  obstacles,
  type Segment,
  type Snapshot,
  type Status,
  statuses,
} from './types.js';

const FORMAT = 'snake-snapshot/1';

interface SnakeData {
  /** Head first, each with the heading in which it was entered. */
  readonly segments: Segment[];
  readonly facing: Direction;
  readonly distance: number;
  readonly score: number;
  readonly meals: number;
  readonly growthOwed?: number;
  readonly restMoves?: number;
  readonly crash?: Crash | undefined;
  readonly crashedInto?: number | undefined;
  readonly stoppedBy?: Obstacle | undefined;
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
  readonly items?: readonly Item[];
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
    if (content !== WALL || game.placed.at(index)) return;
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
    items: game.placed.list,
    modes: Object.fromEntries(game.modes.map(({ name, state }) => [name, state])),
    events: game.events,
  });
}

function writeSnake(snake: SnakeState): SnakeData {
  const { facing, distance, score, meals, growthOwed, restMoves } = snake;
  const { crash, crashedInto, stoppedBy } = snake;
  const segments = Array.from({ length: snake.length }, (_, index) => snake.segment(index));
  return {
    segments,
    facing,
    distance,
    score,
    meals,
    growthOwed,
    restMoves,
    crash,
    crashedInto,
    stoppedBy,
  };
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
  game.modes = activeModes(rules, game);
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
  checkList('items', data.items ?? [], 0, grid.outside, (given, path) => {
    const item = readItem(game, given, path);
    const cell = grid.indexOf(item);
    if (game.placed.at(cell) || (item.isSolid && game.contents[cell] !== FREE))
      throwAt('cellTaken', path, item, 'must be a free cell');
    game.addItem(cell, item);
  });
  const fewestFoods = isPlaying ? Math.min(game.foodCount, game.roomForFood) : 0;
  const mostFoods = game.foodCount + (rules.pieces?.length ?? 0);
  const foodKinds = rules.foodKinds?.map(({ name }) => name) ?? [];
  checkList('food', data.food, fewestFoods, mostFoods, (given, path) => {
    const food = readItem(game, given, path);
    checkOneOf(`${path}.kind`, food.kind, ['apple', ...foodKinds]);
    claimCell(game, grid.indexOf(food), FOOD, path);
    game.foods.set(grid.indexOf(food), food);
  });
  game.modes = game.modes.map((mode) => {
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
  const segments = checkList(
    `${path}.segments`,
    data.segments,
    1,
    grid.outside + rules.starts.length,
    (pose, at) => ({
      cell: grid.indexOf(readCell(pose, at, rules.map)),
      direction: readDirection(`${at}.heading`, pose.heading),
      isGap: pose.isGap === true,
    }),
  );
  segments.slice(1).forEach(({ cell }, ahead) => {
    if (game.modes.some(({ hooks }) => hooks.breaksBodies)) return;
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
  snake.growthOwed = checkCount(`${path}.growthOwed`, data.growthOwed ?? 0);
  snake.restMoves = checkCount(`${path}.restMoves`, data.restMoves ?? 0, 100);
  snake.crash = checkOneOf(`${path}.crash`, data.crash, [undefined, ...crashes]);
  snake.crashedInto = checkOneOf(`${path}.crashedInto`, data.crashedInto, [
    undefined,
    ...rules.starts.keys(),
  ]);
  snake.stoppedBy = checkOneOf(`${path}.stoppedBy`, data.stoppedBy, [
    undefined,
    ...obstacles,
    ...crashes,
  ]);
  snake.alive = snake.crash === undefined;
  for (const { cell, isGap } of segments) {
    if (snake.alive && !isGap) claimCell(game, cell, snake.mark, path);
  }
  return snake;
}

const commonFields: Record<string, FieldType> = {
  isSolid: 'flag',
  isFixed: 'flag',
  points: 'integer',
  growth: 'integer',
  until: 'integer',
  lifetime: 'integer',
};

/** A food or an item may have the common fields, and those of the game's modes. */
function readItem({ modes, rules }: GameState, given: Item, path: string): Item {
  const { x: _x, y: _y, kind, ...fields } = checkObject(path, given);
  if (typeof kind !== 'string')
    throwInvalid({ code: 'wrongType', option: `${path}.kind` }, 'text', kind);
  const types = Object.assign({}, commonFields, ...modes.map(({ hooks }) => hooks.fields));
  const readDirection = (value: unknown, option: string): unknown =>
    checkOneOf(option, value, directions);
  const readers: Record<FieldType, (value: unknown, option: string) => unknown> = {
    cell: (value, option) => readCell(value as Cell, option, rules.map),
    integer: (value, option) => checkInteger(option, value, -1e6, Number.MAX_SAFE_INTEGER),
    flag: (value, option) => checkOneOf(option, value, [true, false]),
    direction: readDirection,
    directions: (value, option) => checkList(option, value as unknown[], 0, 4, readDirection),
  };
  const entries = Object.entries(fields).map(([name, value]) => {
    checkName(`a field of ${path}`, name, Object.keys(types), `${path}.`);
    return [name, readers[types[name] as FieldType](value, `${path}.${name}`)];
  });
  return { ...readCell(given, path, rules.map), kind, ...Object.fromEntries(entries) };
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
