// The page, the referee and the guess steer by one queue.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { directions, findClash, resolveRules } from '../../../src/engine/index.js';
import { Match } from '../../../src/match/index.js';
import { roomModes, roomOptions } from '../../../src/online/protocol.js';
import { RemoteSession } from '../../../src/online/remote-session.js';
import { ServerClock } from '../../../src/online/server-clock.js';
import { LocalSession } from '../../../src/session/index.js';
import { Referee } from './referee.js';

const MAX_MOVES = 150;
const FRAME_MS = 10;

/** Mostly towards food and away from crashes, so that the modes come into play. */
function sensibleKey(game, player) {
  const { head, facing } = game.snakes[player];
  const targets = [...game.food, ...game.items].filter(({ isSolid }) => !isSolid);
  const distance = (way) => {
    const { x, y } = game.next(head, way);
    return Math.min(...targets.map((one) => Math.abs(one.x - x) + Math.abs(one.y - y)));
  };
  const safe = directions.filter((way) => game.isSafe(way, player) && game.next(head, way));
  return safe.sort((a, b) => distance(a) - distance(b))[0] ?? facing;
}

/** Returns the record, and by move and player the keys that were pressed while that move was shown. */
function playLocally(rules, seed, extraKeys) {
  const session = new LocalSession(new Match({ rules, seed, turns: [], moves: 0 }));
  const { game } = session;
  const keys = [];
  session.start();
  while (session.phase === 'running' && game.moves < MAX_MOVES) {
    keys[game.moves] ??= [0, 1].map((player) => {
      const extra = extraKeys[(2 * game.moves + player) % extraKeys.length];
      // Where a crash is near, the player takes care, or most games would be over before a meal.
      const isClear = directions.filter((way) => game.isSafe(way, player)).length === 3;
      const pressed = [sensibleKey(game, player), ...(isClear ? extra : [])];
      for (const key of pressed) session.turn(key, player);
      return pressed;
    });
    session.advance(FRAME_MS);
  }
  return { record: session.record, keys };
}

function playOnline(rules, seed, keys, lastMove) {
  let now = 0;
  const seats = [1, 2].map((id) => ({ id, name: '', skin: '' }));
  const referee = new Referee({ round: 1, rules, seed, seats, startsAt: 500 }, () => now);
  const sessions = seats.map(({ id }) => {
    const clock = new ServerClock(() => now);
    clock.note({ sentAt: now, serverTime: now });
    const send = (message) => referee.takeTurnOf(id, message.round, message);
    return new RemoteSession(referee.welcome(id), clock, send);
  });
  const pressedUpTo = [-1, -1];
  while (referee.game.status === 'playing' && referee.game.moves < lastMove) {
    now += FRAME_MS;
    for (const [player, session] of sessions.entries()) {
      referee.notePresence(player + 1, true);
      session.advance();
      const { moves } = session.game;
      if (moves <= pressedUpTo[player]) continue;
      pressedUpTo[player] = moves;
      for (const key of keys[moves]?.[player] ?? []) session.turn(key, player);
    }
    if (now < referee.dueAt) continue;
    const message = referee.move();
    for (const session of sessions) session.receive(message);
  }
  now += 1000;
  for (const session of sessions) session.advance();
  return sessions.map(({ record }) => ({ turns: record.turns, moves: record.moves }));
}

const key = fc.constantFrom(...directions);
/** Now and then a second or a third key, inside the same move. */
const extraKeys = fc.array(
  fc.oneof(
    { arbitrary: fc.constant([]), weight: 5 },
    fc.array(key, { minLength: 1, maxLength: 2 }),
  ),
  { minLength: 20, maxLength: 60 },
);

function expectSameRecords(modes, seed, extra) {
  const settings = { size: 'small', difficulty: 'easy', wraps: true, modes };
  const rules = resolveRules(roomOptions(settings, 2));
  const { record, keys } = playLocally(rules, seed, extra);
  const { turns, moves } = record;
  expect(playOnline(rules, seed, keys, moves)).toEqual([
    { turns, moves },
    { turns, moves },
  ]);
  return moves;
}

test.each([[], ...roomModes.map((mode) => [mode])].map((modes) => ({ modes })))(
  'with no delay, the same keys give the same record locally and online: $modes',
  ({ modes }) => {
    let moves = 0;
    fc.assert(
      fc.property(fc.nat(), extraKeys, (seed, extra) => {
        moves += expectSameRecords(modes, seed, extra);
      }),
      { numRuns: 25 },
    );
    expect(moves).toBeGreaterThan(25 * 25);
  },
);

test('and so they do in blends', () => {
  const blends = fc
    .subarray(roomModes, { minLength: 2, maxLength: 4 })
    .filter((modes) =>
      modes.every((mode) => !findClash(mode, Object.fromEntries(modes.map((on) => [on, true])))),
    );
  fc.assert(
    fc.property(blends, fc.nat(), extraKeys, (modes, seed, extra) => {
      expectSameRecords(modes, seed, extra);
    }),
    { numRuns: 40 },
  );
});
