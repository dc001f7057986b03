import { expect, test } from 'vitest';
import { createGame } from '../../engine/index.js';
import { rivals } from '../index.js';

/** The expert has one seat, and `hard` the others. */
function play(options, seat, maxMoves) {
  const game = createGame({ width: 12, height: 12, players: 2, ...options });
  const pilots = game.snakes.map((_, player) =>
    (player === seat ? rivals.expert : rivals.hard)(game, player),
  );
  while (game.status === 'playing' && game.moves < maxMoves) {
    const answers = pilots.map((pilot, player) => game.snakes[player].alive && pilot.next());
    for (const [player, direction] of answers.entries())
      if (direction) game.turn(direction, player);
    game.step();
  }
  return game;
}

const firstTurn = (options) => rivals.expert(createGame({ seed: 1, ...options }), 0).next();

test('the same seed gives the same game', () => {
  const options = { players: 4, poison: true, seed: 3 };
  expect(play(options, 0, 25).snapshot()).toEqual(play(options, 0, 25).snapshot());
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

test.each(['crates', 'warp', 'flip', 'hunger', 'mines'])('it eats in %s', (mode) => {
  expect(play({ [mode]: true, seed: 2 }, 0, 120).snakes[0].meals).toBeGreaterThanOrEqual(2);
});

test('it wins a small match against hard', () => {
  const seats = [0, 1, 0, 1];
  const wins = seats.filter(
    (seat, seed) => play({ width: 10, height: 10, seed }, seat, 1500).winner === seat,
  );
  expect(wins.length).toBeGreaterThanOrEqual(3);
}, 20_000);
