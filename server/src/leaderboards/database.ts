import {
  detailsOfMerit,
  type Entry,
  idOfDaily,
  type Ranking,
} from '../../../src/boards/leaderboards.js';
import type { Refusal } from '../../../src/online/protocol.js';
import { lettersOf } from '../names.js';
import { hashOf } from '../secrets.js';
import type { JudgedGame } from './judge.js';
import type { Sqlite } from './sqlite.js';

const TOP = 20;
/** A closed board keeps the replays of so many of its best. */
const KEPT_REPLAYS = 100;
/** Few enough that the results of players do not wait for long. */
const PRUNED_AT_ONCE = 500;

const ENTRIES =
  'SELECT entries.id, name, score, moves, merit FROM entries JOIN players ON players.id = player';

// A place is one more than the number of better entries, and counting a million of those is too slow.
// So triggers keep `tallies`, a radix tree of counts with three levels. At `shift` 0 a row counts the
// entries of one merit. At 10 it counts a block of 1,024 merits, whose `prefix` is `merit >> 10`. At 20
// it counts 1,024 such blocks.
const tally = (condition: string): string =>
  `(SELECT TOTAL(entries) FROM tallies WHERE board = :board AND ${condition})`;

type Row = Omit<Entry, 'place'> & { readonly merit: number };

interface Player {
  readonly id: number;
  readonly name: string;
  readonly hasFixedName: number;
}

/** The leaderboards, as players use them. A change returns why it is refused, or else is on the disk. */
export class Database {
  readonly #sqlite: Sqlite;
  /** Whether the write-ahead log may still hold a name or an entry that has been removed. */
  #hasTraces = true;

  constructor(sqlite: Sqlite) {
    this.#sqlite = sqlite;
  }

  /** Why this player's results are not taken on this board, if they are not. */
  refusalOf(token: string, board = ''): Refusal | undefined {
    const sql = 'SELECT 1 FROM bans WHERE token_hash = :token AND IFNULL(board, :board) = :board';
    if (this.#sqlite.all(sql, { token: hashOf(token), board }).length > 0) return 'banned';
    return this.#playerOf(token) ? undefined : 'notJoined';
  }

  addPlayer(token: string, name: string): Refusal | undefined {
    return this.#sqlite.write(() => {
      const refusal = this.refusalOf(token);
      if (!refusal && this.#playerOf(token)?.hasFixedName) return undefined;
      if (refusal !== 'notJoined') return refusal ?? this.#rename(token, name);
      if (this.#isBanned(name)) return 'rudeName';
      const sql = 'INSERT INTO players (token_hash, name) VALUES (:token, :name)';
      this.#sqlite.all(sql, { token: hashOf(token), name });
      return undefined;
    });
  }

  /** Keeps the result if it is the player's best. A name that they may not take is left out. */
  submit(
    board: string,
    token: string,
    name: string | undefined,
    result: JudgedGame,
  ): Refusal | undefined {
    const sqlite = this.#sqlite;
    return sqlite.write(() => {
      const refusal = this.refusalOf(token, board);
      if (refusal) return refusal;
      const { id: player } = this.#playerOf(token) as Player;
      const { isShort, ...game } = result;
      // Two people may well find the same short way, so such a game is unique only for its player.
      const gameHash = isShort ? `${game.gameHash} ${player}` : game.gameHash;
      const values = { ...game, gameHash, board, player };
      const has = (condition: string): boolean =>
        sqlite.all(`SELECT 1 FROM entries WHERE board = :board AND ${condition}`, values).length >
        0;
      if (has('game_hash = :gameHash AND player != :player')) return 'duplicate';
      if (name) this.#rename(token, name);
      if (has('player = :player AND merit >= :merit')) return undefined;
      sqlite.all('DELETE FROM entries WHERE player = :player AND board = :board', values);
      sqlite.all(
        `INSERT INTO entries (board, player, merit, score, moves, game_hash, replay, added_at)
          VALUES (:board, :player, :merit, :score, :moves, :gameHash, :replay, unixepoch())`,
        values,
      );
      return undefined;
    });
  }

  ranking(board: string, token = '', count = TOP): Ranking {
    const sqlite = this.#sqlite;
    const entry = ({ merit, ...shown }: Row, better: number): Entry => ({
      ...shown,
      ...detailsOfMerit(board, merit, shown),
      place: better + 1,
    });
    return sqlite.read(() => {
      const values = { board, count, player: this.#playerOf(token)?.id ?? null };
      const onBoard = `${ENTRIES} WHERE board = :board`;
      const top = sqlite.all<Row>(
        `${onBoard} ORDER BY merit DESC, entries.id LIMIT :count`,
        values,
      );
      const [own] = sqlite.all<Row>(`${onBoard} AND player = :player`, values);
      const merits = top.map(({ merit }) => merit);
      return {
        total: this.#sum([tally('shift = 20')], values),
        top: top.map((row) => entry(row, merits.indexOf(row.merit))),
        own: own && entry(own, this.#countBetter(board, own.merit)),
        isBanned: this.refusalOf(token, board) === 'banned' || undefined,
      };
    });
  }

  /** Those that have entries. */
  boards(): { board: string; total: number }[] {
    return this.#sqlite.all(
      'SELECT board, SUM(entries) AS total FROM tallies WHERE shift = 20 GROUP BY board HAVING total > 0',
    );
  }

  /** It is empty once it has been pruned. */
  replayOf(id: number): string | undefined {
    const sql = 'SELECT replay FROM entries WHERE id = :id';
    return this.#sqlite.all<{ replay: string }>(sql, { id })[0]?.replay;
  }

  rename(token: string, name: string): Refusal | undefined {
    return this.#erasing(() => this.refusalOf(token) ?? this.#rename(token, name));
  }

  removeEntry(id: number, token: string): Refusal | undefined {
    return this.#erasing(() => {
      const sql = 'DELETE FROM entries WHERE id = :id AND player = :player RETURNING id';
      const player = this.#playerOf(token)?.id ?? null;
      return this.#sqlite.all(sql, { id, player }).length > 0 ? undefined : 'noEntry';
    });
  }

