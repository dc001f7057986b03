// The rules of a move. All snakes pass each stage together, so the order of players never matters.
import { EDGE, FOOD, FREE, isBlocked, SNAKE, WALL } from './board.js';
import type { SnakeState } from './snake.js';
import { tickMsAt } from './speed.js';
import type { GameState } from './state.js';
import type { Crash } from './types.js';

const stages = [aim, collide, move, feed, finish, spawn];

export function step(game: GameState): void {
  game.moves++;
  game.elapsedMs += game.tickMs;
  if (game.events.length > 0) game.events = [];

  if (!makeQuietMove(game)) runStages(game);
}

function runStages(game: GameState): void {
  for (const stage of stages) stage(game);
}

/** Readies a game whose snakes have been placed. A board may be full from the start. */
export function begin(game: GameState): void {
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

/** Each head finds the cell that it is about to enter. */
function aim(game: GameState): void {
  for (const snake of game.snakes) {
    snake.target = game.grid.neighbour(snake.headCell, snake.nextDirection);
    snake.ahead = game.contents[snake.target];
  }
  for (const { hooks, state } of game.modes) hooks.aim?.(game, state);
}

/** Every crash is judged before any snake moves. */
function collide(game: GameState): void {
  for (const snake of game.snakes) {
    const mayCrash = isBlocked(snake.ahead) || game.snakes.length > 1;
    if (snake.alive && mayCrash) judgeCrash(game, snake);
  }
  for (const { hooks, state } of game.modes) hooks.collide?.(game, state);
}

/** Each head goes on by one cell. Its tail follows, unless the head is moving onto food. */
function move(game: GameState): void {
  for (const snake of game.snakes) {
    if (!snake.alive || snake.waits) continue;
    if (snake.crash) {
      eliminate(game, snake, snake.crash);
      continue;
    }
    if (snake.ahead === FOOD) snake.grow();
    else vacate(game.contents, snake.tailCell, snake);
    snake.advance(snake.target);
    game.contents[snake.target] = snake.mark;
  }
  for (const { hooks, state } of game.modes) hooks.move?.(game, state);
}

/** A snake that has moved onto food scores. */
function feed(game: GameState): void {
  for (const snake of game.snakes) {
    if (snake.ahead === FOOD && snake.alive && !snake.waits) eat(game, snake);
  }
  for (const { hooks, state } of game.modes) hooks.feed?.(game, state);
}

/** The game ends when no snake is left, only one of several, or no free cell. */
function finish(game: GameState): void {
  const { snakes } = game;
  if (game.isDecidedByCrashes) game.end('crash');
  else if (game.roomForFood === 0) game.end('fullBoard');
  for (const { hooks, state } of game.modes) hooks.finish?.(game, state);
  const topScore = snakes.reduce((top, snake) => Math.max(top, snake.score), 0);
  game.tickMs = tickMsAt(game.rules, topScore);
}

/** New food appears while the game goes on and there is room. Then the modes add their own things. */
function spawn(game: GameState): void {
  const wanted = game.status === 'playing' ? Math.min(game.rules.foodCount, game.roomForFood) : 0;
  while (game.foodOnBoard < wanted) game.addFood(nextFoodCell(game), 'apple');

  const meals = game.snakes.reduce((sum, snake) => sum + snake.meals, 0);
  while (game.mealsCounted < meals) {
    game.mealsCounted++;
    for (const { hooks, state } of game.modes) hooks.afterMeal?.(game, state, game.mealsCounted);
  }
  for (const { hooks, state } of game.modes) hooks.spawn?.(game, state);
}

function judgeCrash(game: GameState, snake: SnakeState): void {
  const body = bodyAhead(game, snake);
  const rival = body ?? strongerHeadAhead(game, snake);
  if (snake.ahead === EDGE) snake.crash = 'edge';
  else if (snake.ahead === WALL) snake.crash = 'wall';
  else if (body === snake) snake.crash = 'self';
  else if (rival) {
    const swapsCells = snake.target === rival.headCell && rival.target === snake.headCell;
    snake.crash = body && !swapsCells ? 'rival' : 'head-on';
    snake.crashedInto = rival.player;
  }
}

/** The snake that is on the cell ahead, unless that is a yielding tail on its way out. */
function bodyAhead({ snakes, rules }: GameState, snake: SnakeState): SnakeState | undefined {
  if (snake.ahead < SNAKE) return undefined;
  const other = snakes[snake.ahead - SNAKE];
  const comesThisWay = other !== snake && other.length === 1 && other.target === snake.headCell;
  const tailLeaves = rules.tail === 'yields' && other.ahead !== FOOD && !comesThisWay;
  return tailLeaves && snake.target === other.tailCell ? undefined : other;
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
  for (let index = 0; index < snake.length; index++) {
    vacate(game.contents, snake.cellAt(index), snake);
  }
  game.emit({ type: 'crash', player: snake.player, cause, by: snake.crashedInto });
}

/** A rival's head may have taken a yielding tail's cell already. */
function vacate(contents: number[], cell: number, snake: SnakeState): void {
  if (contents[cell] === snake.mark) contents[cell] = FREE;
}

function eat(game: GameState, snake: SnakeState): void {
  const { x, y, kind } = game.takeFood(snake.headCell);
  const { points } = game.rules;
  snake.score += points;
  snake.meals++;
  game.emit({ type: 'eat', player: snake.player, cell: { x, y }, kind, points, growth: 1 });
}

/** The n-th food has its own list of cells to try, so it lands alike whatever happened before it. */
function nextFoodCell(game: GameState): number {
  const number = game.foodsSpawned++;
  const scripted = game.rules.foodScript[number];
  const cell = scripted && game.grid.indexOf(scripted);
  if (cell !== undefined && game.contents[cell] === FREE) return cell;
  return game.randomFreeCell(number, Infinity) as number;
}
