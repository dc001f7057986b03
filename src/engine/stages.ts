// The rules of a move. All snakes pass each stage together, so the order of players never matters.
import { EDGE, FOOD, FREE, isBlocked, SNAKE, WALL } from './board.js';
import { layPieces } from './bodies.js';
import { directions } from './geometry.js';
import { callHook, type Hook, refuseAnswer } from './hooks.js';
import { ModeError } from './mode.js';
import { SnakeState } from './snake.js';
import { tickMsAt } from './speed.js';
import { type GameState, NO_ACTIONS } from './state.js';
import { APPLE, type Crash, type Item } from './types.js';
import { forModes } from './view.js';
import { WORK } from './work.js';

/** How many cells are tried for a food that suits the modes. */
const FOOD_TRIES = 200;

/** Makes one move. Unless it `spawns`, nothing new appears on the board after it. */
export function step(game: GameState, spawns = true): void {
  if (!makeQuietMove(game)) runStages(game, spawns);
}

function countMove(game: GameState): void {
  game.moves++;
  game.elapsedMs += game.tickMs;
  if (game.events.length > 0) game.events = [];
}

function runStages(game: GameState, spawns: boolean): void {
  if (game.failure !== undefined) throw game.failure;
  countMove(game);
  const snakes = game.snakesInTurn;
  game.meter?.add(snakes.length * (1 + game.modes.length) * WORK.turn);
  game.mayChange = true;
  try {
    if (game.modes.length > 0) prepare(game, snakes);
    aim(game, snakes);
    collide(game, snakes);
    move(game, snakes);
    feed(game, snakes);
    expire(game, snakes);
    finish(game);
    if (spawns) spawn(game, snakes);
    setSpeed(game);
  } catch (error) {
    // Half a move has been made, so the game cannot go on.
    if (error instanceof ModeError) game.failure = error;
    throw error;
  } finally {
    game.mayChange = false;
  }
}

/** Readies a game whose snakes have been placed. A board may be full from the start. */
export function begin(game: GameState): void {
  const { pieces = [], foodScript } = game.rules;
  game.meter?.add(pieces.length * WORK.piece + foodScript.length * WORK.scriptedFood);
  game.mayChange = true;
  layPieces(game);
  runHooks(game, game.hooks.start);
  finish(game);
  spawn(game, game.snakes);
  setSpeed(game);
  game.mayChange = false;
}

/**
 * A shortcut for most moves of a plain game, which it makes much faster: with one snake, no
 * modes and a free cell ahead, only `move` would do anything.
 */
function makeQuietMove(game: GameState): boolean {
  const { snakes, modes, grid, contents } = game;
  if (snakes.length > 1 || modes.length > 0) return false;
  const snake = snakes[0];
  const target = grid.neighbour(snake.headCell, snake.nextDirection);
  if (contents[target] !== FREE) return false;
  countMove(game);
  // Not `tailCell`: V8 inlines getters last, and has no room left for that one.
  contents[snake.cellAt(snake.length - 1)] = FREE;
  snake.advance(target);
  contents[target] = snake.mark;
  return true;
}

// Most moves spend their time in the loops below, which V8 runs fastest with an index.

function runHooks(
  game: GameState,
  hooks: readonly Hook<'start' | 'beforeMove' | 'finish' | 'afterMove'>[],
): void {
  for (let index = 0; index < hooks.length; index++) callHook(game.modes, hooks[index]);
}

function runForMovers(
  game: GameState,
  hooks: readonly Hook<'afterStep' | 'afterFeed'>[],
  snakes: readonly SnakeState[],
): void {
  for (let index = 0; index < hooks.length; index++) {
    for (let turn = 0; turn < snakes.length; turn++) {
      if (snakes[turn].hasMoved) callHook(game.modes, hooks[index], forModes(snakes[turn]));
    }
  }
}

/** What only modes bring into a move, before all snakes step. */
function prepare(game: GameState, snakes: readonly SnakeState[]): void {
  game.isBeforeSteps = true;
  if (game.actions.length > 0) act(game, snakes);
  runHooks(game, game.hooks.beforeMove);
  game.isBeforeSteps = false;
  dash(game, snakes);
}

