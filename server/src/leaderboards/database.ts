import { createHash } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Client, createClient, LibsqlError } from '@libsql/client/sqlite3';
import { detailsOfMerit, type Entry, type Ranking } from '../../../src/boards/leaderboards.js';
import type { Refusal } from '../../../src/online/protocol.js';
import type { JudgedGame } from './judge.js';
import { migrations as released } from './migrations.js';

export const DATABASE_FILE = 'snake-arcade.db';
const TOP = 20;

/** Only the hash is stored, so that a copy of the database lets nobody act as a player. */
const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

const PLAYER = '(SELECT id FROM players WHERE token_hash = :token)';
const RENAME = 'UPDATE players SET name = :name WHERE token_hash = :token';
const ENTRIES =
  'SELECT entries.id, name, score, moves, merit FROM entries JOIN players ON players.id = player';

// A place is one more than the number of better entries, and counting a million of those is too slow.
// So triggers keep `tallies`, a radix tree of counts with three levels. At `shift` 0 a row counts the
// entries of one merit. At 10 it counts a block of 1,024 merits, whose `prefix` is `merit >> 10`. At 20
// it counts 1,024 such blocks.
const tally = (condition: string): string =>
  `(SELECT TOTAL(entries) FROM tallies WHERE board = :board AND ${condition})`;

type Row = Omit<Entry, 'place'> & { readonly merit: number };

/** The leaderboards, in one SQLite file. A write has reached the disk when it resolves. */
export class Database {
  readonly #client: Client;

  private constructor(client: Client) {
    this.#client = client;
  }

  static async open(folder: string, migrations = released): Promise<Database> {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const file = join(folder, DATABASE_FILE);
    // One connection, since the settings below belong to it.
    const client = createClient({ url: pathToFileURL(file).href, concurrency: 1, timeout: 5000 });
    await client.executeMultiple(
      'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON',
    );

    // The lock comes first, so that two processes that start together do not both migrate.
    const transaction = await client.transaction('write');
    try {
      const version = (await transaction.execute('PRAGMA user_version')).rows[0][0] as number;
      if (version > migrations.length)
        throw new Error(`${file} is from a newer Snake Arcade: update the server to open it`);
      for (const step of migrations.slice(version).flat())
        await (typeof step === 'string' ? transaction.execute(step) : step(transaction));
      await transaction.execute(`PRAGMA user_version = ${migrations.length}`);
      await transaction.commit();
    } finally {
      transaction.close();
    }
    return new Database(client);
  }

  async addPlayer(token: string, name: string): Promise<void> {
    const sql =
      'INSERT INTO players (token_hash, name) VALUES (:token, :name) ON CONFLICT DO NOTHING';
    await this.#rows(sql, { token: hashOf(token), name });
  }

  /** Keeps the result if it is the player's best. Returns why not, if it is refused. */
  async submit(
    board: string,
    token: string,
    name: string,
    result: JudgedGame,
  ): Promise<Refusal | undefined> {
    const args = { board, token: hashOf(token), name, ...result };
    const statements = [
      RENAME,
      `DELETE FROM entries WHERE player = ${PLAYER} AND board = :board AND merit < :merit`,
      `INSERT INTO entries (board, player, merit, score, moves, game_hash, replay)
        SELECT :board, ${PLAYER}, :merit, :score, :moves, :gameHash, :replay
        WHERE NOT EXISTS (SELECT 1 FROM entries WHERE player = ${PLAYER} AND board = :board)`,
    ];
    try {
      await this.#client.batch(
        statements.map((sql) => ({ sql, args })),
        'write',
      );
      return undefined;
    } catch (error) {
      const code = error instanceof LibsqlError ? error.extendedCode : undefined;
      if (code === 'SQLITE_CONSTRAINT_UNIQUE') return 'duplicate';
      if (code === 'SQLITE_CONSTRAINT_NOTNULL') return 'notJoined';
      throw error;
    }
  }

  async ranking(board: string, token = '', count = TOP): Promise<Ranking> {
    const args = { board, token: hashOf(token), count };
    const top = await this.#rows<Row>(
      `${ENTRIES} WHERE board = :board ORDER BY merit DESC, entries.id LIMIT :count`,
      args,
    );
    const [own] = await this.#rows<Row>(
      `${ENTRIES} WHERE board = :board AND player = ${PLAYER}`,
      args,
    );
    const [{ total }] = await this.#rows<{ total: number }>(
      `SELECT ${tally('shift = 20')} AS total`,
      args,
    );
    const entry = ({ merit, ...shown }: Row, better: number): Entry => ({
      ...shown,
      ...detailsOfMerit(board, merit, shown),
      place: better + 1,
    });
    return {
      total,
      top: top.map((row) =>
        entry(
          row,
          top.findIndex(({ merit }) => merit === row.merit),
        ),
      ),
      own: own && entry(own, await this.#countBetter(board, own.merit)),
    };
  }

  /** Those that have entries. */
  boards(): Promise<{ board: string; total: number }[]> {
    const sql =
      'SELECT board, SUM(entries) AS total FROM tallies WHERE shift = 20 GROUP BY board HAVING total > 0';
    return this.#rows(sql, {});
  }

  async replayOf(id: number): Promise<string | undefined> {
    return (
      await this.#rows<{ replay: string }>('SELECT replay FROM entries WHERE id = :id', { id })
    )[0]?.replay;
  }

  async rename(token: string, name: string): Promise<void> {
    await this.#rows(RENAME, {
      token: hashOf(token),
      name,
    });
  }

  /** Returns whether there was one. With a token, only if it is that player's. */
  async removeEntry(id: number, token?: string): Promise<boolean> {
    const isOwn = token === undefined ? '' : `AND player = ${PLAYER}`;
    const sql = `DELETE FROM entries WHERE id = :id ${isOwn} RETURNING id`;
    return (await this.#rows(sql, { id, token: hashOf(token ?? '') })).length > 0;
  }

  async removePlayer(token: string): Promise<void> {
    const statements = [
      `DELETE FROM entries WHERE player = ${PLAYER}`,
      `DELETE FROM players WHERE id = ${PLAYER}`,
    ];
    await this.#client.batch(
      statements.map((sql) => ({ sql, args: { token: hashOf(token) } })),
      'write',
    );
  }

  /** Writes a whole copy, also while a server uses the database. It never writes over a file. */
  async backUp(file: string): Promise<void> {
    await this.#client.execute({ sql: 'VACUUM INTO ?', args: [file] });
  }

  close(): void {
    this.#client.close();
  }

  /** The higher rows at the top of the tree, then the higher ones inside the merit's own block at each level below. */
  async #countBetter(board: string, merit: number): Promise<number> {
    const sums = [
      tally('shift = 20 AND prefix > :merit >> 20'),
      tally('shift = 10 AND prefix > :merit >> 10 AND prefix <= (:merit >> 10) | 1023'),
      tally('shift = 0 AND prefix > :merit AND prefix <= :merit | 1023'),
    ];
    return (
      await this.#rows<{ better: number }>(`SELECT ${sums.join(' + ')} AS better`, { board, merit })
    )[0].better;
  }

  async #rows<T>(sql: string, args: Record<string, string | number>): Promise<T[]> {
    return (await this.#client.execute({ sql, args })).rows.map((row) => ({ ...row }) as T);
  }
}
