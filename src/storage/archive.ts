import { KeyMap } from './key-map.js';

/** Where bulky entries end up. Each call is one transaction. */
export interface Database {
  readAll(): Promise<[key: string, text: string][]>;
  read(key: string): Promise<string | undefined>;
  write(removals: readonly string[], entry?: [key: string, text: string]): Promise<void>;
}

/** The entries of a database, read once and kept in memory. Until it has one it is empty. Only `open` can reject. */
export class Archive {
  #database: Database | undefined;
  readonly #texts = new KeyMap<string>();
  /** The keys that are on their way in. */
  readonly #arriving = new Set<string>();

  get isOpen(): boolean {
    return this.#database !== undefined;
  }

  get size(): number {
    return this.#texts.size;
  }

  get isBusy(): boolean {
    return this.#arriving.size > 0;
  }

  async open(database: Database): Promise<void> {
    for (const [key, text] of await database.readAll()) this.#texts.set(key, text);
    this.#database = database;
  }

  keysFrom(start: string): string[] {
    return this.#texts.keysFrom(start);
  }

  get(key: string): string | undefined {
    return this.#texts.get(key);
  }

  isArriving(key: string): boolean {
    return this.#arriving.has(key);
  }

  /** Resolves to false if it could not be written, or was removed meanwhile. */
  async add(key: string, text: string, replaces: readonly string[]): Promise<boolean> {
    if (!this.#database) return false;
    this.#arriving.add(key);
    const isWritten = await this.#database.write(replaces, [key, text]).then(
      () => true,
      () => false,
    );
    const isStillWanted = this.#arriving.delete(key);
    if (!isWritten || !isStillWanted) return false;
    this.#texts.set(key, text);
    for (const old of replaces) this.#texts.delete(old);
    return true;
  }

  /** They are gone at once. If the database then fails, they come back, and this resolves to false. */
  async remove(keys: readonly string[]): Promise<boolean> {
    const own = keys.filter((key) => this.#texts.has(key) || this.#arriving.has(key));
    for (const key of own) {
      this.#texts.delete(key);
      this.#arriving.delete(key);
    }
    try {
      if (own.length > 0) await this.#database?.write(own);
      return true;
    } catch {
      await Promise.all(own.map((key) => this.reload(key)));
      return false;
    }
  }

  /** Reads one entry again. */
  async reload(key: string): Promise<void> {
    const text = await this.#database?.read(key).catch(() => this.#texts.get(key));
    if (text === undefined) this.#texts.delete(key);
    else this.#texts.set(key, text);
  }
}
