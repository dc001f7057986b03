import { expect, test } from 'vitest';
import { defineMode, directions, modeNames, WorkCount } from '../engine/index.js';
import { gameOf, Match, newRecord, Playback } from '../match/index.js';
import { LEVEL_FORMAT, readLevel } from './level.js';
import { readReplay, writeReplay } from './replay.js';
import { MAX_WORK, playWithinLimit } from './work.js';

const tooMuchWork = expect.objectContaining({ name: 'FormatError', code: 'tooMuchWork' });

/** Its snake waits at the edge for ever. */
const idle = (options, moves) => ({ ...newRecord({ seed: 1, peaceful: true, ...options }), moves });

/** A board whose rows but the first are each of one sign. */
const levelOf = (side, signOf, options = {}) => ({
  format: LEVEL_FORMAT,
  name: '',
  map: Array.from({ length: side }, (_, y) =>
    y === 0 ? '...>'.padEnd(side, '.') : signOf(y).repeat(side),
  ),
  ...options,
});

/** It says that each move is so much work, and notes how far a game has got. */
function toil(looks) {
  const seen = { moves: 0 };
  const mode = defineMode({
    name: 'toil',
    version: 1,
    afterMove(game) {
      seen.moves = game.moves;
      if (game.moves > 0) game.countWork(looks);
    },
  });
  return { modes: [mode], seen };
}

function workOf(record, look = (_game) => {}) {
  const playback = new Playback(record);
  const work = new WorkCount();
  while (!playback.isAtEnd) {
    playback.step(work);
    look(playback.game);
  }
  return work.total;
}

test('a thousand flying foods count as much work, and a short replay of them opens', () => {
  const swarm = { flying: true, foodCount: 1000, width: 100, height: 100 };
  const short = idle(swarm, 60);
  expect(readReplay(writeReplay(short)).game.snapshot()).toEqual(gameOf(short).snapshot());
  expect(workOf(short) / short.moves).toBeGreaterThan(MAX_WORK / 200_000);
});

test('the limit is on the whole game, and one far over it is refused in its first moves', () => {
  const { modes, seen } = toil(MAX_WORK / 1000);
  expect(playWithinLimit(idle({ modes }, 990)).moves).toBe(990);
  expect(() => readReplay(writeReplay(idle({ modes }, 1010)), { modes })).toThrow(tooMuchWork);
  expect(() => playWithinLimit(idle({ modes }, 100_000))).toThrow(tooMuchWork);
  expect(seen.moves).toBeLessThan(50);
});

test('one move that is too much work is refused, and its mode is not blamed', () => {
  const { modes } = toil(10_000_000);
  expect(() => playWithinLimit(idle({ modes }, 1))).toThrow(tooMuchWork);
  expect(gameOf(idle({ modes }, 1)).moves).toBe(1);
});

test('a level whose start is too much work is refused', () => {
  const crates = (y) => (y % 2 ? 'T' : 'C');
  expect(() => readLevel(levelOf(100, crates))).toThrow(tooMuchWork);
  expect(() => readLevel(levelOf(200, () => 'M'))).toThrow(tooMuchWork);
});

test("the editor's largest board opens when it is full of pieces, and so does the largest maze", () => {
  for (const signOf of [(y) => (y % 2 ? 'T' : 'C'), () => 'M', () => '→', () => '*'])
    expect(() => readLevel(levelOf(40, signOf))).not.toThrow();
  expect(() => readLevel(levelOf(1000, () => '.', { maze: true }))).not.toThrow();
});

test('a level that has just passed lets no other pass', () => {
  const level = levelOf(8, () => '.', { seed: 5 });
  readLevel(level);
  expect(() => readLevel({ ...level, seed: '5' })).toThrow(/seed/);
  expect(() => readLevel({ ...level, startLength: 7 })).toThrow(/startLength/);
});

test("a day and a night of the site's heaviest blend is within the limit, whoever looks at the game", () => {
  // Crates and Locks hold their food still, and Maze clashes with others.
  const names = modeNames.filter((name) => !['crates', 'locks', 'maze'].includes(name));
  const blend = Object.fromEntries(names.map((name) => [name, true]));
  const match = new Match(newRecord({ ...blend, seed: 1, foodCount: 10, width: 40, height: 40 }));
  match.setBot(0, (game) => ({
    next: () => [game.snakes[0].facing, ...directions].find((way) => game.isSafe(way)) ?? 'up',
  }));
  while (match.game.moves < 150 && match.step());
  const { record } = match;
  const work = workOf(record);
  const movesInADay = 24 * 3600 * 10;
  expect(record.moves).toBe(150);
  expect((work / record.moves) * movesInADay).toBeLessThan(MAX_WORK);
  expect(workOf(record, (game) => [game.food, game.items, game.isSafe('up')])).toBe(work);
});
