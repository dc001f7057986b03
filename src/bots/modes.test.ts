import { expect, test } from 'vitest';
import coupons from '../../examples/modes/coupons.js';
import geysers from '../../examples/modes/geysers.js';
import lives from '../../examples/modes/lives.js';
import { createGame, modeNames } from '../engine/index.js';
import { createAutopilot, rivals } from './index.js';
import { Terrain } from './terrain.js';

const ownModes = { coupons, geysers, lives };
const allModes = [
  ...modeNames.map((name) => [name, { [name]: true }]),
  ...Object.entries(ownModes).map(([name, mode]) => [name, { modes: [mode] }]),
];

function play(options, bot, isDone, maxMoves = 400) {
  const game = createGame({ width: 14, height: 12, seed: 21, ...options });
  const pilots = game.snakes.map((_, player) => bot(game, player));
  while (game.status === 'playing' && game.moves < maxMoves && !isDone(game)) {
    for (const [player, direction] of pilots.map((pilot) => pilot.next()).entries())
      game.turn(direction, player);
    game.step();
  }
  return game;
}

test.each(allModes)('in %s the hard bot eats ten foods within 400 moves', (_, mode) => {
  const { snakes } = play(mode, rivals.hard, ({ snakes }) => snakes[0].meals >= 10);
  expect(snakes[0]).toMatchObject({ alive: true, meals: 10 });
});

test.each(modeNames.filter((name) => !['mirror', 'peaceful'].includes(name)))(
  'in %s two normal bots share six foods within 400 moves',
  (name) => {
    const eaten = ({ snakes }) => snakes[0].meals + snakes[1].meals;
    let meals = 0;
    // One in ten rounds ends sooner, as when a careless bot meets the other head-on. Another then follows.
    for (let seed = 21, moves = 0; meals < 6 && moves < 400; seed++) {
      const options = { [name]: true, players: 2, seed };
      const game = play(options, rivals.normal, (game) => meals + eaten(game) >= 6, 400 - moves);
      meals += eaten(game);
      moves += game.moves;
    }
    expect(meals).toBeGreaterThanOrEqual(6);
  },
);

test('a bot fetches a level’s key to get at its food, and pushes its crate home', () => {
  const map = ['..>...#...', '......L..*', 'K.....#...', '......####', '..C....T..', '..........'];
  const options = { map, width: undefined, height: undefined, foodCount: 2 };
  const game = play(options, rivals.hard, ({ items }) => items.length === 0);
  expect([game.status, game.items]).toEqual(['playing', []]);
});

test.each([
  ['Locks on 10×10', { width: 10, height: 10, locks: true, seed: 0 }],
  ['Locks and Arrows on 8×8', { width: 8, height: 8, locks: true, arrows: true, seed: 161_724 }],
])(
  'with %s the autopilot fills half of the board, and the game ends',
  (_, options) => {
    const game = play(options, createAutopilot, () => false, 10_000);
    expect(game.status).not.toBe('playing');
    expect(game.snakes[0].length).toBeGreaterThan(game.openCells / 2);
  },
  20_000,
);

test.each(['normal', 'hard'])('%s ends a game in which the food is out of reach', (level) => {
  const map = ['..>..L.', '.....L*', '.....LL', '.......'];
  const game = play({ map, width: undefined, height: undefined }, rivals[level], () => false, 2000);
  expect([game.status, game.snakes[0].meals]).toEqual(['lost', 0]);
});

test.each(allModes)('in %s the terrain follows the walls from move to move', (_, mode) => {
  let terrain = null;
  const compareWalls = (game) => {
    terrain ??= new Terrain(game);
    terrain.readWalls();
    const fresh = new Terrain(game);
    fresh.readWalls();
    expect(terrain.walls.join('')).toBe(fresh.walls.join(''));
  };
  // Slow moves bring a shrinking board's walls sooner.
  const game = play({ ...mode, speed: 5000 }, rivals.baseline, compareWalls, 150);
  expect(game.moves).toBeGreaterThan(20);
});