  /** A banned player has nothing left to remove, and their browser would forget that it is banned. */
  removePlayer(token: string): Refusal | undefined {
    return this.#erasing(() => {
      if (this.refusalOf(token) === 'banned') return 'banned';
      const player = this.#playerOf(token)?.id ?? null;
      this.#sqlite.all('DELETE FROM entries WHERE player = :player', { player });
      // A name that the operator gave waits for them, or leaving and joining would undo it.
      this.#sqlite.all('DELETE FROM players WHERE id = :player AND NOT has_fixed_name', { player });
      return undefined;
    });
  }

  /** Drops some replays of the dailies before this date, below their best. Returns how many: call again until it is 0. */
  prune(date: string): number {
    const sqlite = this.#sqlite;
    const [next] = sqlite.all<{ board: string; done: number }>(
      `SELECT board, IFNULL(pruned_boards.entries, :kept) AS done FROM tallies LEFT JOIN pruned_boards USING (board)
        WHERE board > 'daily-' AND board < :end AND shift = 20 GROUP BY board HAVING SUM(tallies.entries) > done LIMIT 1`,
      { kept: KEPT_REPLAYS, end: idOfDaily(date) },
    );
    if (!next) return 0;
    const values = { ...next, count: PRUNED_AT_ONCE };
    return sqlite.write(() => {
      const { length } = sqlite.all(
        `UPDATE entries SET replay = '' WHERE id IN
          (SELECT id FROM entries WHERE board = :board ORDER BY merit DESC, id LIMIT :count OFFSET :done) RETURNING id`,
        values,
      );
      sqlite.all('REPLACE INTO pruned_boards VALUES (:board, :done + :count)', values);
      return length;
    });
  }

  /** Call now and then, since a backup that is being made keeps the log from being cleared. */
  clearTraces(): void {
    if (this.#hasTraces) this.#hasTraces = !this.#sqlite.clearLog();
  }

  /** A write that changes nothing, which shows that one can be made. */
  probe(): void {
    this.#sqlite.write(() => this.#sqlite.all(`PRAGMA user_version = ${this.#sqlite.version}`));
  }

  close(): void {
    this.#sqlite.close();
  }

  #playerOf(token: string): Player | undefined {
    const sql =
      'SELECT id, name, has_fixed_name AS hasFixedName FROM players WHERE token_hash = :token';
    return this.#sqlite.all<Player>(sql, { token: hashOf(token) })[0];
  }

  #isBanned(name: string): boolean {
    const sql = 'SELECT 1 FROM banned_names WHERE letters = :letters';
    return this.#sqlite.all(sql, { letters: lettersOf(name) }).length > 0;
  }

  #rename(token: string, name: string): Refusal | undefined {
    const player = this.#playerOf(token) as Player;
    if (name === player.name) return undefined;
    if (player.hasFixedName) return 'nameFixed';
    if (this.#isBanned(name)) return 'rudeName';
    this.#sqlite.all('UPDATE players SET name = :name WHERE id = :id', { id: player.id, name });
    this.#hasTraces = true;
    return undefined;
  }

  #erasing(change: () => Refusal | undefined): Refusal | undefined {
    const refusal = this.#sqlite.write(change);
    this.#hasTraces ||= !refusal;
    this.clearTraces();
    return refusal;
  }

  /** The higher rows at the top of the tree, then the higher ones inside the merit's own block at each level below. */
  #countBetter(board: string, merit: number): number {
    const sums = [
      tally('shift = 20 AND prefix > :merit >> 20'),
      tally('shift = 10 AND prefix > :merit >> 10 AND prefix <= (:merit >> 10) | 1023'),
      tally('shift = 0 AND prefix > :merit AND prefix <= :merit | 1023'),
    ];
    return this.#sum(sums, { board, merit });
  }

  #sum(terms: string[], values: Record<string, string | number | null>): number {
    return this.#sqlite.all<{ sum: number }>(`SELECT ${terms.join(' + ')} AS sum`, values)[0].sum;
  }
}
