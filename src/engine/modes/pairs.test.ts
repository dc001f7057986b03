import { expect, test } from 'vitest';
import { createGame, directions, findClash, modeNames, restoreGame } from '../index.js';
import { randomInt } from '../random.js';

const foodKinds = [
  { name: 'apple', weight: 2 },
  { name: 'big', growth: 3, points: 2 },
  { name: 'gold', growth: -2, points: 5, lifetime: 7 },
];
const pieces = [
  'K.......L',
  '..M.....L',
  '.........',
  '....→..↓.',
  '.........',
  '..C..T.←.',
  '.........',
  '.........',
];
const variations = {
  ...Object.fromEntries(modeNames.map((name) => [name, { [name]: true }])),
  foodKinds: { foodKinds },
  pieces: { map: pieces, width: undefined, height: undefined },
  escapeAfter: { escapeAfter: 4, pieces: [{ x: 6, y: 0, kind: 'exit' }] },
  // Slow, so that the walls close in within these few moves.
  shrinking: { shrinking: true, speed: 4000 },
};
const names = Object.keys(variations);
const pairs = names.flatMap((one, index) => names.slice(index).map((other) => [one, other]));

const boards = [
  { width: 9, height: 8, foodCount: 2 },
  { width: 7, height: 7, foodCount: 5, edges: 'wrap', tail: 'solid' },
  {
    map: [
      '..........',
      '.1........',
      '....##....',
      '..........',
      '..........',
      '........1.',
      '..........',
    ],
    foodCount: 3,
  },
  { width: 10, height: 9, foodCount: 4, players: 2 },
  { width: 9, height: 9, foodCount: 8, players: 4, edges: 'wrap', startLength: 2 },
];
const MOVES = 120;
const ROUNDS = Number(process.env.PAIR_ROUNDS ?? 1);

const keyOf = ({ x, y }) => `${x},${y}`;
const segmentsOf = (snake) =>
  Array.from({ length: snake.length }, (_, index) => snake.segment(index));

/** Mostly a safe step towards food, so that games last and meals are many. */
function turnFor(game, player, dice) {
  const safe = directions.filter((direction) => game.isSafe(direction, player));
  if (safe.length === 0 || dice % 97 === 0) return directions[dice % 4];
  const targets = [
    ...game.food.filter(({ isSolid }) => !isSolid),
    ...game.items.filter(({ kind }) => kind === 'key'),
  ];
  const away = (direction) => {
    const { x, y } = game.next(game.snakes[player].head, direction) ?? game.snakes[player].head;
    return Math.min(...targets.map((target) => Math.abs(target.x - x) + Math.abs(target.y - y)));
  };
  return dice % 4 === 0
    ? safe[(dice >> 2) % safe.length]
    : safe.sort((a, b) => away(a) - away(b))[0];
}

function findOverlap(game) {
  const bodies = game.snakes
    .flatMap((snake) => (snake.alive ? segmentsOf(snake) : []))
    .filter(({ isGap }) => !isGap);
  const placed = game.items.filter(({ kind }) => kind !== 'warning' && kind !== 'twin');
  const holders = [...bodies, ...game.food, ...placed.filter(({ isSolid }) => isSolid)].map(keyOf);
  if (new Set(holders).size < holders.length) return 'two things hold one cell';
  const lying = [...game.food, ...placed].map(keyOf);
  if (new Set(lying).size < lying.length) return 'two things lie on one cell';
  if (placed.some((item) => !item.isSolid && game.at(item) === 'wall'))
    return 'an item is in a wall';
  let held = 0;
  for (let cell = 0; cell < game.width * game.height; cell++)
    held += game.at({ x: cell % game.width, y: Math.floor(cell / game.width) }) === 'snake' ? 1 : 0;
  if (held !== bodies.length || bodies.some((cell) => game.at(cell) !== 'snake'))
    return 'the board and the bodies differ';
  return game.status === 'playing' && game.food.length === 0 ? 'there is no food' : undefined;
}

