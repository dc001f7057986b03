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

/** Shared by all steps of one level. `kept` is the copy among the player's levels that Keep replaces. */
interface Source {
  kept?: Level | undefined;
}

interface Step {
  readonly level: Level;
  readonly source: Source;
  /** What made it, if that may go on: a stroke of the pointer, or the typing of a name. */
  readonly gesture?: unknown;
}

/** The level in the editor, with its past and its undone future. Every change is stored at once. */
export class Draft {
  #step: Step;
  #past: Step[] = [];
  #future: Step[] = [];
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
    const [level = blankLevel, kept] = store.read(draft);
    this.#step = { level, source: { kept } };
  }

  get level(): Level {
    return this.#step.level;
  }

  get kept(): Level | undefined {
    return this.#step.source.kept;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row with the same `gesture` are undone as one. */
  change(level: Level, gesture?: unknown): void {
    if (JSON.stringify(level) !== JSON.stringify(this.level))
      this.#apply({ level, source: this.#step.source, gesture });
  }

  /** Begins another level. The one before stays one undo away. */
  open(level: Level, kept?: Level): void {
    this.#apply({ level, source: { kept } });
  }

  /** Takes up a draft that another tab or an import has stored, as a step that can be undone. */
  loadStored(): void {
    const [level, kept] = this.#store.read(draft);
    if (!level || level === this.level) return;
    this.#remember();
    this.#step = { level, source: { kept } };
  }

  markKept(): void {
    this.#step.source.kept = this.level;
    this.#setStep(this.#step);
  }

  undo(): void {
    this.#moveStep(this.#past, this.#future);
  }

  redo(): void {
    this.#moveStep(this.#future, this.#past);
  }

  #apply(step: Step): void {
    this.#remember(step.gesture);
    this.#setStep(step);
  }

  #remember(gesture?: unknown): void {
    if (!gesture || gesture !== this.#step.gesture)
      this.#past = [...this.#past.slice(1 - UNDO_STEPS), this.#step];
    this.#future = [];
  }

  #moveStep(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push(this.#step);
    this.#setStep(step);
  }

  #setStep(step: Step): void {
    this.#step = step;
    const { level, kept } = this;
    this.#store.update(draft, () => (kept ? [level, kept] : [level]), 'level');
  }
}
