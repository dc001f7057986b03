import {
  difficulties,
  type GameOptions,
  type ModeName,
  modeNames,
  presetNames,
} from '../engine/index.js';
import { settings as storedSettings } from '../storage/settings.js';
import type { Store } from '../storage/store.js';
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

/** This tab's settings. Another tab's changes never reach into a game here. */
export class Settings {
  readonly #store: Store;
  #values!: Values;
  /** Only a link gives one. */
  #seed: number | undefined;

  constructor(store: Store) {
    this.#store = store;
    this.load();
  }

  get values(): Values {
    return this.#values;
  }

  get hasModes(): boolean {
    return modeSettings.some((name) => this.#values[name] !== noModes[name]);
  }

  /** The game of free play. */
  get gameOptions(): GameOptions {
    const { preset, difficulty, size, edges, foodCount, timeAttack } = this.#values;
    return {
      preset,
      difficulty,
      seed: this.#seed,
      ...(size !== 'usual' && boardSizes[size]),
      ...(edges !== 'usual' && { edges }),
      // Behind a ring of wall, wrapping edges could never be reached.
      ...(edges === 'wrap' && { walled: false }),
      foodCount,
      timeLimitMs: timeAttack ? 60_000 : undefined,
      ...Object.fromEntries(modeNames.map((name) => [name, this.#values[name]])),
    };
  }

  load(): void {
    const stored = this.#store.read(storedSettings);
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
    this.#store.update(storedSettings, (stored) => ({ ...stored, ...change }));
  }

  /** Leaves a link's game behind and stores the whole of this one, so that a reload comes back to it. */
  chooseGame(change: Partial<Values>): void {
    this.#seed = undefined;
    history.replaceState(history.state, '', location.pathname + location.hash);
    const names = ['preset', 'difficulty', ...modeSettings] as const;
    this.choose({
      ...Object.fromEntries(names.map((name) => [name, this.#values[name]])),
      ...change,
    });
  }
}
