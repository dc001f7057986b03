import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { allCampaignIds, currentIdOf, retiredIds } from '../../../src/boards/campaign.js';
import { findLeaderboard, isOpen } from '../../../src/boards/leaderboards.js';
import wins from '../../../src/boards/testing/campaign-wins.json';
import { rivals } from '../../../src/bots/index.js';
import { replayData } from '../../../src/formats/replay.js';
import { Match, matchRules } from '../../../src/match/index.js';
import judge from './judge.js';
import { migrations } from './migrations.js';
import { DATABASE_FILE, Sqlite } from './sqlite.js';
import { openDatabase } from './testing/open.js';

const root = mkdtempSync(join(tmpdir(), 'snake-leaderboards-'));
afterAll(() => rmSync(root, { recursive: true }));
const newFolder = () => mkdtempSync(join(root, 'data-'));

const resultOf = (merit, gameHash) => ({
  merit,
  score: 1,
  moves: 1,
  gameHash,
  replay: `"${gameHash}"`,
});

function dailyReplay(boardId, moves) {
  const { options } = findLeaderboard(boardId);
  const match = new Match({ rules: matchRules(options), seed: options.seed, turns: [], moves: 0 });
  match.setBot(0, rivals.baseline);
  while (match.game.moves < moves && match.step());
  return { game: match.game, data: replayData({ record: match.record, preset: 'standard' }) };
}

function levelReplay(id) {
  const { options } = findLeaderboard(`level-${id}`);
  return { format: 'snake-replay/1', rules: matchRules(options), seed: options.seed, ...wins[id] };
}

test('a score comes from playing the replay, and each kind of forgery is named', () => {
  const boardId = 'daily-2027-03-01';
  const { game, data } = dailyReplay(boardId, 60);
  const verdict = (change) => judge({ boardId, data: { ...data, ...change } });
  expect(verdict({ score: 999 })).toMatchObject({ score: game.snakes[0].score, moves: 60 });
  expect([
    verdict({ seed: 1 }),
    verdict({ rules: { ...data.rules, points: 9 } }),
    verdict({ rules: { ...data.rules, difficulty: 'easy' } }),
    verdict({ moves: 4_000_000 }),
    verdict({ moves: 40_000 }),
    verdict({ turns: ['X'] }),
    verdict({ rules: null }),
    verdict({ moves: 0, turns: [''] }),
  ]).toEqual([
    'otherGame',
    'otherGame',
    'otherGame',
    'tooLong',
    'forged',
    'malformed',
    'malformed',
    'noResult',
  ]);
});

test('a replay is the same one, whatever turns that do nothing are written into it', () => {
  const boardId = 'daily-2027-03-01';
  const { data } = dailyReplay(boardId, 60);
  const padded = data.turns[0].replace(/([UDLR])(\d+)/, (_, way, moves) => way + way.repeat(moves));
  expect(padded).not.toBe(data.turns[0]);
  expect(judge({ boardId, data: { ...data, turns: [padded] } })).toEqual(judge({ boardId, data }));
});

test('every level takes its win, and a rival cannot be steered by the replay', () => {
  for (const id of allCampaignIds)
    expect(judge({ boardId: `level-${id}`, data: levelReplay(id) }), id).toMatchObject({
      moves: wins[id].moves,
    });
  const data = levelReplay('scarecrow');
  expect(judge({ boardId: 'level-scarecrow', data: { ...data, turns: [data.turns[0], ''] } })).toBe(
    'forged',
  );
});

test.each(retiredIds)("the boards of %s and its successor refuse each other's wins", (id) => {
  const successor = currentIdOf(id);
  expect([
    judge({ boardId: `level-${successor}`, data: levelReplay(id) }),
    judge({ boardId: `level-${id}`, data: levelReplay(successor) }),
  ]).toEqual(['otherGame', 'otherGame']);
});

