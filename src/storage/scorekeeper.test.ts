import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Match, newRecord } from '../match/index.js';
import { objectiveOf } from '../objective/index.js';
import { LocalSession } from '../session/index.js';
import { createGameStore } from './game-store.js';
import { Scorekeeper } from './scorekeeper.js';
import { bestOn, resultsOn, scoreboardId } from './scores.js';
import { fakeStorage, storeOn } from './testing/memory.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Each of the first four moves is a meal, and the seventh a crash. */
const lane = { map: ['..>****..', '.........'], foodScript: [{ x: 0, y: 1 }], speed: 50 };

function tab(storage = fakeStorage(), options = lane) {
  const store = storeOn(storage);
  const scorekeeper = new Scorekeeper(createGameStore(store));
  const session = new LocalSession(new Match(newRecord(options)));
  scorekeeper.follow({ rules: session.rules, objective: objectiveOf(session.rules) }, session);
  const playTo = (moves) => {
    session.start();
    while (session.phase === 'running' && session.game.moves < moves) session.advance(10);
  };
  const id = scoreboardId(session.rules);
  const board = () => ({ best: bestOn(store, id), results: resultsOn(store, id) });
  const saved = () => scorekeeper.store.findGames({ rules: session.rules }, undefined)[0];
  return { storage, store, scorekeeper, session, playTo, board, saved };
}

test('a best is stored with the meal that makes it, and a result with the end', () => {
  const { scorekeeper, playTo, board, saved } = tab();
  playTo(2);
  expect([scorekeeper.best, scorekeeper.isNewBest, board().best, saved().record.moves]).toEqual([
    2,
    true,
    2,
    2,
  ]);
  playTo(9);
  expect([board().results, saved()]).toMatchObject([
    [{ score: 4, moves: 7, ending: 'edge' }],
    undefined,
  ]);
});

test.each([
  ['a game', {}, 1],
  ['a round of the arena', { arena: true, startLength: 3, foodCount: 1 }, 0],
])('whether %s that is given up after scoring leaves a result', (_name, options, count) => {
  const { session, playTo, board } = tab(fakeStorage(), {
    ...lane,
    width: 9,
    height: 2,
    ...options,
  });
  playTo(2);
  expect(session.game.snakes[0].score).toBeGreaterThan(0);
  session.restart();
  expect(board().results).toHaveLength(count);
});

test('equalling the best is no new best', () => {
  const { scorekeeper, session, playTo } = tab();
  playTo(9);
  session.restart();
  playTo(9);
  expect([scorekeeper.best, scorekeeper.toBeat, scorekeeper.isNewBest]).toEqual([4, 4, false]);
});

test('a running game is saved every second, and a paused one sets no timer', () => {
  const { session, playTo, saved } = tab();
  playTo(6);
  expect(saved().record.moves).toBe(4);
  vi.advanceTimersByTime(1000);
  expect(saved().record.moves).toBe(6);
  session.pause();
  expect(vi.getTimerCount()).toBe(0);
  session.restart();
  expect(saved()).toBeUndefined();
});

test.each([
  ['a bot', ({ match }) => match.setBot(0, () => ({ next: () => 'right' }))],
  ['another pace', (session) => Object.assign(session, { pace: 0.5 })],
  ['a step', (session) => session.stepOnce()],
])('after %s has had a hand in a game, nothing more of it counts', (_, assist) => {
  const { scorekeeper, session, playTo, board } = tab();
  playTo(1);
  assist(session);
  playTo(9);
  expect([scorekeeper.best, scorekeeper.isNewBest, board()]).toMatchObject([
    1,
    false,
    { best: 1, results: [] },
  ]);
});

test('a game with a goal is saved, but has no best score', () => {
  const { scorekeeper, playTo, saved } = tab(fakeStorage(), { ...lane, goal: 3 });
  playTo(2);
  expect([scorekeeper.best, saved().record.moves]).toEqual([0, 2]);
});

test('a given best is the one to beat, is not stored, and takes no record away', () => {
  const { scorekeeper, playTo, board } = tab();
  scorekeeper.setGivenBest(3);
  playTo(3);
  expect([scorekeeper.best, scorekeeper.isNewBest]).toEqual([3, false]);
  playTo(9);
  scorekeeper.setGivenBest(4);
  expect([scorekeeper.best, scorekeeper.isNewBest]).toEqual([4, true]);
  scorekeeper.setGivenBest(50);
  expect([scorekeeper.best, scorekeeper.isNewBest, board().best]).toEqual([50, false, 4]);
});

test('another tab’s best counts here, and its game replaces none of ours', () => {
  const here = tab();
  const there = tab(here.storage);
  here.playTo(2);
  here.session.pause();
  there.playTo(9);
  here.store.reload();
  here.scorekeeper.refresh();
  expect([here.scorekeeper.best, here.scorekeeper.isNewBest, here.saved().record.moves]).toEqual([
    4,
    false,
    2,
  ]);
});

test('a game that is given up is listed, unless it had won nothing', () => {
  const { session, playTo, board } = tab(fakeStorage(), {
    ...lane,
    map: ['..>.*....', '.........'],
  });
  for (const moves of [1, 2]) {
    playTo(moves);
    session.restart();
  }
  expect(board().results).toMatchObject([{ score: 1, ending: 'abandoned' }]);
});
