// The rules of a move. All snakes pass each stage together, so the order of players never matters.
import { EDGE, FOOD, FREE, isBlocked, SNAKE, WALL } from './board.js';
import type { SnakeState } from './snake.js';
import { tickMsAt } from './speed.js';
import type { GameState } from './state.js';
import type { Crash, Item, Obstacle } from './types.js';

/** How many cells are tried for a food that suits the modes. */
const FOOD_TRIES = 200;
const APPLE = { kind: 'apple' };

const stages = [aim, collide, move, feed, finish, spawn];

/** Makes one move. Unless it `spawns`, nothing new appears on the board after it. */
export function step(game: GameState, spawns = true): void {
  game.moves++;
  game.elapsedMs += game.tickMs;
  if (game.events.length > 0) game.events = [];
  if (!makeQuietMove(game)) runStages(game, spawns);
}

function runStages(game: GameState, spawns: boolean): void {
  for (const stage of stages) {
    if (spawns || stage !== spawn) stage(game);
  }
}

/** Readies a game whose snakes have been placed. A board may be full from the start. */
export function begin(game: GameState): void {
  for (const { hooks, state } of game.modes) hooks.layPieces?.(game, state);
  for (const { hooks, state } of game.modes) hooks.start?.(game, state);
  finish(game);
  spawn(game);
  game.events = [];
}

/**
 * A shortcut for most moves of a plain game, which it makes much faster: with one snake, no
 * modes and a free cell ahead, only `move` would do anything.
 */
function makeQuietMove({ snakes, modes, grid, contents }: GameState): boolean {
  if (snakes.length > 1 || modes.length > 0) return false;
  const snake = snakes[0];
  const target = grid.neighbour(snake.headCell, snake.nextDirection);
  if (contents[target] !== FREE) return false;
  contents[snake.tailCell] = FREE;
  snake.advance(target);
  contents[target] = snake.mark;
  return true;
}

/** Each head finds the cell that it is about to enter. A mode may steer it. */
function aim(game: GameState): void {
  for (const snake of game.snakes) {
    if (!snake.alive) continue;
    snake.moveNumber = game.moves;
    const forced = forcedDirection(game, snake);
    snake.isSteered = forced !== undefined;
    snake.nextDirection = forced ?? snake.nextDirection;
    findTarget(game, snake);
  }
}

/** Every crash is judged before any snake moves. */
function collide(game: GameState): void {
  for (const snake of game.snakes) {
    if (snake.alive) judgeCrash(game, snake, game.snakes.length > 1);
  }
  for (const { hooks, state } of game.modes) hooks.collide?.(game, state);
}

/** Each head goes on by one cell. Its tail follows, unless the snake grows. */
function move(game: GameState): void {
  for (const snake of game.snakes) {
    if (!snake.alive) continue;
    if (snake.crash) eliminate(game, snake, snake.crash);
    else if (!snake.waits) advance(game, snake);
    else if (snake.restMoves > 0) snake.restMoves--;
  }
  for (const { hooks, state } of game.modes) hooks.move?.(game, state);
}

/** A snake that has moved onto food scores. Then whatever has had its time is gone. */
function feed(game: GameState): void {
  for (const snake of game.snakes) {
    if (snake.hasEaten) eat(game, snake);
  }
  for (const { hooks, state } of game.modes) hooks.feed?.(game, state);
  for (const cell of game.foods.takeDue(game.moves)) game.removeFood(cell);
  for (const cell of game.placed.takeDue(game.moves)) game.removeItem(cell);
}

/** The game ends when no snake is left, only one of several, or no free cell. */
function finish(game: GameState): void {
  const { snakes } = game;
  if (game.isDecidedByCrashes) game.end('crash');
  else if (game.roomForFood <= 0) game.end('fullBoard');
  for (const { hooks, state } of game.modes) hooks.finish?.(game, state);
  const topScore = snakes.reduce((top, snake) => Math.max(top, snake.score), 0);
  game.tickMs = tickMsAt(game.rules, topScore);
}

/** New food appears while the game goes on and there is room. Then the modes add their own things. */
function spawn(game: GameState): void {
  const wanted = game.status === 'playing' ? Math.min(game.foodCount, game.roomForFood) : 0;
  while (game.foods.size < wanted) addNextFood(game);

  const meals = game.snakes.reduce((sum, snake) => sum + snake.meals, 0);
  while (game.mealsCounted < meals) {
    game.mealsCounted++;
    for (const { hooks, state } of game.modes) hooks.afterMeal?.(game, state, game.mealsCounted);
  }
  for (const { hooks, state } of game.modes) hooks.spawn?.(game, state);
}

/** What the next move would crash into after this turn, if the rivals stood still. It changes nothing. */
export function crashAfterTurn(
  game: GameState,
  snake: SnakeState,
  turn: number,
): Crash | undefined {
  const trial = snake.copyForTrial(game.moves + 1);
  return crashOfTrial(game, trial, forcedDirection(game, trial) ?? turn);
}

/** The same for a step that no mode steers, in the move that the snake is making. */
export function crashAfterStep(
  game: GameState,
  snake: SnakeState,
  direction: number,
): Crash | undefined {
  return crashOfTrial(game, snake.copyForTrial(snake.moveNumber), direction);
}

function crashOfTrial(game: GameState, trial: SnakeState, direction: number): Crash | undefined {
  trial.nextDirection = direction;
  findTarget(game, trial);
  judgeCrash(game, trial, false);
  return trial.crash;
}

function forcedDirection(game: GameState, snake: SnakeState): number | undefined {
  if (snake.restMoves > 0) return undefined;
  for (const { hooks, state } of game.modes) {
    const direction = hooks.steer?.(game, state, snake);
    if (direction !== undefined) return direction;
  }
  return undefined;
}

