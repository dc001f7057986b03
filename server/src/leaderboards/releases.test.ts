// The database was written by the server of release 0.2.0 (commit a604f94). It is never made again.
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { hashOf } from '../../../src/releases/testing/fingerprint.js';
import released from '../../../src/releases/testing/server-0.2.0.json';
import judge from './judge.js';
import { DATABASE_FILE, Sqlite } from './sqlite.js';
import { openDatabase } from './testing/open.js';

const { players, rankings, entries } = released;
const file = new URL('../../../src/releases/testing/server-0.2.0.db', import.meta.url);

const root = mkdtempSync(join(tmpdir(), 'snake-releases-'));
const opened = [];
afterAll(() => {
  for (const database of opened) database.close();
  rmSync(root, { recursive: true });
});

/** A copy, as the server finds it on its second start. */
function oldDatabase() {
  const folder = mkdtempSync(join(root, 'data-'));
  copyFileSync(file, join(folder, DATABASE_FILE));
  openDatabase(folder).close();
  opened.push(openDatabase(folder));
  return opened.at(-1);
}

/** Two boards rank otherwise than they did: by name, with what else an entry now says. */
const reranked = {
  // Ann's 49 was on Easy, and counts as 78.
  'level-shoal': {
    Cy: { place: 1 },
    Ann: { place: 2, difficulty: 'easy' },
    Bo: { place: 3 },
    小蛇: { place: 4 },
    Eve: { place: 4 },
  },
  // Bo only outlasted the rival.
  'level-scarecrow': { Ann: { place: 1 }, Cy: { place: 2 }, Bo: { place: 3, meals: 0 } },
};

function topNow(board) {
  const { top } = rankings[board];
  const changes = Object.entries(reranked[board] ?? {});
  if (changes.length === 0) return top;
  return changes.map(([name, change]) => ({
    ...top.find((entry) => entry.name === name),
    ...change,
  }));
}

function expectOldRankings(database) {
  for (const [board, { total }] of Object.entries(rankings)) {
    const top = topNow(board);
    for (const [name, token] of Object.entries(players)) {
      const own = top.find((entry) => entry.name === name);
      expect(database.ranking(board, token), board).toEqual({ total, top, own });
    }
  }
}

test('the database of 0.2.0 gives the same rankings and replays, and knows its players', () => {
  const database = oldDatabase();
  expectOldRankings(database);
  for (const { id, replay } of entries) expect(hashOf(database.replayOf(id))).toBe(replay);
  expect(entries).toHaveLength(26);
});

test('it is copied whole before it is migrated', () => {
  const folder = mkdtempSync(join(root, 'data-'));
  copyFileSync(file, join(folder, DATABASE_FILE));
  const restored = mkdtempSync(join(root, 'data-'));
  copyFileSync(Sqlite.migrate(folder), join(restored, DATABASE_FILE));
  const copy = Sqlite.openExisting(restored);
  opened.push(copy, openDatabase(folder));
  expect([copy.version, copy.all('SELECT id FROM entries').length, Sqlite.migrate(folder)]).toEqual(
    [1, 26, undefined],
  );
});

test('each of its replays still counts, as no better than itself', () => {
  const database = oldDatabase();
  for (const { id, board, name } of entries) {
    const result = judge({ boardId: board, data: JSON.parse(database.replayOf(id)) });
    const { score, moves } = rankings[board].top.find((entry) => entry.id === id);
    expect(result, `${board} ${name}`).toMatchObject({ score, moves });
    expect(database.submit(board, players[name], name, result)).toBeUndefined();
  }
  expectOldRankings(database);
});
