import { expect, test } from 'vitest';
import { createGame } from '../engine/index.js';
import { warningsOf } from './advice.js';
import { createAutopilot, rivals } from './index.js';

/** A cell this near to a head stays open, so a head may enter it this many moves late. */
const GRACE_MOVES = 2;
const movesLeftOf = ({ inMoves }) => inMoves - GRACE_MOVES;

/** Slow moves bring the first warning on move 11, while the snakes are still short. */
const earlyShrinking = { shrinking: true, speed: 5000 };

function play(options, bot, isDone = () => false) {
  const game = createGame(options);
  const pilots = game.snakes.map((_, player) => bot(game, player));
  while (game.status === 'playing' && !isDone(game)) {
    const answers = pilots.map((pilot, player) => game.snakes[player].alive && pilot.next());
    for (const [player, direction] of answers.entries()) {
      if (direction) game.turn(direction, player);
    }
    game.step();
  }
  return game;
}

test('the bots count down to a closing as the engine does', () => {
  const countdown = [];
  const game = play({ ...earlyShrinking, seed: 1 }, createAutopilot, (game) => {
    const hasClosed = game.openCells < 400;
    if (!hasClosed) countdown.push(...warningsOf(game).slice(0, 1).map(movesLeftOf));
    return hasClosed;
  });
  expect(game.status).toBe('playing');
  expect(countdown).toEqual(countdown.map((_, index) => countdown.length - index));
});

test('the bots know how far ahead of a head the cells stay open', () => {
  const starts = [{ x: 3, y: 0, heading: 'right' }];
  const straightOn = () => ({ next: () => 'right' });
  const options = { ...earlyShrinking, width: 60, starts, seed: 1 };
  const game = play(options, straightOn, ({ openCells }) => openCells < 60 * 20);
  const { x } = game.snakes[0].head;
  expect(game.at({ x: x + GRACE_MOVES, y: 0 })).not.toBe('wall');
  expect(game.at({ x: x + GRACE_MOVES + 1, y: 0 })).toBe('wall');
});

/** Two snakes go straight along the top and bottom rows, up to so many moves before they close. */
function takeOverOnMarkedRow(bot, movesLeft, foodAhead) {
  const headX = 3 + 43 - movesLeft;
  const food = { x: headX + foodAhead, y: 0 };
  const game = createGame({
    ...earlyShrinking,
    players: 2,
    width: 80,
    starts: [0, 19].map((y) => ({ x: 3, y, heading: 'right' })),
    foodScript: [food],
    seed: 1,
  });
  while (game.snakes[0].head.x < headX) game.step();
  expect(movesLeftOf(warningsOf(game)[0])).toBe(movesLeft);
  const pilots = game.snakes.map((_, player) => bot(game, player));
  const rows = [];
  for (let move = 0; move < movesLeft + GRACE_MOVES + 1; move++) {
    for (const [player, pilot] of pilots.entries()) game.turn(pilot.next(), player);
    game.step();
    rows.push(game.snakes[0].head.y);
  }
  return { snake: game.snakes[0], rows };
}

test.each(['normal', 'hard'])('%s takes a marked food only if there is time', (name) => {
  const inTime = takeOverOnMarkedRow(rivals[name], 8, 5);
  expect([inTime.snake.alive, inTime.snake.meals]).toEqual([true, 1]);

  const tooLate = takeOverOnMarkedRow(rivals[name], 8, 20);
  expect(tooLate.snake.alive).toBe(true);
  expect(tooLate.rows.slice(2)).not.toContain(0);
});

test('the autopilot lasts until a shrinking board has closed', () => {
  const seeds = [1, 2, 3, 4, 5, 6];
  const results = seeds.map((seed) => play({ shrinking: true, seed }, createAutopilot).status);
  expect(results).toEqual(seeds.map(() => 'won'));
});

test.each([
  ['normal', 2],
  ['hard', 2],
  ['hard', 1],
])('%s reads the items for each move, not each cell, among %i snakes', (name, players) => {
  let reads = 0;
  const countingBot = (game, player) => {
    const get = (target, key) => {
      if (key === 'items' && player === 0) reads++;
      return target[key];
    };
    return rivals[name](new Proxy(game, { get }), player);
  };
  const game = play(
    { ...earlyShrinking, players, seed: 1 },
    countingBot,
    ({ moves }) => moves > 50,
  );
  expect(reads).toBeLessThanOrEqual(2 * game.moves);
});
