// Stored data, as small entries that each have a key of their own. Tabs add and remove entries but
// never rewrite a list, so they cannot undo each other, and a damaged entry costs only itself.
import type { GenericSchema } from 'valibot';
import { formatOf, parseJson, parseWith, readFormat } from '../formats/document.js';
import { Archive, type Database } from './archive.js';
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
  /** For a bulky kind that cannot be earned again: its entries stay in web storage too, since a browser may erase the database alone. */
  readonly keepsCopy?: boolean;
  /** Its entries are about this browser, so no backup carries them. */
  readonly isLocal?: boolean;
}

/** A larger entry would take too much of web storage. */
const MAX_COPY_LENGTH = 50_000;

interface Write {
  readonly text: string;
  /** The keys that it makes needless. They go only once it has been saved. */
  readonly replaces: readonly string[];
  readonly isBulky: boolean;
  readonly keepsCopy: boolean;
}

function writeOf(kind: Kind<unknown>, text: string, replaces: readonly string[] = []): Write {
  const keepsCopy = kind.keepsCopy === true && text.length <= MAX_COPY_LENGTH;
  return { text, replaces, isBulky: kind.isBulky === true, keepsCopy };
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
  return store.putUnlessSaved(kind, best, others);
}

/** For a kind that keeps its `max` newest entries. `others` are those that it competes with, newest first. */
export async function addIfRecent<T extends { readonly at: number }>(
  store: Store,
  kind: Kind<T>,
  entry: T,
  others: readonly T[],
  max: number,
): Promise<boolean> {
  const oldest = others.slice(max - 1);
  const isTooOld = oldest.length > 0 && oldest[0].at > entry.at;
  return isTooOld || store.put(kind, entry, oldest);
}

/**
 * An entry goes through up to three places, and is read from the first that has it.
 *
 * 1. `#unsaved`: only in memory. It stays here while there is no room, and is tried again.
 * 2. `#webStorage`: saved at once, even in a page that is closing. Most entries end here.
 * 3. `#archive`: a bulky entry moves on to the database, and then leaves the other two.
 *
 * Only `attach` can reject. It sends `change` a moment after anything has changed.
 */
export class Store extends EventTarget {
  readonly #unsaved = new KeyMap<Write>();
  readonly #webStorage: WebStorage;
  readonly #archive = new Archive();
  /** A cache of `read`. `data` is `undefined` where the text cannot be read. */
  readonly #parsed = new Map<string, { text: string; data: unknown }>();
  #isChangeDue = false;

  constructor(storage: WebStorage) {
    super();
    this.#webStorage = storage;
  }

