import type { GenericSchema } from 'valibot';
import { formatNameOf, formatOf, parseJson, parseWith } from '../formats/document.js';

/** One kind of stored data, kept under a key of its own. */
export interface Section<T> {
  readonly name: string;
  readonly schema: GenericSchema<unknown, T>;
  readonly empty: T;
  /** Joins an import to what is here, losing neither. */
  merge(mine: T, theirs: T): T;
}

export type Problem = 'cannotSave' | 'unreadable';

type Change<T> = (data: T) => T;

export function unwrap<T>(section: Section<T>, wrapped: unknown): T {
  formatNameOf(wrapped, [section.name]);
  return parseWith(section.schema, (wrapped as { data: unknown }).data);
}

export function wrap<T>(section: Section<T>, data: T): object {
  return { format: formatOf(section.name), data };
}

/**
 * Data in web storage. Each change is made to what is there at that moment, so tabs never undo
 * each other. It never throws: a change that cannot be saved is kept in memory, and tried again.
 */
export class Store extends EventTarget {
  /** What the player should be told. The store sends `change` when this or its data changes. */
  problem: Problem | undefined;
  readonly #name: string;
  readonly #storage: () => Storage;
  /** By section, then by what each change is about: a later one with the same topic replaces it. */
  readonly #unsaved = new Map<string, Map<unknown, Change<never>>>();
  /** By key. `data` is missing where the text could not be read. */
  readonly #parsed = new Map<string, { text: string; data?: unknown }>();

  /** `storage` is a function because even looking at a forbidden `localStorage` throws. */
  constructor(name: string, storage: () => Storage) {
    super();
    this.#name = name;
    this.#storage = storage;
  }

  read<T>(section: Section<T>): T {
    return this.#withUnsaved(section, this.#find(section).data);
  }

  /** Returns whether it was saved. */
  update<T>(section: Section<T>, change: Change<T>, topic: unknown = change): boolean {
    const unsaved = this.#unsaved.get(section.name) ?? new Map();
    this.#unsaved.set(section.name, unsaved);
    unsaved.delete(topic);
    unsaved.set(topic, change);
    const { key, data: before } = this.#find(section);
    const data = this.#withUnsaved(section, before);
    const text = JSON.stringify(wrap(section, data));
    try {
      this.#storage().setItem(key, text);
      this.#parsed.set(key, { text, data });
      this.#unsaved.delete(section.name);
      if (this.problem === 'cannotSave' && this.#unsaved.size === 0) this.problem = undefined;
    } catch {
      this.problem = 'cannotSave';
    }
    this.dispatchEvent(new CustomEvent('change', { detail: section }));
    return !this.#unsaved.has(section.name);
  }

  #withUnsaved<T>(section: Section<T>, stored: T): T {
    const changes = [
      ...(this.#unsaved.get(section.name)?.values() ?? []),
    ] as unknown as Change<T>[];
    return changes.reduce((data, change) => change(data), stored);
  }

  /** Data that is garbled or from a newer release is left as it is, and the next key is used. */
  #find<T>(section: Section<T>): { key: string; data: T } {
    for (let attempt = 1; ; attempt++) {
      const key = `${this.#name}:${section.name}${attempt > 1 ? `:${attempt}` : ''}`;
      const text = this.#textAt(key);
      if (!text) {
        if (attempt > 1) this.problem ??= 'unreadable';
        return { key, data: section.empty };
      }
      if (this.#parsed.get(key)?.text !== text) {
        this.#parsed.set(key, { text });
        try {
          this.#parsed.set(key, { text, data: unwrap(section, parseJson(text)) });
        } catch (error) {
          console.warn(`Snake Arcade left "${key}" untouched: ${(error as Error).message}`);
        }
      }
      const data = this.#parsed.get(key)?.data as T | undefined;
      if (data) return { key, data };
    }
  }

  #textAt(key: string): string | null {
    try {
      return this.#storage().getItem(key);
    } catch {
      this.problem = 'cannotSave';
      return null;
    }
  }
}

const stores = new Map<string, Store>();

/** One store a name, so that a page and its games share what could not be saved. */
export function openStore(name: string): Store {
  const store = stores.get(name) ?? new Store(name, () => localStorage);
  stores.set(name, store);
  return store;
}

/** Joins two lists item by item. Items with the same key are settled by `choose`. */
export function mergeBy<T>(
  mine: readonly T[],
  theirs: readonly T[],
  keyOf: (item: T) => unknown,
  choose: (mine: T, theirs: T) => T,
): T[] {
  const items = new Map(mine.map((item) => [keyOf(item), item]));
  for (const item of theirs) {
    const own = items.get(keyOf(item));
    items.set(keyOf(item), own ? choose(own, item) : item);
  }
  return [...items.values()];
}
