import {
  difficulties,
  type GameOptions,
  gardenFence,
  type ModeName,
  modeNames,
  presetNames,
} from '../engine/index.js';
import { isKeyCode, type KeyAction, type KeyBindings, keyActions } from '../input/keyboard.js';
import { settings as storedSettings } from '../storage/settings.js';
import { keyOf, type Store } from '../storage/store.js';
import { gameTexts, type Language } from '../text/index.js';

const boardSizes = {
  small: { width: 10, height: 10 },
  medium: { width: 16, height: 16 },
  large: { width: 26, height: 26 },
  tall: { width: 12, height: 22 },
};

const offOrOn = [false, true] as const;

/** The settings that are modes. The first value of each leaves the preset as it is. */
const modeChoices = {
  size: ['usual', 'small', 'medium', 'large', 'tall'],
  edges: ['usual', 'solid', 'wrap'],
  foodCount: [1, 3, 5],
  timeAttack: offOrOn,
  fence: offOrOn,
  ...(Object.fromEntries(modeNames.map((name) => [name, offOrOn])) as Record<
    ModeName,
    typeof offOrOn
  >),
} as const;

const extraSeat = ['nobody', 'person', 'easy', 'normal', 'hard'] as const;

/** Each setting's allowed values. The first is its default. */
export const choices = {
  preset: presetNames,
  difficulty: ['normal', ...difficulties.filter((name) => name !== 'normal')],
  // Each preset has a theme of the same name.
  theme: ['auto', ...presetNames],
  language: ['auto', ...(Object.keys(gameTexts) as Language[])],
  buttons: ['auto', 'always', 'never'],
  steering: ['absolute', 'relative'],
  sound: [true, false],
  vibrate: [true, false],
  seat1: ['person', 'easy', 'normal', 'hard'],
  seat2: ['normal', 'person', 'easy', 'hard'],
  seat3: extraSeat,
  seat4: extraSeat,
  ...modeChoices,
} as const;

export type Values = { readonly [Name in keyof typeof choices]: (typeof choices)[Name][number] };

export const seatSettings = ['seat1', 'seat2', 'seat3', 'seat4'] as const;

const modeSettings = Object.keys(modeChoices) as (keyof typeof modeChoices)[];

export const noModes: Partial<Values> = Object.fromEntries(
  modeSettings.map((name) => [name, modeChoices[name][0]]),
);

/** A value after `?` in the address that was left out. Only the seed has no list of `allowed` ones. */
export interface BadParameter {
  readonly name: string;
  readonly value: string;
  readonly allowed?: readonly string[];
}

/** Or a reload would bring a link's values back over the player's choice. */
function removeFromAddress(names: string[]): void {
  const address = new URL(location.href);
  for (const name of names) address.searchParams.delete(name);
  history.replaceState(history.state, '', address);
}

/** This tab's settings. Another tab's changes never reach into a game here. */
export class Settings {
  readonly #store: Store;
  #values!: Values;
  #keyBindings: KeyBindings = {};
  /** Only a link gives one. */
  #seed: number | undefined;

  constructor(store: Store) {
    this.#store = store;
    this.#load();
  }

  get values(): Values {
    return this.#values;
  }

  get keyBindings(): KeyBindings {
    return this.#keyBindings;
  }

  /** Whether the game is the garden on its own board, which may have its fence. */
  get hasRoomForFence(): boolean {
    return this.#values.preset === 'garden' && this.#values.size === 'usual';
  }

  /** The game of free play. */
  get gameOptions(): GameOptions {
    const { preset, difficulty, size, edges, foodCount, timeAttack, fence } = this.#values;
    return {
      preset,
      difficulty,
      seed: this.#seed,
      ...(size !== 'usual' && boardSizes[size]),
      ...(fence && this.hasRoomForFence && { map: gardenFence }),
      ...(edges !== 'usual' && { edges }),
      // Behind a ring of wall, wrapping edges could never be reached.
      ...(edges === 'wrap' && { walled: false }),
      foodCount,
      timeLimitMs: timeAttack ? 60_000 : undefined,
      ...Object.fromEntries(modeNames.map((name) => [name, this.#values[name]])),
    };
  }

  /** Takes up what is stored now. What the address asks for still comes first. */
  reload(): void {
    this.#load();
    this.applyQuery(new URLSearchParams(location.search));
  }

  #load(): void {
    const stored = Object.fromEntries(
      this.#store.list(storedSettings).map(({ name, value }) => [name, value]),
    );
    const keys = keyActions.map((action) => [action, stored[`key-${action}`]]);
    this.#keyBindings = Object.fromEntries(keys.filter(([, code]) => isKeyCode(code)));
    const entries = Object.entries<readonly unknown[]>(choices).map(([name, allowed]) => [
      name,
      allowed.includes(stored[name]) ? stored[name] : allowed[0],
    ]);
    this.#values = Object.fromEntries(entries);
  }

  /** A link such as `?preset=garden&seed=7` holds for this visit, and changes no stored setting. */
  applyQuery(query: URLSearchParams): BadParameter[] {
    const bad: BadParameter[] = [];
    if (query.has('preset') || query.has('seed')) this.#values = { ...this.#values, ...noModes };
    if (query.has('fence')) this.#values = { ...this.#values, fence: true };
    for (const name of ['preset', 'difficulty', 'theme'] as const) {
      const value = query.get(name);
      const allowed: readonly string[] = choices[name];
      if (value === null) continue;
      if (allowed.includes(value)) this.#values = { ...this.#values, [name]: value };
      else bad.push({ name, value, allowed });
    }
    const seed = query.get('seed');
    if (seed === null) return bad;
    if (/^-?\d+$/.test(seed) && Number.isSafeInteger(Number(seed))) this.#seed = Number(seed);
    else bad.push({ name: 'seed', value: seed });
    return bad;
  }

  choose(change: Partial<Values>): void {
    this.#values = { ...this.#values, ...change };
    for (const [name, value] of Object.entries(change))
      this.#store.put(storedSettings, { name, value });
    removeFromAddress(Object.keys(change));
  }

  /** A key has one meaning, so any other action that had it gets its usual keys back. */
  bindKey(action: KeyAction, code: string): void {
    this.resetKeys(keyActions.filter((other) => this.#keyBindings[other] === code));
    this.#keyBindings = { ...this.#keyBindings, [action]: code };
    this.#store.put(storedSettings, { name: `key-${action}`, value: code });
  }

  resetKeys(actions: readonly KeyAction[] = keyActions): void {
    for (const action of actions) {
      this.#keyBindings = { ...this.#keyBindings, [action]: undefined };
      this.#store.remove(keyOf(storedSettings, { name: `key-${action}`, value: '' }));
    }
  }

  /** Leaves a link's game behind and stores the whole of this one, so that a reload comes back to it. */
  chooseGame(change: Partial<Values>): void {
    this.#seed = undefined;
    removeFromAddress(['seed']);
    const names = ['preset', 'difficulty', ...modeSettings] as const;
    this.choose({
      ...Object.fromEntries(names.map((name) => [name, this.#values[name]])),
      ...change,
    });
  }
}