/** The modes hear of new players, and then of those who press boost. */
function act(game: GameState, snakes: readonly SnakeState[]): void {
  const { actions, hooks, modes } = game;
  game.actions = NO_ACTIONS;
  for (const name of ['join', 'boost'] as const) {
    for (const snake of snakes) {
      if (!actions.some(({ action, player }) => action === name && player === snake.player))
        continue;
      for (const hook of hooks[name]) callHook(modes, hook, forModes(snake));
    }
  }
}

const isDashing = (snake: SnakeState): boolean =>
  snake.dashMoves > 0 && snake.alive && snake.restMoves === 0;

/**
 * A dashing snake takes a step before all move. It does so only if that cell and the next are clear,
 * so a dash never brings a crash that `isSafe` does not foresee.
 */
function dash(game: GameState, snakes: readonly SnakeState[]): void {
  if (!snakes.some(isDashing)) return;
  const dashers = snakes.filter(isDashing);
  for (const snake of snakes) snake.standStill();
  aim(game, dashers);
  const held = dashers.filter((snake) => {
    game.asked = snake;
    judgeCrash(game, snake, false);
    const { target, nextDirection, crash } = snake;
    if (crash !== undefined || isBlocked(snake.ahead)) return true;
    const isContested = dashers.some((other) => other !== snake && other.target === target);
    return isContested || isBlocked(game.obstacleAt(game.grid.neighbour(target, nextDirection)));
  });
  game.asked = undefined;
  for (const snake of held) {
    snake.crash = snake.crashedInto = snake.stoppedBy = undefined;
    snake.standStill();
  }
  move(game, dashers);
  feed(game, dashers);
  if (game.hooks.afterMeal.length > 0) tellOfMeals(game, snakes);
}

/** Each head finds the cell that it is about to enter. A mode may steer it. */
function aim(game: GameState, snakes: readonly SnakeState[]): void {
  for (let turn = 0; turn < snakes.length; turn++) {
    const snake = snakes[turn];
    if (!snake.alive) continue;
    snake.moveNumber = game.moves;
    snake.rolls = 0;
    game.asked = snake;
    steer(game, snake);
    findTarget(game, snake);
  }
}

/** Every crash is judged before any snake moves. */
function collide(game: GameState, snakes: readonly SnakeState[]): void {
  for (let turn = 0; turn < snakes.length; turn++) {
    game.asked = snakes[turn];
    if (snakes[turn].alive) judgeCrash(game, snakes[turn], snakes.length > 1);
    if (snakes[turn].protectedMoves > 0) yieldFood(game, snakes[turn]);
  }
  game.asked = undefined;
  if (snakes[0].crash !== undefined && snakes.length === 1) rescue(game, snakes[0]);
}

/** Each head goes on by one cell. Its tail follows, unless the snake grows. */
function move(game: GameState, snakes: readonly SnakeState[]): void {
  for (let turn = 0; turn < snakes.length; turn++) {
    const snake = snakes[turn];
    if (!snake.alive) continue;
    if (snake.crash !== undefined) eliminate(game, snake, snake.crash);
    else if (!snake.waits) advance(game, snake);
    else if (snake.restMoves > 0) snake.restMoves--;
  }
  runForMovers(game, game.hooks.afterStep, snakes);
}

/** A snake that has moved onto food scores. */
function feed(game: GameState, snakes: readonly SnakeState[]): void {
  for (let turn = 0; turn < snakes.length; turn++) {
    const snake = snakes[turn];
    if (snake.hasEaten) eat(game, snake);
    else if (snake.pushedBy && snake.hasMoved && game.foods.at(snake.headCell))
      throw new ModeError(snake.pushedBy, 'afterStep', 'a pushed food was left under the head');
  }
  runForMovers(game, game.hooks.afterFeed, snakes);
}

