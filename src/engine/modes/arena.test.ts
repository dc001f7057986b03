import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { crowdBot } from '../../bots/index.js';
import { findOverlap } from '../../checks/board.js';
import { readReplay, writeReplay } from '../../formats/replay.js';
import { gameOf, Match, newRecord, recordUpTo } from '../../match/index.js';
import { objectiveOf, resultOfGame } from '../../objective/index.js';
import { hashOf } from '../../releases/testing/fingerprint.js';
import {
  createGame,
  defineMode,
  findClash,
  modeNames,
  resolveRules,
  restoreGame,
} from '../index.js';
import { anyDice, turnFor } from '../testing/arbitraries.js';

const FAR_FOOD = { foodCount: 1, foodScript: [{ x: 39, y: 39 }] };

/** A game of these snakes whose first protection is over. Each is `[x, y, heading, length, score]`. */
function position(...snakes) {
  const starts = snakes.map(([x, y, heading, length = 5]) => {
    const [dx, dy] = { right: [-1, 0], left: [1, 0], up: [0, 1], down: [0, -1] }[heading];
    const body = Array.from({ length: length - 1 }, (_, n) => ({
      x: x + dx * (n + 1),
      y: y + dy * (n + 1),
    }));
    return { x, y, heading, body };
  });
  const snapshot = createGame({
    arena: true,
    width: 40,
    height: 40,
    starts,
    seed: 1,
    ...FAR_FOOD,
  }).snapshot();
  for (const [player, snake] of snapshot.snakes.entries())
    Object.assign(snake, { score: snakes[player][4] ?? 0 });
  snapshot.moves = 50;
  const scores = snapshot.snakes.map(({ score }) => score);
  if (Math.max(...scores) > 0) snapshot.modes.arena.leader = scores.indexOf(Math.max(...scores));
  return restoreGame(snapshot);
}

function run(game, moves) {
  for (let move = 0; move < moves; move++) game.step();
  return game;
}

const alive = ({ snakes }) => snakes.map((snake) => snake.alive);
const scores = ({ snakes }) => snakes.map(({ score }) => score);

function roundOfBots(options) {
  const match = new Match(newRecord(options), true);
  for (const player of match.game.snakes.keys()) match.setBot(player, crowdBot);
  return match;
}

describe('a crash', () => {
  test('is put off for two moves, in which a turn still saves the snake', () => {
    const game = run(position([39, 20, 'right'], [5, 5, 'right']), 2);
    expect([alive(game), game.snakes[0].head]).toEqual([[true, true], { x: 39, y: 20 }]);
    expect(alive(run(game.clone(), 1))).toEqual([false, true]);
    game.turn('up');
    expect(run(game, 1).snakes[0].head).toEqual({ x: 39, y: 19 });
  });

  test('costs a third of the points, leaves food on every second cell, and ends no game', () => {
    const game = run(position([39, 20, 'right', 5, 31], [5, 5, 'right']), 3);
    const remains = game.food.filter(({ kind }) => kind === 'remains');
    expect(remains.map(({ x, points }) => [x, points])).toEqual([
      [39, 2],
      [37, 2],
      [35, 2],
    ]);
    expect([game.status, scores(game)]).toEqual(['playing', [21, 0]]);
  });

  test('into a rival earns that ten points, and the leader’s also half of what it loses', () => {
    const cutOff = (victim, rival) =>
      run(position([10, 20, 'right', 5, victim], [11, 18, 'up', 12, rival]), 3);
    expect(scores(cutOff(30, 90))).toEqual([20, 100]);
    const crowned = cutOff(90, 30);
    expect(scores(crowned)).toEqual([60, 55]);
    expect(crowned.events).toContainEqual({
      type: 'moment',
      kind: 'crown',
      cell: { x: 10, y: 20 },
      player: 1,
    });
  });

  test('of two heads of one length is put off for both, and earns nothing', () => {
    const game = run(position([10, 20, 'right'], [12, 20, 'left']), 2);
    expect(alive(game)).toEqual([true, true]);
    expect([alive(run(game, 1)), scores(game)]).toEqual([
      [false, false],
      [0, 0],
    ]);
  });
});

