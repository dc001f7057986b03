import { expect, test } from 'vitest';
import { createGame, modeNames } from '../engine/index.js';
import { rivals } from './index.js';

function play(options, bot, isDone) {
  const game = createGame({ width: 14, height: 12, seed: 21, ...options });
  const pilots = game.snakes.map((_, player) => bot(game, player));
  while (game.status === 'playing' && game.moves < 400 && !isDone(game)) {
    for (const [player, direction] of pilots.map((pilot) => pilot.next()).entries())
      game.turn(direction, player);
    game.step();
  }
  return game;
}

test.each(modeNames)('in %s the hard bot eats ten foods within 400 moves', (name) => {
  const { snakes } = play({ [name]: true }, rivals.hard, ({ snakes }) => snakes[0].meals >= 10);
  expect(snakes[0]).toMatchObject({ alive: true, meals: 10 });
});

test.each(modeNames.filter((name) => !['mirror', 'peaceful'].includes(name)))(
  'in %s two normal bots share six foods',
  (name) => {
    const eaten = ({ snakes }) => snakes[0].meals + snakes[1].meals;
    expect(
      eaten(play({ [name]: true, players: 2 }, rivals.normal, (game) => eaten(game) >= 6)),
    ).toBeGreaterThanOrEqual(6);
  },
);

test('a bot fetches a level’s key to get at its food, and pushes its crate home', () => {
  const map = ['..>...#...', '......L..*', 'K.....#...', '......####', '..C....T..', '..........'];
  const options = { map, width: undefined, height: undefined, foodCount: 2 };
  const game = play(options, rivals.hard, ({ items }) => items.length === 0);
  expect([game.status, game.items]).toEqual(['playing', []]);
});
