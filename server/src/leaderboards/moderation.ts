import { lettersOf } from '../names.js';
import type { Sqlite } from './sqlite.js';

export interface Ban {
  readonly id: number;
  /** `null` for a ban from all of them. */
  readonly board: string | null;
  readonly name: string;
  readonly date: string;
}

type Owner = { player: number; token: string; name: string; board: string };

/** What the operator does to the player of an entry. Each returns that player's name, or throws if there is no such entry. */
export class Moderation {
  readonly #sqlite: Sqlite;

  constructor(sqlite: Sqlite) {
    this.#sqlite = sqlite;
  }

  /** Keeps them off its board too, or their browser would send the next result. */
  remove(entry: number): string {
    return this.#change(entry, (owner) => {
      this.#sqlite.all('DELETE FROM entries WHERE id = :entry', { entry });
      this.#addBan(owner, owner.board);
    });
  }

  /** They cannot change the new name, and nobody can take the old one. */
  rename(entry: number, name: string): string {
    return this.#change(entry, (owner) => {
      const sql = 'UPDATE players SET name = :name, has_fixed_name = 1 WHERE id = :player';
      this.#sqlite.all(sql, { player: owner.player, name });
      this.#banName(owner);
    });
  }

  /** Removes all that is theirs. Their token is refused, and nobody can take their name. */
  ban(entry: number): string {
    return this.#change(entry, (owner) => {
      this.#sqlite.all('DELETE FROM entries WHERE player = :player', owner);
      this.#sqlite.all('DELETE FROM players WHERE id = :player', owner);
      this.#addBan(owner, null);
      this.#banName(owner);
    });
  }

  bans(): Ban[] {
    return this.#sqlite.all(
      "SELECT id, board, name, date(added_at, 'unixepoch') AS date FROM bans",
    );
  }

  /** Takes a ban's own id. */
  unban(id: number): string {
    return this.#sqlite.write(() => {
      const [ban] = this.#sqlite.all<Ban>('DELETE FROM bans WHERE id = :id RETURNING name', { id });
      if (!ban) throw new Error(`there is no ban ${id}`);
      const letters = lettersOf(ban.name);
      this.#sqlite.all('DELETE FROM banned_names WHERE letters = :letters', { letters });
      return ban.name;
    });
  }

  /** In UTC. An entry from before the database's third version has none. */
  timeOf(entry: number): string | null {
    const sql = "SELECT datetime(added_at, 'unixepoch') AS time FROM entries WHERE id = :entry";
    return this.#sqlite.all<{ time: string | null }>(sql, { entry })[0]?.time;
  }

  #change(entry: number, change: (owner: Owner) => void): string {
    const name = this.#sqlite.write(() => {
      const [owner] = this.#sqlite.all<Owner>(
        `SELECT player, token_hash AS token, name, board FROM entries JOIN players ON players.id = player
          WHERE entries.id = :entry`,
        { entry },
      );
      if (!owner) throw new Error(`there is no entry ${entry}`);
      change(owner);
      return owner.name;
    });
    this.#sqlite.clearLog();
    return name;
  }

  #addBan({ token, name }: Owner, board: string | null): void {
    const sql =
      'INSERT INTO bans (token_hash, board, name, added_at) VALUES (:token, :board, :name, unixepoch())';
    this.#sqlite.all(sql, { token, board, name });
  }

  #banName({ name }: Owner): void {
    this.#sqlite.all('REPLACE INTO banned_names VALUES (:letters)', { letters: lettersOf(name) });
  }
}
