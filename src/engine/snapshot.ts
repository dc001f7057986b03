// A game in the middle of play, as plain JSON data and back.
import { FOOD, FREE, WALL } from './board.js';
import { claimCell } from './bodies.js';
import {
  checkInteger,
  checkList,
  checkName,
  checkNumber,
  checkObject,
  checkOneOf,
  throwAt,
  throwInvalid,
} from './errors.js';
import { type Cell, type Direction, directions } from './geometry.js';
import { errorOfMode } from './hooks.js';
import type { FieldType, Mode } from './mode.js';
import { MAX_LASTING_MOVES, MAX_REST_MOVES } from './mode-context.js';
import { withModes } from './mode-options.js';
import { checkSeed } from './random.js';
import { type Rules, readCell, readCells, resolveRules } from './rules.js';
import { SnakeState } from './snake.js';
import type { AskedAction, GameState } from './state.js';
import {
  actionNames,
  type Crash,
  crashes,
  type EndReason,
  endReasons,
  type GameEvent,
  type Item,
  type Obstacle,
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
  readonly dashMoves?: number | undefined;
  readonly protectedMoves?: number | undefined;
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
  readonly modes: Record<string, unknown>;
  readonly events: readonly GameEvent[];
  readonly actions?: readonly AskedAction[] | undefined;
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
    modes: Object.fromEntries(
      game.modeSet.modes.map(({ definition }, index) => [
        definition.name,
        game.copyOfState(index) ?? {},
      ]),
    ),
    events: game.events,
    actions: game.actions.length > 0 ? game.actions : undefined,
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
    dashMoves: snake.dashMoves || undefined,
    protectedMoves: snake.protectedMoves || undefined,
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
  modes: readonly Mode[] | undefined,
  createBoard: (rules: Rules, seed: number) => Game,
): Game {
  const data = checkObject('snapshot', snapshot) as SnapshotData;
  checkOneOf('format', data.format, [FORMAT]);
  const rules = resolveRules({ fixes: [], ...withModes(checkObject('rules', data.rules), modes) });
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
  game.startModes();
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
  // A mode from outside may add and remove food as it likes, and so may one that turns snakes into food.
  const hasAnyFood = rules.modes !== undefined || game.modeSet.respawns;
  const minFoods = isPlaying && !hasAnyFood ? Math.min(game.foodCount, game.roomForFood) : 0;
  const maxFoods = hasAnyFood ? grid.outside : game.foodCount + (rules.pieces?.length ?? 0);
  checkList('food', data.food, minFoods, maxFoods, (given, path) => {
    const food = readItem(game, given, path);
    if (!hasAnyFood && game.hooks.afterFood.length === 0)
      checkOneOf(`${path}.kind`, food.kind, ['apple']);
    claimCell(game, grid.indexOf(food), FOOD, path);
    game.foods.set(grid.indexOf(food), Object.freeze(food));
  });
  readModeStates(game, data.modes);
  game.events = checkList('events', data.events, 0, Infinity, (event, path) =>
    copyAsJson(checkObject(path, event)),
  );
  game.actions = checkList('actions', data.actions ?? [], 0, 2 * starts.length, (asked, path) => ({
    action: checkOneOf(`${path}.action`, asked?.action, actionNames),
    player: checkCount(`${path}.player`, asked.player, starts.length - 1),
  }));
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
    // A mode that aims a head may send it anywhere.
    if (game.hooks.aim.length > 0) return;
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
  // A mode may let it dash.
  snake.meals = checkCount(
    `${path}.meals`,
    data.meals,
    (game.modeSet.modes.length > 0 ? 2 : 1) * game.moves,
  );
  snake.growthOwed = checkCount(`${path}.growthOwed`, data.growthOwed ?? 0);
  snake.restMoves = checkCount(`${path}.restMoves`, data.restMoves ?? 0, MAX_REST_MOVES);
  for (const name of ['dashMoves', 'protectedMoves'] as const)
    snake[name] = checkCount(`${path}.${name}`, data[name] ?? 0, MAX_LASTING_MOVES);
  const { causes, reportedAs } = game.modeSet;
  const names = [undefined, ...crashes, ...causes, ...reportedAs.values()];
  snake.crash = checkOneOf(`${path}.crash`, data.crash, names);
  snake.crashedInto = checkOneOf(`${path}.crashedInto`, data.crashedInto, [
    undefined,
    ...rules.starts.keys(),
  ]);
  snake.stoppedBy = checkOneOf(`${path}.stoppedBy`, data.stoppedBy, names);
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

/** A food or an item may have the common fields, and those of the game's modes. Modes from outside need not declare theirs. */
function readItem({ modeSet: { modes }, rules }: GameState, given: Item, path: string): Item {
  const { x: _x, y: _y, kind, ...fields } = checkObject(path, given);
  if (typeof kind !== 'string')
    throwInvalid({ code: 'wrongType', option: `${path}.kind` }, 'text', kind);
  const types = Object.assign(
    {},
    commonFields,
    ...modes.map(({ definition }) => definition.fields),
  );
  const readDirection = (value: unknown, option: string): unknown =>
    checkOneOf(option, value, directions);
  const readers: Record<FieldType, (value: unknown, option: string) => unknown> = {
    cell: (value, option) => readCell(value as Cell, option, rules.map),
    integer: (value, option) => checkInteger(option, value, -1e6, Number.MAX_SAFE_INTEGER),
    flag: (value, option) => checkOneOf(option, value, [true, false]),
    shared: copyAsJson,
    directions: (value, option) => checkList(option, value as unknown[], 0, 4, readDirection),
  };
  const entries = Object.entries(fields).map(([name, value]) => {
    if (!Object.hasOwn(types, name) && modes.some(({ isBuiltIn }) => !isBuiltIn))
      return [name, copyAsJson(value)];
    checkName(`a field of ${path}`, name, Object.keys(types), `${path}.`);
    return [name, readers[types[name] as FieldType](value, `${path}.${name}`)];
  });
  return { ...readCell(given, path, rules.map), kind, ...Object.fromEntries(entries) };
}

const typeOf = (value: unknown): string => (Array.isArray(value) ? 'list' : typeof value);

function readModeStates(game: GameState, data: SnapshotData['modes']): void {
  for (const [index, { definition, isBuiltIn }] of game.modeSet.modes.entries()) {
    const { name } = definition;
    const context = game.modes[index];
    const option = `modes.${name}`;
    const given = data?.[name];
    if (given === undefined) checkObject(option, given);
    context.state = isBuiltIn ? readFields(context.state ?? {}, given, option) : copyAsJson(given);
    let isValid: boolean | undefined;
    try {
      isValid = definition.isValid?.(context);
    } catch (error) {
      throw errorOfMode(name, 'isValid', error);
    }
    if (isValid === false)
      throwInvalid({ code: 'mismatch', option }, 'possible on this board', context.state);
  }
}

/** A built-in mode's state has the fields of its first one, each of the same type. */
function readFields(first: object, data: unknown, path: string): object {
  const given: Record<string, unknown> = copyAsJson({ ...checkObject(path, data) });
  const fields = Object.entries(first).map(([name, value]) => {
    if (typeOf(given[name]) === typeOf(value)) return [name, given[name]];
    const option = `${path}.${name}`;
    return throwInvalid({ code: 'wrongType', option }, `a ${typeOf(value)}`, given[name]);
  });
  return Object.fromEntries(fields);
}
