import type { DatabaseSyncInstance } from '@photostructure/sqlite';
import { findLeaderboard, type Leaderboard, meritOf } from '../../../src/boards/leaderboards.js';
import { readReplay } from '../../../src/formats/replay.js';

type Step = string | ((sqlite: DatabaseSyncInstance) => void);

/** Works out the merits on these leaderboards again, from their replays. */
const rankAgain =
  (...boardIds: string[]): Step =>
  (sqlite) => {
    for (const boardId of boardIds) {
      const board = findLeaderboard(boardId) as Leaderboard;
      const ids = sqlite.prepare('SELECT id FROM entries WHERE board = ?').all(boardId);
      const read = sqlite.prepare('SELECT replay FROM entries WHERE id = ?');
      const write = sqlite.prepare('UPDATE entries SET merit = ? WHERE id = ?');
      for (const { id } of ids) {
        const { record, game } = readReplay(read.get(id).replay);
        write.run(meritOf(board, record.rules, game) ?? 0, id);
      }
    }
  };

/**
 * Each list of steps takes the database one version up, and `PRAGMA user_version` counts those
 * that have run. Add at the end, and never change one that has been released.
 */
export const migrations: readonly (readonly Step[])[] = [
  [
    `CREATE TABLE players (
      id INTEGER PRIMARY KEY,
      token_hash TEXT NOT NULL UNIQUE,
      name TEXT NOT NULL
    )`,
    // An id is never used again, so an old link to a replay never leads to another.
    `CREATE TABLE entries (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      board TEXT NOT NULL,
      player INTEGER NOT NULL REFERENCES players,
      merit INTEGER NOT NULL,
      score INTEGER NOT NULL,
      moves INTEGER NOT NULL,
      game_hash TEXT NOT NULL,
      replay TEXT NOT NULL,
      UNIQUE (player, board),
      UNIQUE (board, game_hash)
    )`,
    'CREATE INDEX ranking ON entries (board, merit DESC, id)',
    // `database.ts` says how these counts give a place.
    `CREATE TABLE tallies (
      board TEXT NOT NULL,
      shift INTEGER NOT NULL,
      prefix INTEGER NOT NULL,
      entries INTEGER NOT NULL,
      PRIMARY KEY (board, shift, prefix)
    ) WITHOUT ROWID`,
    `CREATE TRIGGER count_entry AFTER INSERT ON entries BEGIN
      INSERT INTO tallies
      VALUES (new.board, 0, new.merit, 1), (new.board, 10, new.merit >> 10, 1), (new.board, 20, new.merit >> 20, 1)
      ON CONFLICT DO UPDATE SET entries = entries + 1;
    END`,
    `CREATE TRIGGER uncount_entry AFTER DELETE ON entries BEGIN
      INSERT INTO tallies
      VALUES (old.board, 0, old.merit, 0), (old.board, 10, old.merit >> 10, 0), (old.board, 20, old.merit >> 20, 0)
      ON CONFLICT DO UPDATE SET entries = entries - 1;
    END`,
  ],
  [
    `CREATE TRIGGER recount_entry AFTER UPDATE OF merit ON entries BEGIN
      INSERT INTO tallies
      VALUES (old.board, 0, old.merit, -1), (old.board, 10, old.merit >> 10, -1), (old.board, 20, old.merit >> 20, -1),
        (new.board, 0, new.merit, 1), (new.board, 10, new.merit >> 10, 1), (new.board, 20, new.merit >> 20, 1)
      ON CONFLICT DO UPDATE SET entries = entries + excluded.entries;
    END`,
    // A win by outlasting a rival now counts by its pace.
    rankAgain('level-scarecrow', 'level-minotaur', 'level-highScore', 'level-lastStand'),
    // A score on Easy now counts in proportion to its moves.
    rankAgain('level-shoal', 'level-lowBattery', 'level-glitch', 'level-squeeze'),
  ],
  [
    // In seconds since 1970. Earlier entries have none.
    'ALTER TABLE entries ADD COLUMN added_at INTEGER',
    'ALTER TABLE players ADD COLUMN has_fixed_name INTEGER NOT NULL DEFAULT 0',
    // It goes by the token, so it outlasts a player who leaves and joins again. With no board it is for all.
    `CREATE TABLE bans (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      token_hash TEXT NOT NULL,
      board TEXT,
      name TEXT NOT NULL,
      added_at INTEGER NOT NULL
    )`,
    'CREATE INDEX bans_by_token ON bans (token_hash)',
    // The names that nobody may take, as `lettersOf` gives them.
    'CREATE TABLE banned_names (letters TEXT PRIMARY KEY) WITHOUT ROWID',
    // How far down each closed board the replays have been dropped.
    'CREATE TABLE pruned_boards (board TEXT PRIMARY KEY, entries INTEGER NOT NULL) WITHOUT ROWID',
  ],
];
