// The database's file: opening it, bringing it up to date, copying it, and its transactions.
import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  DatabaseSync,
  type DatabaseSyncInstance,
  type StatementSyncInstance,
} from '@photostructure/sqlite';
import { migrations as released } from './migrations.js';

export const DATABASE_FILE = 'snake-arcade.db';
/** How long a write waits for another program's lock. The site waits 15 seconds for an answer. */
const LOCK_WAIT_MS = 10_000;

type Values = Readonly<Record<string, string | number | null>>;

/** One connection. A write has reached the disk when it returns. */
export class Sqlite {
  readonly #file: string;
  readonly #sqlite: DatabaseSyncInstance;
  readonly #statements = new Map<string, StatementSyncInstance>();

  private constructor(file: string) {
    this.#file = file;
    this.#sqlite = new DatabaseSync(file, { timeout: LOCK_WAIT_MS });
    this.#sqlite.exec('PRAGMA synchronous = FULL; PRAGMA secure_delete = ON');
  }

  /** Leaves it at its version. A mistyped folder must not get an empty database. */
  static openExisting(folder: string): Sqlite {
    const file = join(folder, DATABASE_FILE);
    if (!existsSync(file)) throw new Error(`there is no database in ${folder}`);
    return new Sqlite(file);
  }

  /** Makes it, or brings it up to date. Returns where the copy is that was made before that, if one was. */
  static migrate(folder: string, migrations = released): string | undefined {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const file = join(folder, DATABASE_FILE);
    let sqlite: Sqlite | undefined;
    try {
      sqlite = new Sqlite(file);
      return sqlite.#migrate(migrations);
    } catch (error) {
      const { message } = error as Error;
      if (!/malformed|not a database/.test(message)) throw error;
      throw new Error(`${file} is damaged (${message}): put a whole backup in its place`);
    } finally {
      sqlite?.close();
    }
  }

  get version(): number {
    return this.all<{ user_version: number }>('PRAGMA user_version')[0].user_version;
  }

  /** Runs a statement to its end. It need not use all the values. */
  all<Row>(sql: string, values: Values = {}): Row[] {
    const statement = this.#statements.get(sql) ?? this.#sqlite.prepare(sql);
    this.#statements.set(sql, statement);
    statement.setAllowUnknownNamedParameters(true);
    try {
      return statement.all(values).map((row) => ({ ...row }));
    } catch (error) {
      // One that has failed halfway would keep its transaction open, and later writes uncommitted.
      this.#statements.delete(sql);
      throw error;
    }
  }

  /** All of it is written, or none. The lock comes first, so what it reads stays true. */
  write<T>(change: () => T): T {
    return this.#transaction('BEGIN IMMEDIATE', change);
  }

  /** All of its queries see the same moment. */
  read<T>(query: () => T): T {
    return this.#transaction('BEGIN', query);
  }

  /** Empties the write-ahead log, which still holds what was deleted. False if a reader or the disk is in the way. */
  clearLog(): boolean {
    this.#sqlite.exec('PRAGMA busy_timeout = 200');
    try {
      return this.all<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')[0].busy === 0;
    } catch {
      return false;
    } finally {
      this.#sqlite.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}`);
    }
  }

  /** Writes a whole copy, also while a server uses the database. Half a copy never has the file's name. */
  backUp(file: string): void {
    const partial = `${file}.partial`;
    mkdirSync(dirname(file), { recursive: true });
    const handle = openSync(partial, 'w', 0o600);
    try {
      this.all('VACUUM INTO :partial', { partial });
      fsyncSync(handle);
    } catch (error) {
      rmSync(partial);
      throw new Error(`cannot write the copy ${file}: ${(error as Error).message}`);
    } finally {
      closeSync(handle);
    }
    renameSync(partial, file);
  }

  close(): void {
    this.#sqlite.close();
  }

  #transaction<T>(begin: string, body: () => T): T {
    this.#sqlite.exec(begin);
    try {
      const result = body();
      this.#sqlite.exec('COMMIT');
      return result;
    } finally {
      // On a full disk SQLite has rolled back by itself.
      if (this.#sqlite.isTransaction) this.#sqlite.exec('ROLLBACK');
    }
  }

  #migrate(migrations: typeof released): string | undefined {
    if (this.version > migrations.length)
      throw new Error(`${this.#file} is from a newer Snake Arcade: update the server to open it`);
    this.#sqlite.exec('PRAGMA journal_mode = WAL');
    if (this.version === migrations.length) return undefined;
    // Under the lock, so that two processes that start together do not both migrate.
    return this.write(() => {
      const { version } = this;
      const copy = version > 0 && version < migrations.length ? this.#copyOf(version) : undefined;
      for (const step of migrations.slice(version).flat()) {
        if (typeof step === 'string') this.#sqlite.exec(step);
        else step(this.#sqlite);
      }
      this.#sqlite.exec(`PRAGMA user_version = ${migrations.length}`);
      return copy;
    });
  }

  /** By another connection, since one that is in a transaction cannot make a copy. */
  #copyOf(version: number): string {
    const copy = this.#file.replace(/\.db$/, `.version-${version}.db`);
    const reader = new Sqlite(this.#file);
    try {
      reader.backUp(copy);
    } finally {
      reader.close();
    }
    return copy;
  }
}
