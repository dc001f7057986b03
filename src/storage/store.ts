// Stored data, as small entries that each have a key of their own. Tabs add and remove entries but
// never rewrite a list, so they cannot undo each other, and a damaged entry costs only itself.
import type { GenericSchema } from 'valibot';
import { formatOf, parseJson, parseWith, readFormat } from '../formats/document.js';
import { KeyMap } from './key-map.js';
import type { WebStorage } from './web-storage.js';

/** One kind of entry. An entry's key is `name/id`. */
export interface Kind<T> {
  readonly name: string;
  readonly schema: GenericSchema<unknown, T>;
  /** It has no colon. Related entries share its start, by which they are listed. */
  idOf(data: T): string;
  /** Adds an entry to what is there, and loses neither. Resolves to whether it was saved. */
  add(store: Store, data: T): Promise<boolean>;
  /** A smaller form to write, which the schema reads too. */
  pack?(data: T): unknown;
  /** Its entries move on to the database, if there is one. Their ids must follow from their content. */
  readonly isBulky?: boolean;
}

/** Where bulky entries end up. Each call is one transaction. */
export interface Database {
  readAll(): Promise<[key: string, text: string][]>;
  read(key: string): Promise<string | undefined>;
  write(removals: readonly string[], entry?: [key: string, text: string]): Promise<void>;
}

interface Write {
  readonly text: string;
  /** The keys that it makes needless. They go only once it has been saved. */
  readonly replaces: readonly string[];
  readonly isBulky: boolean;
}

export function wrap<T>(kind: Kind<T>, data: T): object {
  return { format: formatOf('entry'), kind: kind.name, data: kind.pack?.(data) ?? data };
}

export function unwrap<T>(kind: Kind<T>, wrapped: unknown): T {
  readFormat(wrapped, ['entry']);
  return parseWith(kind.schema, (wrapped as { data: unknown }).data);
}

export const keyOf = <T>(kind: Kind<T>, data: T): string => `${kind.name}/${kind.idOf(data)}`;

/** An `add` for a kind that keeps one entry among those whose ids begin alike: the first by `order`. */
export async function addIfBest<T>(
  store: Store,
  kind: Kind<T>,
  entry: T,
  idStart: string,
  order: (a: T, b: T) => number,
): Promise<boolean> {
  const others = store.list(kind, idStart);
  const [best] = [...others, entry].sort(order);
  return store.isSaved(keyOf(kind, best)) || store.put(kind, best, others);
}

/**
 * Every entry goes to web storage first, which is immediate even in a page that is closing. Nothing
 * here throws: an entry that cannot be saved stays in memory, and is tried again when there is room.
 * It sends `change` a moment after anything has changed.
 */
export class Store extends EventTarget {
  #database: Database | undefined;
  /** The texts in each of the two places, by key. */
  readonly #inStorage: WebStorage;
  readonly #inDatabase = new KeyMap<string>();
  readonly #unsaved = new KeyMap<Write>();
  /** The keys that are on their way to the database. */
  readonly #moving = new Set<string>();
  /** `data` is `undefined` where the text cannot be read. */
  readonly #parsed = new Map<string, { text: string; data: unknown }>();
  #isChangeDue = false;

  constructor(storage: WebStorage) {
    super();
    this.#inStorage = storage;
  }

