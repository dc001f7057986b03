import type { Outfit } from '../canvas/index.js';
import {
  difficulties,
  type GameOptions,
  type PresetName,
  presetNames,
  resolveRules,
} from '../engine/index.js';
import { isKeyCode, type KeyAction, type KeyBindings, keyActions } from '../input/keyboard.js';
import { gamesUnder } from '../storage/saved-games.js';
import { bestOn, scoreboardId } from '../storage/scores.js';
import { settings as storedSettings } from '../storage/settings.js';
import { keyOf, type Store } from '../storage/store.js';
import { gameTexts, type Language } from '../text/index.js';
import { type BadParameter, blendParameters, readBlend } from './blend-link.js';
import { modeChoices, modeSettings, noModes, optionsFor, shapes } from './free-play-options.js';
import { isUprightPhone } from './screen.js';

const extraSeat = ['nobody', 'person', 'easy', 'normal', 'hard', 'expert'] as const;

/** Each setting's allowed values. The first is its default. */
export const choices = {
  preset: presetNames,
  difficulty: ['normal', ...difficulties.filter((name) => name !== 'normal')],
  // Each preset has a theme of the same name.
  theme: ['auto', ...presetNames],
  skin: [
    'auto',
    'ocean',
    'candy',
    'tiger',
    'bee',
    'rainbow',
    'panda',
    'coral',
    'melon',
    'frost',
    'lava',
    'galaxy',
    'robot',
    'dragon',
    'gold',
  ],
  fruit: [
    'auto',
    'orange',
    'strawberry',
    'cherries',
    'banana',
    'grapes',
    'watermelon',
    'peach',
    'pineapple',
    'blueberries',
  ],
  // Until the player chooses one, it depends on the device.
  shape: shapes,
  language: ['auto', ...(Object.keys(gameTexts) as Language[])],
  buttons: ['auto', 'always', 'never'],
  steering: ['absolute', 'relative'],
  sound: [true, false],
  vibrate: [true, false],
  clock: [false, true],
  seat1: ['person', 'easy', 'normal', 'hard', 'expert'],
  seat2: ['normal', 'person', 'easy', 'hard', 'expert'],
  seat3: extraSeat,
  seat4: extraSeat,
  ...modeChoices,
} as const;

export type Values = { readonly [Name in keyof typeof choices]: (typeof choices)[Name][number] };

export const unlessAuto = <T>(value: T): Exclude<T, 'auto'> | undefined =>
  value === 'auto' ? undefined : (value as Exclude<T, 'auto'>);

/** A name from elsewhere may be of a skin that this release lacks. */
export const knownSkin = (name: string): Outfit['skin'] =>
  unlessAuto(choices.skin.find((known) => known === name));

export const seatSettings = ['seat1', 'seat2', 'seat3', 'seat4'] as const;

/** This tab's settings. Another tab's changes never reach into a game here. */
export class Settings {
  readonly #store: Store;
  readonly #onChange: () => void;
  #values!: Values;
  #keyBindings: KeyBindings = {};
  /** The player's board for `standard`, which a link's gives way to again. */
  #ownShape: Values['shape'] = 'square';
  /** Only a link gives one. */
  #seed: number | undefined;
  /** What the player has chosen in this visit, whatever a link said. */
  readonly #chosen = new Set<string>();

  constructor(store: Store, onChange: () => void) {
    this.#store = store;
    this.#onChange = onChange;
    this.#load();
  }

  get values(): Values {
    return this.#values;
  }

  get keyBindings(): KeyBindings {
    return this.#keyBindings;
  }

  /** The game of free play. */
  get gameOptions(): GameOptions {
    return { ...this.optionsWith({}), seed: this.#seed };
  }

  get outfit(): Outfit {
    return { skin: unlessAuto(this.#values.skin), fruit: unlessAuto(this.#values.fruit) };
  }

  /** Who plays a match. */
  get seats(): Exclude<Values['seat3'], 'nobody'>[] {
    return seatSettings.map((name) => this.#values[name]).filter((seat) => seat !== 'nobody');
  }

  /** The look that a game of this preset is shown in. */
  lookOf(preset: PresetName): PresetName {
    return unlessAuto(this.#values.theme) ?? preset;
  }

  /** The game that free play would be after these choices. */
  optionsWith(change: Partial<Values>): GameOptions {
    return optionsFor({ ...this.#values, ...change });
  }

  /** Takes up what is stored now. What the address asks for still comes first. */
  reload(): void {
    this.#load();
    this.applyQuery(new URLSearchParams(location.search));
  }

  get #stored(): Record<string, unknown> {
    return Object.fromEntries(
      this.#store.list(storedSettings).map(({ name, value }) => [name, value]),
    );
  }

  #load(): void {
    const stored = this.#stored;
    const keys = keyActions.map((action) => [action, stored[`key-${action}`]]);
    this.#keyBindings = Object.fromEntries(keys.filter(([, code]) => isKeyCode(code)));
    const entries = Object.entries<readonly unknown[]>(choices).map(([name, allowed]) => [
      name,
      allowed.includes(stored[name]) ? stored[name] : allowed[0],
    ]);
    this.#values = Object.fromEntries(entries);
    const fillsPhone = stored.shape === undefined && isUprightPhone();
    if (fillsPhone && (this.#hasPlayed('upright') || !this.#hasPlayed('square')))
      this.#values = { ...this.#values, shape: 'upright' };
    this.#ownShape = this.#values.shape;
  }

  /** Whether `standard` has a score or an unfinished game on that board, plain or with today's modes. */
  #hasPlayed(shape: Values['shape']): boolean {
    const games = [noModes, {}].flatMap((modes) =>
      difficulties.map((difficulty) =>
        resolveRules(
          this.optionsWith({ ...modes, preset: 'standard', size: 'usual', shape, difficulty }),
        ),
      ),
    );
    return games.some(
      (rules) =>
        bestOn(this.#store, scoreboardId(rules)) > 0 ||
        gamesUnder(this.#store, rules, undefined).length > 0,
    );
  }

  /** A link such as `?preset=garden&seed=7` holds for this visit, and changes no stored setting. */
  applyQuery(query: URLSearchParams): BadParameter[] {
    const bad: BadParameter[] = [];
    // Such a link is the same game for everyone, on any device.
    if (['preset', 'seed', ...blendParameters].some((name) => query.has(name)))
      this.#values = { ...this.#values, ...noModes, shape: 'square', ...readBlend(query, bad) };
    for (const name of ['preset', 'difficulty', 'theme', 'shape'] as const) {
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
    this.#ownShape = change.shape ?? this.#ownShape;
    const stored = this.#stored;
    for (const [name, value] of Object.entries(change)) {
      const isAlready = value === (stored[name] ?? noModes[name as keyof typeof noModes]);
      if (!isAlready) this.#store.put(storedSettings, { name, value });
    }
    this.#onChange();
    for (const name of Object.keys(change)) this.#chosen.add(name);
    this.tidyAddress();
  }

  /** Or a reload would bring a link's values back over the player's choice. */
  tidyAddress(): void {
    const address = new URL(location.href);
    for (const name of this.#chosen) address.searchParams.delete(name);
    if (address.href !== location.href) history.replaceState(history.state, '', address);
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
    for (const name of ['seed', 'shape', ...blendParameters]) this.#chosen.add(name);
    this.#values = { ...this.#values, shape: this.#ownShape };
    const names = ['preset', 'difficulty', ...modeSettings] as const;
    this.choose({
      ...Object.fromEntries(names.map((name) => [name, this.#values[name]])),
      ...change,
    });
  }
}