/** Each food that waits for something has it on the board. */
function findOrphan({ food, items }) {
  const has = (kind, cell) =>
    items.some((item) => item.kind === kind && keyOf(item) === keyOf(cell));
  if (food.some(({ key }) => key && !has('key', key))) return 'a lock has no key';
  const marks = items.filter(({ kind }) => kind === 'mark');
  if (food.filter(({ crateHome }) => crateHome).length > marks.length) return 'a crate has no mark';
  const isPaired = (one) =>
    food.some(
      (other) => keyOf(other) === keyOf(one.partner) && keyOf(other.partner ?? {}) === keyOf(one),
    );
  return food.some((one) => one.partner && !isPaired(one)) ? 'a pair is broken' : undefined;
}

/** Alone, a turn is safe exactly if it survives. A peaceful snake survives anything, but must then have waited. */
function findWrongIsSafe(game) {
  if (game.snakes.length > 1) return undefined;
  return directions.find((direction) => {
    const trial = game.clone();
    if (!trial.turn(direction)) return game.isSafe(direction);
    const isResting = trial.snakes[0].restMoves > 0;
    trial.step();
    const [snake] = trial.snakes;
    return (
      game.isSafe(direction) !==
      (snake.alive && (isResting || snake.distance > game.snakes[0].distance))
    );
  });
}

/** Plays a game beside a copy that is restored from a snapshot now and then. Returns its first fault. */
function findFault(options) {
  const game = createGame(options);
  const replayed = createGame(options);
  let restored = game.clone();
  while (game.status === 'playing' && game.moves < MOVES) {
    const fault = findOverlap(game) ?? findOrphan(game) ?? findWrongIsSafe(game);
    if (fault) return `move ${game.moves}: ${fault}`;
    if (game.moves % 9 === 4) restored = restoreGame(JSON.parse(JSON.stringify(game.snapshot())));
    const turns = game.snakes.map((_, player) =>
      turnFor(game, player, randomInt(options.seed, game.moves, player, 1e6)),
    );
    // Only `game` is ever asked what is safe, which must change nothing.
    for (const one of [game, replayed, restored]) {
      for (const [player, turn] of turns.entries()) one.turn(turn, player);
      one.step();
    }
    if (JSON.stringify(restored.events) !== JSON.stringify(game.events))
      return `move ${game.moves}: a snapshot went another way`;
  }
  expect(replayed.snapshot()).toEqual(game.snapshot());
  expect(restored.snapshot()).toEqual(game.snapshot());
  expect(restoreGame(game.snapshot()).snapshot()).toEqual(game.snapshot());
  return findOverlap(game);
}

test.each(names)(
  '%s with every other mode, for one snake and for several',
  (name) => {
    for (const [index, pair] of pairs.entries()) {
      if (pair[0] !== name) continue;
      const modes = { ...variations[pair[0]], ...variations[pair[1]] };
      if (findClash(name, modes)) {
        expect(() => createGame(modes)).toThrow(new RegExp(`${pair[0]}.*${pair[1]}`));
        continue;
      }
      for (const board of boards) {
        if (board.players && modes.map) continue;
        if (board.players && (modes.peaceful || modes.mirror)) {
          expect(() => createGame({ ...board, ...modes })).toThrow(
            /players must be 1 with (peaceful|mirror)/,
          );
          continue;
        }
        for (let round = 0; round < ROUNDS; round++) {
          const options = { ...board, ...modes, seed: index + 1000 * round };
          expect(findFault(options), JSON.stringify(options)).toBeUndefined();
        }
      }
    }
  },
  60_000 * ROUNDS,
);

test(
  'all modes at once',
  () => {
    for (let seed = 0; seed < 30 * ROUNDS; seed++) {
      const all = Object.fromEntries(
        modeNames.map((name, index) => [name, randomInt(seed, index, 0, 5) > 0]),
      );
      const several = seed % 2 === 1 && { players: 3, mirror: false, peaceful: false };
      const options = {
        ...all,
        crates: !all.maze,
        foodKinds,
        width: 12,
        height: 11,
        foodCount: 3,
        seed,
        ...several,
      };
      expect(findFault(options), JSON.stringify(options)).toBeUndefined();
    }
  },
  60_000 * ROUNDS,
);
