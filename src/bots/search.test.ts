import { expect, test } from 'vitest';
import { createGame, directions, offsets, opposite } from '../engine/index.js';
import { createBot, rivals } from './index.js';

function playOn(game, pilots, maxMoves, isDone = () => false) {
  while (game.status === 'playing' && game.moves < maxMoves && !isDone(game)) {
    const answers = pilots.map((pilot, player) => game.snakes[player].alive && pilot.next());
    for (const [player, direction] of answers.entries())
      if (direction) game.turn(direction, player);
    game.step();
  }
}

/** The expert has one seat, and `other` the rest. */
function play(options, seat, maxMoves, isDone = () => false, other = rivals.hard) {
  const game = createGame({ width: 12, height: 12, players: 2, ...options });
  const pilots = game.snakes.map((_, player) =>
    (player === seat ? rivals.expert : other)(game, player),
  );
  playOn(game, pilots, maxMoves, isDone);
  return game;
}

const firstTurn = (options) => rivals.expert(createGame({ seed: 1, ...options }), 0).next();

test('the same seed gives the same game', () => {
  const options = { players: 4, poison: true, seed: 3 };
  expect(play(options, 0, 10).snapshot()).toEqual(play(options, 0, 10).snapshot());
});

test('between two rivals, it takes the one turn that neither can meet head-on', () => {
  const starts = [
    { x: 10, y: 10, heading: 'right' },
    { x: 12, y: 10, heading: 'left' },
    { x: 10, y: 8, heading: 'down' },
  ];
  expect(firstTurn({ starts, foodScript: [{ x: 11, y: 9 }] })).toBe('down');
});

test('with locks, it turns towards the key and away from the food', () => {
  const starts = [
    { x: 10, y: 10, heading: 'right' },
    { x: 3, y: 19, heading: 'right' },
  ];
  const options = { starts, locks: true, foodScript: [{ x: 10, y: 16 }] };
  const keyOf = (seed) => createGame({ ...options, seed }).food[0].key;
  let seed = 1;
  while (keyOf(seed).x > 10 || keyOf(seed).y > 6) seed++;
  expect(firstTurn({ ...options, seed })).toBe('up');
});

test.each(['crates', 'warp', 'flip', 'hunger', 'mines'])(
  'beside a bot that does not fight, it eats in %s',
  (mode) => {
    const hasEatenTwice = (game) => game.snakes[0].meals >= 2;
    const game = play({ [mode]: true, seed: 3 }, 0, 200, hasEatenTwice, rivals.normal);
    expect(hasEatenTwice(game)).toBe(true);
  },
);

/** `trail` leads from the head to the tail, with the first letter of each direction. */
function startOf(x, y, trail) {
  const steps = [...trail].map((letter) => directions.find((name) => name[0] === letter));
  let cell = { x, y };
  const body = steps.map((step) => {
    cell = { x: cell.x + offsets[step].x, y: cell.y + offsets[step].y };
    return cell;
  });
  return { x, y, heading: opposite(steps[0]), body };
}

test.each([
  {
    danger: 'its own body',
    food: { x: 0, y: 1 },
    starts: [
      startOf(7, 0, 'dddddrdddddrrrrrrrrruuuuuuuuuldd'),
      startOf(6, 11, 'drrrdrdrddrrrdrruuuuull'),
    ],
  },
  {
    danger: 'a rival',
    food: { x: 19, y: 1 },
    starts: [
      startOf(16, 0, 'ldlllllllullldddddrddldddrrdrrrulurr'),
      startOf(12, 10, 'dldllllllddddddrrrrrrrrrrrrruullurruuuuuullllldd'),
    ],
  },
])('with food in a corner, it is not shut in by $danger', ({ food, starts }) => {
  const options = { width: 20, height: 20, starts, foodScript: [food], seed: 1 };
  expect(play(options, 0, 60).snakes[0].alive).toBe(true);
});

test('a bot with more work wins most games against one with less', () => {
  const strong = createBot({ work: 10_000 });
  const weak = createBot({ work: 300 });
  let wins = 0;
  for (let seed = 0; seed < 20; seed++) {
    const game = createGame({ width: 10, height: 10, players: 2, seed });
    const seat = seed % 2;
    const pilots = [0, 1].map((player) => (player === seat ? strong : weak)(game, player));
    playOn(game, pilots, 2000);
    if (game.winner === seat) wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(15);
});

test.each(['hard', 'expert'])('in a mode, %s leaves its food to shut a rival in', (level) => {
  const starts = [
    { x: 11, y: 1, heading: 'right', body: [10, 9, 8, 7, 6, 5].map((x) => ({ x, y: 1 })) },
    { x: 9, y: 0, heading: 'right' },
  ];
  const game = createGame({ starts, poison: true, foodScript: [{ x: 11, y: 4 }], seed: 1 });
  const pilots = [rivals[level](game, 0), rivals.normal(game, 1)];
  playOn(game, pilots, 12);
  expect([game.winner, game.snakes[0].meals]).toEqual([0, 0]);
});

test.each([1, 30, 1000])('with a work of only %i, a bot still eats', (work) => {
  const game = createGame({ mines: true, seed: 1 });
  playOn(game, [createBot({ work })(game, 0)], 150, ({ snakes }) => snakes[0].meals === 3);
  expect(game.snakes[0].meals).toBe(3);
});

test('createBot names a bad option', () => {
  expect(() => createBot({ work: 0 })).toThrow('work must be a whole number from 1');
  expect(() => createBot({ work: 5, depth: 2 })).toThrow('depth');
});
