/**
 * Each list of statements takes the database one version up, and `PRAGMA user_version` counts those
 * that have run. Add at the end, and never change one that has been released.
 */
export const migrations: readonly (readonly string[])[] = [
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
    // A radix tree of counts: how many entries have each merit, without its last 0, 10 and 20 bits.
    // A place is then a sum of a few thousand rows at most, however many entries are above it.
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
];