/** Whatever has had its time is gone. The modes hear of the crashes. */
function expire(game: GameState, snakes: readonly SnakeState[]): void {
  if (game.modes.length === 0) return;
  const { foods, placed, moves, hooks } = game;
  if (foods.hasDue(moves)) for (const cell of foods.takeDue(moves)) game.removeFood(cell);
  if (placed.hasDue(moves)) for (const cell of placed.takeDue(moves)) game.removeItem(cell);
  for (let turn = 0; turn < snakes.length; turn++) {
    const snake = snakes[turn];
    if (snake.dashMoves > 0) snake.dashMoves--;
    if (snake.protectedMoves > 0) snake.protectedMoves--;
    if (snake.alive || snake.moveNumber !== moves) continue;
    for (const hook of hooks.afterCrash) callHook(game.modes, hook, forModes(snake));
  }
}

/** The game ends when no snake is left, only one of several, or no free cell. */
function finish(game: GameState): void {
  if (game.isDecidedByCrashes) game.end('crash');
  else if (game.roomForFood <= 0) game.end('fullBoard');
  runHooks(game, game.hooks.finish);
}

/** New food appears while the game goes on and there is room. Then the modes add their own things. */
function spawn(game: GameState, snakes: readonly SnakeState[]): void {
  const { foods, hooks } = game;
  for (let missing = game.foodCount - foods.size; missing > 0; missing--) {
    if (game.status === 'playing' && foods.size < game.roomForFood) addNextFood(game);
    else break;
  }
  if (hooks.afterMeal.length > 0 && game.events.length > 0) tellOfMeals(game, snakes);
  runHooks(game, hooks.afterMove);
}

/** The speed follows the highest score. */
function setSpeed(game: GameState): void {
  const { snakes } = game;
  let topScore = 0;
  for (let player = 0; player < snakes.length; player++)
    topScore = Math.max(topScore, snakes[player].score);
  if (topScore !== game.speedScore) game.plainTickMs = tickMsAt(game.rules, topScore);
  game.speedScore = topScore;
  game.tickMs = game.plainTickMs * game.timeFactor;
  game.timeFactor = 1;
}

/**
 * What a turn would crash into, if the rivals stood still. It changes nothing. The turn is for the
 * coming steps, unless a mode asks while it steers: then it is for this one, and nothing steers it.
 */
export function crashAfter(game: GameState, player: number, turn: number): Crash | undefined {
  const { asked } = game;
  const coming = game.isBeforeSteps ? game.moves : game.moves + 1;
  const trial = game.snakes[player].copyForTrial(asked?.moveNumber ?? coming);
  game.asked = trial;
  try {
    trial.nextDirection = turn;
    if (!asked) steer(game, trial);
    findTarget(game, trial);
    judgeCrash(game, trial, false);
    return trial.crash;
  } finally {
    game.asked = asked;
  }
}

/** Whether a mode forbids this step from this cell to a snake that is only a head. */
export function isForbidden(game: GameState, cell: number, direction: number): boolean {
  const trial = SnakeState.create(game.grid, 0, [{ cell, direction }]);
  trial.moveNumber = game.moves + 1;
  game.asked = trial;
  findTarget(game, trial);
  if (!isBlocked(trial.ahead)) askJudges(game, trial);
  game.asked = undefined;
  return trial.crash !== undefined;
}

function steer(game: GameState, snake: SnakeState): void {
  const hooks = game.hooks.steer;
  snake.isSteered = false;
  for (let index = 0; index < hooks.length && snake.restMoves === 0; index++) {
    const answer = callHook(game.modes, hooks[index], forModes(snake));
    if (answer === undefined) continue;
    const direction = directions.indexOf(answer);
    if (direction < 0) refuseAnswer(hooks[index], 'a direction or undefined', answer);
    // Straight back has no hold on a snake, as it has none for its player.
    if (!snake.mayTurn(direction)) continue;
    snake.isSteered = true;
    snake.nextDirection = direction;
    return;
  }
}