test('a daily is open from when its date begins anywhere until a day after it has ended everywhere', () => {
  const times = ['01-09T09:59', '01-09T10:00', '01-12T11:59', '01-12T12:00'];
  const board = findLeaderboard('daily-2027-01-10');
  expect(times.map((time) => isOpen(board, Date.parse(`2027-${time}Z`)))).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test('places, totals and the top are those of a sorted list, through improvements and removals', () => {
  const database = openDatabase(newFolder());
  const merit = fc
    .tuple(...[0, 1, 2].map(() => fc.constantFrom(0, 1, 1023)))
    .map(([a, b, c]) => a * 2 ** 20 + b * 1024 + c);
  let boards = 0;
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(7), fc.option(merit)), { maxLength: 25, size: 'max' }),
      (steps) => {
        const board = `board-${boards++}`;
        const best = new Map();
        for (const [index, [player, merit]] of steps.entries()) {
          if (merit === null) {
            database.removePlayer(`${player}`);
            best.delete(player);
          } else {
            database.addPlayer(`${player}`, 'new');
            database.submit(board, `${player}`, `name ${player}`, resultOf(merit, `${index}`));
            best.set(player, Math.max(merit, best.get(player) ?? 0));
          }
        }
        const placeOf = (merit) => 1 + [...best.values()].filter((other) => other > merit).length;
        for (const [player, merit] of best) {
          const { total, top, own } = database.ranking(board, `${player}`);
          expect([total, own.place, own.name]).toEqual([
            best.size,
            placeOf(merit),
            `name ${player}`,
          ]);
          expect(top.map(({ place }) => place)).toEqual([...best.values()].map(placeOf).sort());
        }
      },
    ),
    { numRuns: 25 },
  );
  database.close();
});

test('a copied replay costs its sender nothing, a player removes only their own, and no token is stored', () => {
  const folder = newFolder();
  const database = openDatabase(folder);
  expect(database.submit('board', 'ann-secret', 'Ann', resultOf(9, 'fine'))).toBe('notJoined');
  for (const token of ['ann-secret', 'bob-secret']) database.addPlayer(token, 'new');
  database.submit('board', 'ann-secret', 'Ann', resultOf(9, 'fine'));
  database.submit('board', 'bob-secret', 'Bob', resultOf(5, 'poor'));
  expect(database.submit('board', 'bob-secret', 'Bob', resultOf(9, 'fine'))).toBe('duplicate');
  expect(database.submit('board', 'ann-secret', 'Ann', resultOf(9, 'fine'))).toBeUndefined();
  expect(database.ranking('board').top).toMatchObject([
    { id: 1, name: 'Ann' },
    { id: 2, name: 'Bob' },
  ]);
  expect([database.removeEntry(1, 'bob-secret'), database.removeEntry(2, 'bob-secret')]).toEqual([
    'noEntry',
    undefined,
  ]);
  Sqlite.openExisting(folder).backUp(join(folder, 'copy.db'));
  const copy = readFileSync(join(folder, 'copy.db'), 'latin1');
  expect([copy.includes('Ann'), copy.includes('secret')]).toEqual([true, false]);
  database.close();
});

test('a short game may be anyone’s, and equal results share a place', () => {
  const database = openDatabase(newFolder());
  const game = judge({ boardId: 'level-firstBites', data: levelReplay('firstBites') });
  for (const name of ['Ann', 'Bob']) {
    database.addPlayer(name, name);
    database.submit('board', name, name, game);
  }
  expect(database.ranking('board').top).toMatchObject([
    { name: 'Ann', place: 1 },
    { name: 'Bob', place: 1 },
  ]);
  database.close();
});

test('pruning drops the replays below the best hundred of old dailies, and keeps every place', () => {
  const database = openDatabase(newFolder());
  const boards = ['daily-2027-01-01', 'daily-2027-02-01', 'level-pillars'];
  for (let merit = 1; merit <= 103; merit++) {
    database.addPlayer(`${merit}`, 'name');
    for (const board of boards) database.submit(board, `${merit}`, '', resultOf(merit, `${merit}`));
  }
  expect([database.prune('2027-02-01'), database.prune('2027-02-01')]).toEqual([3, 0]);
  const prunedOn = (board) =>
    database
      .ranking(board, '', 200)
      .top.filter(({ id }) => database.replayOf(id) === '')
      .map(({ place }) => place);
  expect(boards.map(prunedOn)).toEqual([[101, 102, 103], [], []]);
  database.close();
});

test('a database moves up by each migration once, not at all by one that fails, and never down', () => {
  const folder = newFolder();
  const first = openDatabase(folder);
  first.addPlayer('token', 'Ann');
  first.submit('board', 'token', 'Ann', resultOf(9, 'game'));
  first.close();
  const shout = ["UPDATE players SET name = name || '!'"];
  expect(() => openDatabase(folder, [...migrations, [...shout, 'NONSENSE']])).toThrow();
  for (const _ of [1, 2]) {
    const later = openDatabase(folder, [...migrations, shout]);
    expect(later.ranking('board').top).toMatchObject([{ name: 'Ann!' }]);
    later.close();
  }
  expect(() => openDatabase(folder)).toThrow(`${DATABASE_FILE} is from a newer Snake Arcade`);
});
