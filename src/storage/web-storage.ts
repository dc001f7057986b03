import { KeyMap } from './key-map.js';

/** The part of `localStorage` whose keys begin with a name, read once and kept in memory. It never throws. */
export class WebStorage {
  readonly #prefix: string;
  readonly #storage: () => Storage;
  readonly #texts = new KeyMap<string>();

  /** `storage` is a function because even looking at a forbidden `localStorage` throws. */
  constructor(name: string, storage: () => Storage) {
    this.#prefix = `${name}:`;
    this.#storage = storage;
    this.reload();
  }

  get isForbidden(): boolean {
    return this.#open() === undefined;
  }

  keysFrom(start: string): string[] {
    return this.#texts.keysFrom(start);
  }

  get(key: string): string | undefined {
    return this.#texts.get(key);
  }

  isThereNow(key: string): boolean {
    return typeof this.#open()?.getItem(this.#prefix + key) === 'string';
  }

  /** False if it is full or forbidden. */
  set(key: string, text: string): boolean {
    try {
      this.#storage().setItem(this.#prefix + key, text);
    } catch {
      return false;
    }
    this.#texts.set(key, text);
    return true;
  }

  delete(key: string): void {
    this.#open()?.removeItem(this.#prefix + key);
    this.#texts.delete(key);
  }

  /** Reads one key again, or all of them. */
  reload(only?: string): void {
    const storage = this.#open();
    if (!storage) return;
    const stored = (): string[] =>
      Object.keys(storage)
        .filter((name) => name.startsWith(this.#prefix))
        .map((name) => name.slice(this.#prefix.length));
    for (const key of only === undefined ? new Set([...this.#texts.keys(), ...stored()]) : [only]) {
      const text = storage.getItem(this.#prefix + key);
      if (text === null) this.#texts.delete(key);
      else this.#texts.set(key, text);
    }
  }

  /** Calls `onChange` with each key that another tab changes, or with none if any may have changed. */
  watch(onChange: (key?: string) => void, signal: AbortSignal): void {
    const onStorage = ({ key }: StorageEvent): void => {
      if (key === null) onChange();
      else if (key.startsWith(this.#prefix)) onChange(key.slice(this.#prefix.length));
    };
    addEventListener('storage', onStorage, { signal });
    // A tab that was frozen has missed those events.
    addEventListener('focus', () => onChange(), { signal });
  }

  #open(): Storage | undefined {
    try {
      return this.#storage() ?? undefined;
    } catch {
      return undefined;
    }
  }
}