  /** False while anything is only in memory. */
  get canSave(): boolean {
    return (
      !this.#inStorage.isForbidden &&
      [...this.#unsaved.keys()].every((key) => this.#moving.has(key))
    );
  }

  /** The keys that begin so, of readable entries or not. */
  keys(start = ''): string[] {
    const places = [this.#inStorage, this.#inDatabase, this.#unsaved];
    return [...new Set(places.flatMap((place) => place.keysFrom(start)))];
  }

  textAt(key: string): string | undefined {
    return this.#unsaved.get(key)?.text ?? this.#inStorage.get(key) ?? this.#inDatabase.get(key);
  }

  isSaved(key: string): boolean {
    return !this.#unsaved.has(key) && this.textAt(key) !== undefined;
  }

  /** `undefined` if there is no such entry, or it cannot be read. */
  read<T>(kind: Kind<T>, key: string): T | undefined {
    const text = this.textAt(key);
    if (text === undefined) return undefined;
    if (this.#parsed.get(key)?.text !== text)
      this.#parsed.set(key, { text, data: parse(kind, key, text) });
    return this.#parsed.get(key)?.data as T | undefined;
  }

  /** The readable entries whose ids begin so, in no order. */
  list<T>(kind: Kind<T>, idStart = ''): T[] {
    return this.keys(`${kind.name}/${idStart}`).flatMap((key) => this.read(kind, key) ?? []);
  }

  /** The entry can be read at once. Resolves to whether it was saved. */
  async put<T>(kind: Kind<T>, data: T, inPlaceOf: readonly T[] = []): Promise<boolean> {
    const key = keyOf(kind, data);
    const text = JSON.stringify(wrap(kind, data));
    const replaces = inPlaceOf.map((old) => keyOf(kind, old)).filter((old) => old !== key);
    const write = { text, replaces, isBulky: kind.isBulky === true };
    this.#setAsideIfUnreadable(kind, key);
    this.#parsed.set(key, { text, data });
    this.#unsaved.set(key, write);
    if (this.#writeToStorage(key, write)) this.#retry();
    this.#changed();
    if (write.isBulky) await this.#moveToDatabase(key, write);
    return this.#unsaved.get(key) !== write;
  }

  /** Gives up on an entry that could not be saved. */
  cancel(key: string): void {
    this.#unsaved.delete(key);
    this.#changed();
  }

  async remove(...keys: string[]): Promise<void> {
    for (const key of keys) this.#forget(key);
    this.#retry();
    this.#changed();
    const archived = keys.filter((key) => this.#inDatabase.has(key) || this.#moving.has(key));
    for (const key of archived) {
      this.#inDatabase.delete(key);
      this.#moving.delete(key);
    }
    if (archived.length === 0) return;
    // If that fails, the entries are still there, and so they are shown again.
    await this.#database
      ?.write(archived)
      .catch(() => Promise.all(archived.map((key) => this.sync(key))));
  }

  /** Reads the database, and moves to it the entries of these kinds that are still in web storage. */
  async attach(database: Database, kinds: readonly Kind<unknown>[]): Promise<void> {
    for (const [key, text] of await database.readAll()) this.#inDatabase.set(key, text);
    this.#database = database;
    this.#changed();
    const waiting = kinds
      .filter((kind) => kind.isBulky)
      .flatMap(({ name }) => this.keys(`${name}/`));
    for (const key of waiting) {
      const text = this.#inStorage.get(key);
      const write = this.#unsaved.get(key) ?? (text && { text, replaces: [], isBulky: true });
      if (write) await this.#moveToDatabase(key, write);
    }
  }

  /** Reads all of web storage again. */
  reload(): void {
    this.#inStorage.reload();
    this.#changed();
  }

  /** Reads one entry again, which another tab has changed. */
  async sync(key: string): Promise<void> {
    // The database is asked first, so that an entry that has moved there is never missing.
    if (this.#database && !this.#inStorage.isThereNow(key)) await this.#readFromDatabase(key);
    this.#inStorage.reload(key);
    this.#changed();
  }

  /** Follows other tabs, until `signal` aborts. */
  watch(signal: AbortSignal): void {
    this.#inStorage.watch((key) => (key === undefined ? this.reload() : this.sync(key)), signal);
  }

  async #readFromDatabase(key: string): Promise<void> {
    const text = await this.#database?.read(key).catch(() => this.#inDatabase.get(key));
    if (text === undefined) this.#inDatabase.delete(key);
    else this.#inDatabase.set(key, text);
  }

  #writeToStorage(key: string, write: Write): boolean {
    if (!this.#inStorage.set(key, write.text)) return false;
    this.#unsaved.delete(key);
    for (const old of write.replaces) this.#forget(old);
    return true;
  }

  /** If it fails, the entry stays where it is. */
  async #moveToDatabase(key: string, write: Write): Promise<void> {
    if (!this.#database) return;
    this.#moving.add(key);
    const isMoved = await this.#database.write(write.replaces, [key, write.text]).then(
      () => true,
      () => false,
    );
    const isStillWanted = this.#moving.delete(key);
    if (isMoved && isStillWanted) {
      this.#inDatabase.set(key, write.text);
      for (const old of write.replaces) this.#inDatabase.delete(old);
      for (const gone of [key, ...write.replaces]) this.#forget(gone);
      this.#retry();
    }
    // An import moves thousands of entries. Those who listen hear of the last, and of any that fails.
    if (!isMoved || this.#moving.size === 0) this.#changed();
  }

  /** Drops an entry from memory and from web storage. */
  #forget(key: string): void {
    this.#unsaved.delete(key);
    this.#parsed.delete(key);
    this.#inStorage.delete(key);
  }

  /** Smallest first, until one does not fit. */
  #retry(): void {
    const waiting = [...this.#unsaved]
      .filter(([key]) => !this.#moving.has(key))
      .sort(([, a], [, b]) => a.text.length - b.text.length);
    for (const [key, write] of waiting) {
      if (this.#unsaved.get(key) !== write || this.#moving.has(key)) continue;
      if (!this.#writeToStorage(key, write)) return;
      if (write.isBulky) this.#moveToDatabase(key, write);
    }
  }

  /** What is damaged or from a newer release is never written over. */
  #setAsideIfUnreadable<T>(kind: Kind<T>, key: string): void {
    const text = this.textAt(key);
    if (text === undefined || this.read(kind, key) !== undefined) return;
    const aside = `${key}/unreadable-${Date.now()}`;
    const write = { text, replaces: [], isBulky: false };
    this.#unsaved.set(aside, write);
    this.#writeToStorage(aside, write);
  }

  #changed(): void {
    if (this.#isChangeDue) return;
    this.#isChangeDue = true;
    queueMicrotask(() => {
      this.#isChangeDue = false;
      this.dispatchEvent(new Event('change'));
    });
  }
}

/** An entry under a key that is not its own could never be replaced or removed, so it counts as damaged. */
function parse<T>(kind: Kind<T>, key: string, text: string): T | undefined {
  try {
    const data = unwrap(kind, parseJson(text));
    return keyOf(kind, data) === key ? data : undefined;
  } catch {
    return undefined;
  }
}