describe('a dash', () => {
  test('costs two cells, and takes two steps a move for four moves', () => {
    const game = position([10, 20, 'right', 8], [5, 5, 'right']);
    expect([game.act('boost'), game.act('boost')]).toEqual([true, false]);
    const heads = [1, 2, 3, 4, 5].map(() => run(game, 1).snakes[0].head.x);
    expect([heads, game.snakes[0].length]).toEqual([[12, 14, 16, 18, 19], 6]);
  });

  test('needs a length of five', () => {
    const game = position([10, 20, 'right', 4], [5, 5, 'right']);
    game.act('boost');
    expect(run(game, 1).snakes[0]).toMatchObject({ head: { x: 11, y: 20 }, length: 4 });
  });

  test('slows down in front of a wall', () => {
    const game = position([36, 20, 'right', 8], [5, 5, 'right']);
    game.act('boost');
    expect([1, 2, 3].map(() => run(game, 1).snakes[0].head.x)).toEqual([38, 39, 39]);
  });

  test('across a rival’s way leaves that no moment to turn', () => {
    const cross = (boosts) => {
      const game = position([11, 20, 'up', 12], [10, 20, 'right']);
      if (boosts) game.act('boost');
      return alive(run(game, 1));
    };
    expect([cross(false), cross(true)]).toEqual([
      [true, true],
      [true, false],
    ]);
  });
});

test('a new player gets a new snake with no points, and leaves the others theirs', () => {
  const game = position([10, 20, 'right', 9, 50], [5, 5, 'right', 5, 20]);
  game.act('join');
  game.step();
  expect([scores(game), game.snakes[0].length, findOverlap(game)]).toEqual([[0, 20], 1, undefined]);
  expect(game.conditions).toMatchObject([{ kind: 'crown', player: 1 }]);
});

test('the highest score wins when the time is up, also that of a snake that has just crashed', () => {
  const snapshot = position([39, 20, 'right', 5, 90], [5, 5, 'right', 5, 40]).snapshot();
  const game = run(restoreGame({ ...snapshot, elapsedMs: 180_000 - 3 * 140 }), 3);
  expect([game.status, game.winner, game.endReason, alive(game)]).toEqual([
    'won',
    0,
    'timeUp',
    [false, true],
  ]);
  const results = [0, 1].map((player) => resultOfGame(game, objectiveOf(snapshot.rules), player));
  expect(results).toMatchObject([
    { ending: 'won', score: 60, place: { rank: 1, of: 2 } },
    { ending: 'timeUp', score: 40, place: { rank: 2, of: 2 } },
  ]);
});

test.each([
  { players: 32, width: 64, height: 64, timeLimitMs: 180_000 },
  { players: 32, difficulty: 'hard' },
  { players: 32, difficulty: 'easy' },
])(
  'in %j a snake is back within two seconds, and cannot crash for three by going straight on',
  (options) => {
    const match = roundOfBots({ arena: true, seed: 5, ...options });
    const { game } = match;
    const idle = [0, 1, 2, 3, 4, 5, 6, 7];
    for (const player of idle) match.setBot(player, undefined);
    const crashedAt = game.snakes.map(() => undefined);
    const setOffAt = game.snakes.map(() => 0);
    const [waits, lives] = [[], []];
    while (match.step()) {
      for (const { type, player } of game.events) {
        if (type === 'crash') {
          crashedAt[player] = game.elapsedMs;
          if (idle.includes(player)) lives.push(game.elapsedMs - setOffAt[player]);
        } else if (type === 'respawn') {
          setOffAt[player] = game.elapsedMs + game.snakes[player].restMoves * game.tickMs;
          waits.push(setOffAt[player] - crashedAt[player]);
        }
      }
    }
    expect(lives.length).toBeGreaterThan(50);
    expect(Math.max(...waits)).toBeLessThanOrEqual(2000);
    expect(Math.min(...lives)).toBeGreaterThan(3000);
  },
);

test('it names the modes that it cannot be played with, and a time limit for several needs it', () => {
  expect(() => createGame({ arena: true, shrinking: true })).toThrow(
    'shrinking cannot be played with arena',
  );
  expect(() => createGame({ players: 2, timeLimitMs: 1000 })).toThrow(
    'players must be 1 with timeLimitMs',
  );
  expect(resolveRules({ arena: true, players: 32 })).toMatchObject({
    timeLimitMs: 180_000,
    foodCount: 128,
  });
  expect(createGame({ players: 2 }).act('boost')).toBe(false);
});

