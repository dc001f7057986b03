import { LEVEL_FORMAT, type Level } from '../../formats/level.js';
import { draft } from '../../storage/levels.js';
import type { Store } from '../../storage/store.js';
import { resized } from './drawing.js';

const UNDO_STEPS = 200;

export const blankLevel: Level = {
  format: LEVEL_FORMAT,
  name: '',
  preset: 'standard',
  seed: 1,
  goal: 10,
  map: resized([], 14, 14).with(7, '...>......*...'),
};

/** The level in the editor, with its past and its undone future. Every change is stored at once. */
export class Draft {
  level: Level;
  #past: Level[] = [];
  #future: Level[] = [];
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
    this.level = store.read(draft)[0] ?? blankLevel;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** A change that `continues` a stroke is undone with the one before it. Returns whether anything changed. */
  change(level: Level, continues = false): boolean {
    if (JSON.stringify(level) === JSON.stringify(this.level)) return false;
    if (!continues) this.#past = [...this.#past.slice(1 - UNDO_STEPS), this.level];
    this.#future = [];
    this.#show(level);
    return true;
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: Level[], to: Level[]): void {
    const level = from.pop();
    if (!level) return;
    to.push(this.level);
    this.#show(level);
  }

  #show(level: Level): void {
    this.level = level;
    this.#store.update(draft, () => [level], 'level');
  }
}
