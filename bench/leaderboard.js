// A leaderboard of a million entries, asked over HTTP on loopback.
import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { importSource } from '../scripts/import-source.js';
import { startServer } from '../scripts/online.js';
import wins from '../src/boards/testing/campaign-wins.json' with { type: 'json' };
import { table, target } from './report.js';

const ENTRIES = 1_000_000;
const ASKERS = 300;
const { DatabaseSync } = createRequire(join(process.cwd(), 'server/'))('@photostructure/sqlite');
const { findLeaderboard, matchRules } = await importSource(
  'boards/leaderboards.ts',
  'match/match.ts',
);

const data = mkdtempSync(join(tmpdir(), 'snake-bench-'));
const file = join(data, 'snake-arcade.db');
const server = await startServer(data, ['--trust-proxy', '1']);
const replayOf = (level) => ({
  format: 'snake-replay/1',
  rules: matchRules(findLeaderboard(`level-${level}`).options),
  ...wins[level],
});

// Straight into the file: 300 scores in up to 3,000 moves, so that few results are alike.
const tokenOf = (player) => `${player}`.padStart(32, '0');
const askers = Array.from({ length: ASKERS }, (_, index) => 1 + index * 3001);
const database = new DatabaseSync(file, { timeout: 10_000 });
database.exec(`PRAGMA cache_size = -500000; BEGIN IMMEDIATE;
  WITH RECURSIVE n(id) AS (VALUES (1) UNION ALL SELECT id + 1 FROM n WHERE id < ${ENTRIES})
  INSERT INTO players (id, token_hash, name) SELECT id, hex(randomblob(22)), 'Snake ' || id FROM n`);
database
  .prepare(`INSERT INTO entries (board, player, merit, score, moves, game_hash, replay)
    SELECT 'level-pillars', id, ((id * 7919 % 300) << 20) + 1048575 - id % 2999, id * 7919 % 300, id % 2999,
    hex(randomblob(22)), ? FROM players`)
  .run(JSON.stringify(replayOf('pillars')));
const setToken = database.prepare('UPDATE players SET token_hash = ? WHERE id = ?');
for (const id of askers)
  setToken.run(createHash('sha256').update(tokenOf(id)).digest('base64url'), id);
database.exec('COMMIT; PRAGMA wal_checkpoint(TRUNCATE)');
database.close();

async function time(method, pathOf, bodyOf, players = askers) {
  const times = [];
  for (const player of players) {
    const headers = {
      Authorization: `Bearer ${tokenOf(player)}`,
      'Content-Type': 'application/json',
      'X-Forwarded-For': `10.1.${(player >> 8) & 255}.${player & 255}`,
    };
    const body = JSON.stringify(bodyOf?.(player));
    const startMs = performance.now();
    const response = await fetch(`${server.url}api/${pathOf(player)}`, { method, headers, body });
    const answer = await response.json();
    times.push(performance.now() - startMs);
    if (!response.ok) throw new Error(answer.reason);
  }
  times.sort((a, b) => a - b);
  return {
    median: times[times.length >> 1],
    '99th percentile': times[Math.floor(times.length * 0.99)],
  };
}

const levels = Object.keys(wins);
await time('GET', () => 'boards/level-firstBites');
await time(
  'POST',
  () => 'player',
  () => ({ name: 'New' }),
  [...levels.keys()],
);
const rows = {
  'the top 20, the total and one’s own place': await time('GET', () => 'boards/level-pillars'),
  'an entry’s replay': await time('GET', (player) => `entries/${player}`),
  'a win in each level: played, stored and ranked': await time(
    'POST',
    (index) => `boards/level-${levels[index]}`,
    (index) => ({ name: 'New', replay: replayOf(levels[index]) }),
    [...levels.keys()],
  ),
};
table(`A million entries, in ${Math.round(statSync(file).size / 1e6)} MB: ms an answer`, rows);
target('a place among a million', Object.values(rows)[0]['99th percentile'], '<=', 10, ' ms');
await server.stop();
rmSync(data, { recursive: true });