function findTarget(game: GameState, snake: SnakeState): void {
  snake.waits = snake.restMoves > 0;
  snake.target = snake.waits
    ? snake.headCell
    : game.grid.neighbour(snake.headCell, snake.nextDirection);
  snake.ahead = snake.waits ? FREE : game.obstacleAt(snake.target);
  snake.passesBodies = snake.protectedMoves > 0;
  snake.pushedBy = undefined;
  const hooks = game.hooks.aim;
  for (let index = 0; index < hooks.length && !snake.waits && snake.ahead !== EDGE; index++)
    applyAim(game, snake, hooks[index]);
  const growth = snake.ahead === FOOD ? growthOf(game.foods.at(snake.target) as Item) : 0;
  snake.grows = snake.growthOwed > 0 || growth > 0;
}

function applyAim(game: GameState, snake: SnakeState, hook: Hook<'aim'>): void {
  const { grid } = game;
  const answer = callHook(game.modes, hook, forModes(snake), grid.cellAt(snake.target));
  if (!answer) return;
  if (answer.to) {
    const isWhole = Number.isInteger(answer.to.x) && Number.isInteger(answer.to.y);
    snake.target = isWhole ? grid.indexOf(answer.to) : refuseAnswer(hook, 'a cell as to', answer);
    snake.ahead = game.obstacleAt(snake.target);
    // A portal's own cell, and a room that is sealed off, are no place for a head.
    if (isBlocked(snake.ahead) && snake.ahead < WALL) snake.ahead = WALL;
  }
  if (answer.pushesFood && snake.ahead === FOOD) {
    snake.ahead = FREE;
    snake.pushedBy = hook.mode;
  }
  if (answer.passesBodies) snake.passesBodies = true;
}

const growthOf = (food: Item): number => food.growth ?? 1;

function judgeCrash(game: GameState, snake: SnakeState, rivalsMove: boolean): void {
  if (!snake.waits && (isBlocked(snake.ahead) || rivalsMove)) {
    const body = bodyAhead(game, snake, rivalsMove);
    const rival = body ?? (rivalsMove ? strongerHeadAhead(game, snake) : undefined);
    if (snake.ahead === EDGE) {
      snake.crash = 'edge';
    } else if (snake.ahead === WALL) {
      hitWall(game, snake);
    } else if (body === snake) {
      snake.crash = 'self';
    } else if (rival) {
      const swapsCells = snake.target === rival.headCell && rival.target === snake.headCell;
      snake.crash = body && !swapsCells ? 'rival' : 'head-on';
      snake.crashedInto = rival.player;
    }
  }
  const isJudged = snake.crash === undefined && snake.protectedMoves === 0;
  if (isJudged && game.hooks.judge.length > 0) askJudges(game, snake);
}

/** A protected snake leaves a food to any other head that comes onto it. */
function yieldFood({ snakes }: GameState, snake: SnakeState): void {
  const isRival = (other: SnakeState): boolean =>
    other !== snake && other.alive && other.target === snake.target;
  if (snake.ahead !== FOOD || !snakes.some(isRival)) return;
  snake.ahead = FREE;
  snake.grows = snake.growthOwed > 0;
}

/** A solid item or food is a wall that its mode may have a name for. */
function hitWall(game: GameState, snake: SnakeState): void {
  const { causes, reportedAs } = game.modeSet;
  const kind = game.placed.at(snake.target)?.kind;
  snake.crash = 'wall';
  if (kind !== undefined && causes.includes(kind)) {
    snake.crash = reportedAs.get(kind) ?? 'wall';
    snake.stoppedBy = kind;
  } else if (game.contents[snake.target] === FOOD) {
    askJudges(game, snake);
  }
}

/** The first mode to name a cause has the last word. */
function askJudges(game: GameState, snake: SnakeState): void {
  const hooks = game.hooks.judge;
  for (let index = 0; index < hooks.length; index++) {
    const cause = callHook(
      game.modes,
      hooks[index],
      forModes(snake),
      game.grid.cellAt(snake.target),
    );
    if (cause === undefined) continue;
    const { causes, reportedAs } = game.modeSet;
    if (!causes.includes(cause))
      refuseAnswer(hooks[index], 'one of its causes or undefined', cause);
    snake.crash = reportedAs.get(cause) ?? cause;
    if (snake.crash !== cause) snake.stoppedBy = cause;
    return;
  }
}

