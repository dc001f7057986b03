import type { Level } from '../../formats/level.js';
import { blankLevel, DRAFT_KEY, drafts, idOfLevel } from '../../storage/levels.js';
import type { Store } from '../../storage/store.js';

const UNDO_STEPS = 200;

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
  readonly #onReplace: () => void;

  /** `onReplace` is called when anything but `change` has changed the level. */
  constructor(store: Store, onReplace: () => void = () => {}) {
    const { level = blankLevel, kept } = store.read(drafts, DRAFT_KEY) ?? {};
    this.#store = store;
    this.#onReplace = onReplace;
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

  /** The level as it was before the present run of changes with this `gesture`. */
  levelBefore(gesture: unknown): Level {
    const before = gesture === this.#step.gesture ? this.#past.at(-1) : undefined;
    return (before ?? this.#step).level;
  }

  /** Changes in a row with the same `gesture` are undone as one. */
  change(level: Level, gesture?: unknown): void {
    if (idOfLevel(level) !== idOfLevel(this.level))
      this.#apply({ level, source: this.#step.source, gesture });
  }

  /** Begins another level. The one before stays one undo away. */
  open(level: Level, kept?: Level): void {
    this.#apply({ level, source: { kept } });
    this.#onReplace();
  }

  /** Takes up a draft that another tab or an import has stored, as a step that can be undone. */
  loadStored(): void {
    const stored = this.#store.read(drafts, DRAFT_KEY);
    if (!stored) return;
    const { level, kept } = stored;
    const idOf = (one: Level | undefined): string | undefined => one && idOfLevel(one);
    if (idOf(level) === idOf(this.level)) {
      this.#step.source.kept = kept;
      return;
    }
    const isSameSource = kept !== undefined && idOf(kept) === idOf(this.kept);
    this.#remember();
    this.#step = { level, source: isSameSource ? this.#step.source : { kept } };
    this.#onReplace();
  }

  /** Storing takes a moment, in which the player may go on. Call the result once the level is kept. */
  prepareToKeep(): () => void {
    const { level, source } = this.#step;
    return () => {
      source.kept = level;
      this.#setStep(this.#step);
    };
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
    this.#onReplace();
  }

  #setStep(step: Step): void {
    this.#step = step;
    this.#store.put(drafts, { level: this.level, kept: this.kept });
  }
}
