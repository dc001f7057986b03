import { Store } from '../store.js';

/** A store on a map in place of `localStorage`. */
export function storeOn(items = new Map()) {
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  };
  return Object.assign(new Store('snake-arcade', () => storage), { items, storage });
}