function rescue(game: GameState, snake: SnakeState): void {
  if (!game.hooks.rescue.some((hook) => callHook(game.modes, hook, forModes(snake)))) return;
  snake.waits = true;
  snake.crash = undefined;
  snake.stoppedBy = undefined;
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
  if (snake.protectedMoves > 0) return undefined;
  return snakes.find(
    (other) =>
      other.target === snake.target &&
      other !== snake &&
      other.alive &&
      other.protectedMoves === 0 &&
      other.length >= snake.length,
  );
}

function eliminate(game: GameState, snake: SnakeState, cause: Crash): void {
  game.lift(snake);
  game.emit({ type: 'crash', player: snake.player, cause, by: snake.crashedInto });
}

function advance(game: GameState, snake: SnakeState): void {
  const { tailCell } = snake;
  snake.fromCell = snake.headCell;
  snake.fromDirection = snake.lastDirection;
  snake.freedCell = !snake.grows && game.vacate(snake, snake.length - 1) ? tailCell : -1;
  if (snake.grows) {
    snake.grow();
    snake.growthOwed--;
  }
  snake.advance(snake.target);
  // A cell has one owner, so where a snake crosses another it leaves a gap in itself.
  const isGap = snake.protectedMoves > 0 || (snake.passesBodies && snake.ahead >= SNAKE);
  if (isGap) snake.setGap(0, true);
  else game.contents[snake.target] = snake.mark;
  if (isGap && snake.ahead === FOOD) game.contents[snake.target] = FREE;
}

function eat(game: GameState, snake: SnakeState): void {
  const food = game.takeFood(snake.headCell);
  const { x, y, kind } = food;
  const growth = growthOf(food);
  let points = food.points ?? game.rules.points;
  for (const hook of game.hooks.points) {
    points = callHook(game.modes, hook, forModes(snake), points);
    if (!Number.isSafeInteger(points) || points < 0)
      refuseAnswer(hook, 'a whole number of 0 or more', points);
  }
  snake.score += points;
  snake.meals++;
  // The move onto it has already made the first cell of its growth.
  if (growth > 0) snake.growthOwed += growth;
  else game.shorten(snake, -growth);
  game.emit({ type: 'eat', player: snake.player, cell: { x, y }, kind, points, growth });
}

function tellOfMeals(game: GameState, snakes: readonly SnakeState[]): void {
  let count = 0;
  for (const { meals, hasEaten } of snakes) count += hasEaten ? meals - 1 : meals;
  for (const snake of snakes) {
    if (!snake.hasEaten) continue;
    count++;
    for (const hook of game.hooks.afterMeal) callHook(game.modes, hook, forModes(snake), count);
  }
}

function addNextFood(game: GameState): void {
  const number = game.foodsSpawned++;
  const cell = cellForFood(game, number);
  const event = game.addFood(cell, APPLE);
  for (const hook of game.hooks.afterFood) {
    callHook(game.modes, hook, event.cell, number);
    // A mode may have made another kind of it.
    event.kind = game.foods.at(cell)?.kind ?? event.kind;
  }
}

/** The n-th food has its own list of cells to try, so it lands alike whatever happened before it. */
function cellForFood(game: GameState, number: number): number {
  const { grid } = game;
  const scripted = game.rules.foodScript[number];
  const wanted = scripted && grid.indexOf(scripted);
  if (wanted !== undefined && game.isVacant(wanted)) return wanted;
  for (let attempt = 0; attempt < FOOD_TRIES; attempt++) {
    const cell = game.random(number, attempt, grid.outside);
    if (game.isVacant(cell) && allowsFood(game, cell)) return cell;
  }
  for (let attempt = 0; ; attempt++) {
    const cell = game.random(number, attempt, grid.outside);
    if (game.contents[cell] === FREE) return cell;
  }
}

function allowsFood({ hooks, modes, grid }: GameState, cell: number): boolean {
  for (const hook of hooks.allowsFood) {
    if (callHook(modes, hook, grid.cellAt(cell)) === false) return false;
  }
  return true;
}