test('with any blend, boosts and joins, no two things hold a cell, and a snapshot goes on alike', () => {
  const blends = fc
    .subarray(modeNames, { maxLength: 3 })
    .map((names) => ({ arena: true, ...Object.fromEntries(names.map((name) => [name, true])) }))
    .filter((options) => Object.keys(options).every((name) => !findClash(name, options)));
  const board = fc.record({
    width: fc.integer({ min: 12, max: 16 }),
    height: fc.integer({ min: 12, max: 16 }),
    players: fc.integer({ min: 1, max: 7 }),
    foodCount: fc.constantFrom(1, 8, 30),
    edges: fc.constantFrom('solid', 'wrap'),
    tail: fc.constantFrom('solid', 'yields'),
    speed: fc.constantFrom(140, 900),
    seed: fc.nat(),
  });
  const seen = { dash: 0, respawn: 0 };
  fc.assert(
    fc.property(blends, board, anyDice, (blend, options, dice) => {
      const game = createGame({ ...blend, ...options });
      for (const roll of dice.slice(0, 80)) {
        for (const player of game.snakes.keys()) {
          const own = Math.abs(Math.imul(roll, 2 * player + 1));
          game.turn(turnFor(game, player, own), player);
          if (own % 3 === 0) game.act('boost', player);
          if (own % 101 === 0) game.act('join', player);
        }
        const copy = roll % 8 === 0 && restoreGame(game.snapshot());
        game.step();
        if (copy) expect(run(copy, 1).snapshot()).toEqual(game.snapshot());
        expect(findOverlap(game)).toBeUndefined();
        for (const { type, kind } of game.events) if ((kind ?? type) in seen) seen[kind ?? type]++;
      }
    }),
    { numRuns: 150, endOnFailure: true },
  );
  expect(Math.min(seen.dash, seen.respawn)).toBeGreaterThan(500);
}, 60_000);

test('a replay holds the boosts and the joins, at its end and at any move', () => {
  const match = roundOfBots({ arena: true, players: 32, timeLimitMs: 30_000, seed: 9 });
  let halfway = [];
  while (match.step()) {
    if (match.game.moves % 50 === 0) match.join(match.game.moves / 50);
    if (match.game.moves === 120) halfway = scores(match.game);
  }
  const { record, game } = readReplay(writeReplay(match.record));
  expect(new Set(record.actions.map(({ action }) => action))).toEqual(new Set(['boost', 'join']));
  expect([record, scores(game)]).toEqual([match.record, scores(match.game)]);
  expect(scores(gameOf(recordUpTo(record, 120)))).toEqual(halfway);
});

test.each([
  [{ boost: ['X'] }, /actions: must hold one text for each of 2 snakes/],
  [{ boost: ['9X', ''] }, /actions: go on after the last of 5 moves/],
  [{ boost: ['U', ''] }, /must be numbers and the letter X/],
  [{ jump: ['X', ''] }, /actions/],
])('a replay with the actions %j is refused', (actions, message) => {
  const file = JSON.parse(writeReplay({ ...newRecord({ arena: true, players: 2 }), moves: 5 }));
  expect(() => readReplay({ ...file, actions })).toThrow(message);
});

// Stored rounds depend on the exact rule. Its turns come from dice, so that no change to a bot moves this.
test('a round goes as it was recorded', () => {
  const game = createGame({ arena: true, players: 32, timeLimitMs: 60_000, seed: 77 });
  const states = [];
  while (game.status === 'playing') {
    for (const player of game.snakes.keys()) {
      const roll = Math.imul(game.moves * 37 + player + 1, 0x9e3779b1) >>> 8;
      if (roll % 4 === 0) game.turn(turnFor(game, player, roll), player);
      if (roll % 29 === 0) game.act('boost', player);
      if (roll % 997 === 0) game.act('join', player);
    }
    game.step();
    states.push([game.food, game.snakes.map(({ head, length, score }) => [head, length, score])]);
  }
  expect(hashOf(JSON.stringify(states))).toBe('3298c8c89b69');
});

test('a mode from outside can bring snakes back and give boost a meaning', () => {
  const phoenix = defineMode({
    name: 'phoenix',
    version: 1,
    respawns: true,
    defaults: () => ({ timeLimitMs: 3000, speed: 100 }),
    boost: (game, snake) => game.addPoints(snake, 7),
    afterCrash: (game, snake) => game.respawn(snake, { ...game.randomCell(), heading: 'up' }),
  });
  const game = createGame({ modes: [phoenix], players: 2, seed: 3, foodScript: [{ x: 0, y: 0 }] });
  game.act('boost', 1);
  const types = [];
  while (game.status === 'playing') types.push(...run(game, 1).events.map(({ type }) => type));
  expect([game.hasBoost, game.moves, game.winner]).toEqual([true, 30, 1]);
  expect(types).toContain('respawn');
});
