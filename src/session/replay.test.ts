import { expect, test } from 'vitest';
import { createAutopilot } from '../bots/index.js';
import { gameOf, Match, newRecord, recordUpTo } from '../match/index.js';
import { ReplaySession } from './index.js';

const match = new Match(newRecord({ seed: 3, speed: 100 }));
match.setBot(0, createAutopilot);
while (match.step());
const { record } = match;

const stateOf = ({ moves, food, snakes }) => [moves, food, snakes[0].cells()];

test('a replay plays its record in time, and no key steers it', () => {
  const session = new ReplaySession(record);
  session.start();
  for (let frame = 0; frame < 41; frame++) {
    expect(session.turn('up')).toBe(false);
    session.advance(50);
  }
  expect(session.record).toEqual(recordUpTo(record, 21));
  expect(stateOf(session.game)).toEqual(stateOf(gameOf(session.record)));
});

test('a seek finds any move, in any order, and starts nothing', () => {
  const session = new ReplaySession(record);
  for (const move of [4001, 17, record.moves, 4000, 1999, 0]) {
    session.seek(move);
    expect(stateOf(session.game)).toEqual(stateOf(gameOf(recordUpTo(record, move))));
    expect(session.phase).toBe(move === record.moves ? 'over' : 'paused');
  }
  session.start();
  session.seek(50);
  expect(session.phase).toBe('running');
});

test('an unfinished record stops where it ends, and then starts from the beginning', () => {
  const session = new ReplaySession(recordUpTo(record, 3));
  session.start();
  for (let frame = 0; frame < 20; frame++) session.advance(50);
  expect([session.phase, session.game.moves]).toEqual(['paused', 3]);
  session.start();
  expect([session.phase, session.game.moves]).toEqual(['running', 0]);
});

test('a seek through millions of moves is spread over frames', () => {
  const session = new ReplaySession({
    ...newRecord({ peaceful: true, seed: 1 }),
    moves: 1_000_000,
  });
  session.seek(950_000);
  const seen = [session.game.moves];
  while (session.game.moves < 950_000) seen.push(session.advance(16) ?? session.game.moves);
  expect([seen.length, session.game.moves, session.phase]).toEqual([10, 950_000, 'paused']);
});

test('a seek through few moves that are much work is spread over frames, and a step back is not', () => {
  const swarm = { peaceful: true, flying: true, foodCount: 1000, width: 100, height: 100, seed: 1 };
  const costly = { ...newRecord(swarm), moves: 1000 };
  const session = new ReplaySession(costly);
  session.seek(250);
  expect(session.game.moves).toBeLessThan(125);
  for (let frame = 0; frame < 3; frame++) session.advance(16);
  expect(session.game.moves).toBe(250);
  session.seek(249);
  expect(stateOf(session.game)).toEqual(stateOf(gameOf(recordUpTo(costly, 249))));
});