  /** False while anything is only in memory. */
  get canSave(): boolean {
    return (
      !this.#webStorage.isForbidden &&
      [...this.#unsaved.keys()].every((key) => this.#archive.isArriving(key))
    );
  }

  /** Whether the database holds anything. */
  get hasArchive(): boolean {
    return this.#archive.size > 0;
  }

  /** The keys that begin so, of readable entries or not. */
  keys(start = ''): string[] {
    const places = [this.#webStorage, this.#archive, this.#unsaved];
    return [...new Set(places.flatMap((place) => place.keysFrom(start)))];
  }

  textAt(key: string): string | undefined {
    return this.#unsaved.get(key)?.text ?? this.#webStorage.get(key) ?? this.#archive.get(key);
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
    const write = writeOf(kind, text, replaces);
    this.#setAsideIfUnreadable(kind, key);
    this.#parsed.set(key, { text, data });
    this.#unsaved.set(key, write);
    if (this.#writeToWebStorage(key, write)) this.#retry();
    this.#changed();
    if (write.isBulky) await this.#moveToArchive(key, write);
    return this.#unsaved.get(key) !== write;
  }

  /** For a kind whose key says all that matters, so that an entry that is there needs no writing. */
  async putUnlessSaved<T>(kind: Kind<T>, data: T, inPlaceOf: readonly T[] = []): Promise<boolean> {
    return this.isSaved(keyOf(kind, data)) || this.put(kind, data, inPlaceOf);
  }

  /** Gives up on an entry that could not be saved. */
  cancel(key: string): void {
    this.#unsaved.delete(key);
    this.#changed();
  }

  async remove(...keys: string[]): Promise<void> {
    for (const key of keys) this.#forget(key);
    const removing = this.#archive.remove(keys);
    this.#retry();
    this.#changed();
    if (!(await removing)) this.#changed();
  }

  /** Reads the database, and brings the entries of the bulky kinds to their places. Resolves to whether it was empty. */
  async attach(database: Database, kinds: readonly Kind<unknown>[]): Promise<boolean> {
    await this.#archive.open(database);
    const wasEmpty = !this.hasArchive;
    this.#changed();
    for (const kind of kinds.filter(({ isBulky }) => isBulky)) {
      for (const key of this.keys(`${kind.name}/`)) {
        const text = this.textAt(key);
        if (text === undefined) continue;
        const write = this.#unsaved.get(key) ?? writeOf(kind, text);
        const isInWebStorage = this.#webStorage.get(key) !== undefined;
        if (this.#archive.get(key) !== text || (isInWebStorage && !write.keepsCopy))
          await this.#moveToArchive(key, write);
        else if (write.keepsCopy && !isInWebStorage) this.#webStorage.set(key, text);
      }
    }
    return wasEmpty;
  }

  /** Reads all of web storage again. */
  reload(): void {
    this.#webStorage.reload();
    this.#changed();
  }

  /** Reads one entry again, which another tab has changed in web storage or, if it `isArchived`, in the database. */
  async sync(key: string, isArchived = false): Promise<void> {
    // The database is asked first, so that an entry that has moved there is never missing.
    if (this.#archive.isOpen && (isArchived || !this.#webStorage.isThereNow(key)))
      await this.#archive.reload(key);
    this.#webStorage.reload(key);
    this.#changed();
  }

  /** Follows other tabs, until `signal` aborts. */
  watch(signal: AbortSignal): void {
    this.#webStorage.watch((key) => (key === undefined ? this.reload() : this.sync(key)), signal);
  }

  #writeToWebStorage(key: string, write: Write): boolean {
    const save = (): boolean => this.#webStorage.set(key, write.text);
    if (!save() && !(this.#dropCopies() && save())) return false;
    this.#unsaved.delete(key);
    for (const old of write.replaces) this.#forget(old);
    return true;
  }

  /** Makes room in web storage by what the database has too. Returns whether there was any. */
  #dropCopies(): boolean {
    const copies = this.#webStorage.keysFrom('').filter((key) => this.#archive.get(key));
    for (const key of copies) this.#webStorage.delete(key);
    return copies.length > 0;
  }

  /** If it fails, the entry stays where it is. */
  async #moveToArchive(key: string, write: Write): Promise<void> {
    if (!this.#archive.isOpen) return;
    const isMoved = await this.#archive.add(key, write.text, write.replaces);
    if (isMoved) {
      for (const old of write.replaces) this.#forget(old);
      this.#unsaved.delete(key);
      if (!write.keepsCopy) this.#forget(key);
      this.#retry();
    }
    // An import moves thousands of entries. Those who listen hear of the last, and of any that fails.
    if (!isMoved || !this.#archive.isBusy) this.#changed();
  }

  /** Drops an entry from memory and from web storage. */
  #forget(key: string): void {
    this.#unsaved.delete(key);
    this.#parsed.delete(key);
    this.#webStorage.delete(key);
  }

  /** Smallest first, until one does not fit. */
  #retry(): void {
    const waiting = [...this.#unsaved]
      .filter(([key]) => !this.#archive.isArriving(key))
      .sort(([, a], [, b]) => a.text.length - b.text.length);
    for (const [key, write] of waiting) {
      if (this.#unsaved.get(key) !== write || this.#archive.isArriving(key)) continue;
      if (!this.#writeToWebStorage(key, write)) return;
      if (write.isBulky) this.#moveToArchive(key, write);
    }
  }

  /** What is damaged or from a newer release is never written over. */
  #setAsideIfUnreadable<T>(kind: Kind<T>, key: string): void {
    const text = this.textAt(key);
    if (text === undefined || this.read(kind, key) !== undefined) return;
    const aside = `${key}/unreadable-${Date.now()}`;
    const write = { text, replaces: [], isBulky: false, keepsCopy: false };
    this.#unsaved.set(aside, write);
    this.#writeToWebStorage(aside, write);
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