function findTarget(game: GameState, snake: SnakeState): void {
  snake.waits = snake.restMoves > 0;
  snake.target = snake.waits
    ? snake.headCell
    : game.grid.neighbour(snake.headCell, snake.nextDirection);
  snake.ahead = snake.waits ? FREE : game.obstacleAt(snake.target);
  snake.passesBodies = false;
  if (!snake.waits) for (const { hooks, state } of game.modes) hooks.aim?.(game, state, snake);
  const growth = snake.ahead === FOOD ? growthOf(game.foods.at(snake.target) as Item) : 0;
  snake.grows = snake.growthOwed > 0 || growth > 0;
}

const growthOf = (food: Item): number => food.growth ?? 1;

function judgeCrash(game: GameState, snake: SnakeState, rivalsMove: boolean): void {
  if (!snake.waits && (isBlocked(snake.ahead) || rivalsMove)) {
    const body = bodyAhead(game, snake, rivalsMove);
    const rival = body ?? (rivalsMove ? strongerHeadAhead(game, snake) : undefined);
    if (snake.ahead === EDGE) {
      snake.crash = 'edge';
    } else if (snake.ahead === WALL) {
      snake.crash = 'wall';
      snake.stoppedBy = game.placed.at(snake.target)?.kind as Obstacle | undefined;
    } else if (body === snake) {
      snake.crash = 'self';
    } else if (rival) {
      const swapsCells = snake.target === rival.headCell && rival.target === snake.headCell;
      snake.crash = body && !swapsCells ? 'rival' : 'head-on';
      snake.crashedInto = rival.player;
    }
  }
  for (const { hooks, state } of game.modes) hooks.judge?.(game, state, snake);
}

/** The snake that is on the cell ahead, unless that is a yielding tail on its way out. */
function bodyAhead(
  game: GameState,
  snake: SnakeState,
  rivalsMove: boolean,
): SnakeState | undefined {
  if (snake.ahead < SNAKE || snake.passesBodies) return undefined;
  const other = snake.ahead === snake.mark ? snake : game.snakes[snake.ahead - SNAKE];
  const comesThisWay = other.length === 1 && other.target === snake.headCell;
  if (other !== snake && (!rivalsMove || comesThisWay)) return other;
  return game.snakeStayingOn(snake.target, snake);
}

/** Of heads that meet on one cell, only the longest survives. */
function strongerHeadAhead({ snakes }: GameState, snake: SnakeState): SnakeState | undefined {
  return snakes.find(
    (other) =>
      other !== snake &&
      other.alive &&
      other.target === snake.target &&
      other.length >= snake.length,
  );
}

/** A crashed snake frees its cells, but keeps its body to be drawn. */
function eliminate(game: GameState, snake: SnakeState, cause: Crash): void {
  snake.alive = false;
  for (let index = 0; index < snake.length; index++) game.vacate(snake, index);
  game.emit({ type: 'crash', player: snake.player, cause, by: snake.crashedInto });
}

function advance(game: GameState, snake: SnakeState): void {
  const { tailCell } = snake;
  snake.fromCell = snake.headCell;
  snake.fromDirection = snake.lastDirection;
  snake.freedCell = !snake.grows && game.vacate(snake, snake.length - 1) ? tailCell : undefined;
  if (snake.grows) {
    snake.grow();
    snake.growthOwed--;
  }
  snake.advance(snake.target);
  // A cell has one owner, so where a snake crosses another it leaves a gap in itself.
  if (snake.passesBodies && snake.ahead >= SNAKE) snake.setGap(0, true);
  else game.contents[snake.target] = snake.mark;
}

function eat(game: GameState, snake: SnakeState): void {
  const food = game.takeFood(snake.headCell);
  const { x, y, kind } = food;
  const growth = growthOf(food);
  let points = food.points ?? game.rules.points;
  for (const { hooks, state } of game.modes)
    points = hooks.worth?.(game, state, snake, points) ?? points;
  snake.score += points;
  snake.meals++;
  // The move onto it has already made the first cell of its growth.
  if (growth > 0) snake.growthOwed += growth;
  else game.shorten(snake, -growth);
  game.emit({ type: 'eat', player: snake.player, cell: { x, y }, kind, points, growth });
}

function addNextFood(game: GameState): void {
  const number = game.foodsSpawned++;
  const cell = cellForFood(game, number);
  let fields: Omit<Item, 'x' | 'y'> = APPLE;
  for (const { hooks, state } of game.modes)
    fields = hooks.chooseFood?.(game, state, number) ?? fields;
  game.addFood(cell, fields);
  for (const { hooks, state } of game.modes) hooks.afterFood?.(game, state, cell, number);
}

/** The n-th food has its own list of cells to try, so it lands alike whatever happened before it. */
function cellForFood(game: GameState, number: number): number {
  const scripted = game.rules.foodScript[number];
  const wanted = scripted && game.grid.indexOf(scripted);
  if (wanted !== undefined && game.isVacant(wanted)) return wanted;
  const suits = (cell: number): boolean =>
    game.modes.every(({ hooks, state }) => hooks.suitsFood?.(game, state, cell) !== false);
  const suitable = game.randomFreeCell(
    number,
    FOOD_TRIES,
    game.modes.length > 0 ? suits : undefined,
  );
  if (suitable !== undefined) return suitable;
  for (let attempt = 0; ; attempt++) {
    const cell = game.random(number, attempt, game.grid.outside);
    if (game.contents[cell] === FREE) return cell;
  }
}
