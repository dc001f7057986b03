import type { Outfit } from '../canvas/index.js';
import { atPace, type Challenge, type SeatName, seatNames } from '../challenges/challenge.js';
import { difficulties, type GameOptions, type PresetName, presetNames } from '../engine/index.js';
import { isKeyCode, type KeyAction, type KeyBindings, keyActions } from '../input/keyboard.js';
import { gamesUnder } from '../storage/saved-games.js';
import { bestOn } from '../storage/scores.js';
import { readNote, settings as storedSettings, writeNote } from '../storage/settings.js';
import { keyOf, type Store } from '../storage/store.js';
import { gameTexts, type Language } from '../text/index.js';
import { type BadParameter, linkParameters, readLink, readName, writeLink } from './blend-link.js';
import {
  freeChallenge,
  type GameValues,
  matchChallenge,
  modeChoices,
  noModes,
  optionsFor,
  shapes,
} from './free-play-options.js';
import { isPhone, isUpright } from './screen.js';

const extraSeat = ['nobody', ...seatNames] as const;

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
  // It belongs to the device, so it is a note and no stored setting.
  shape: shapes,
  language: ['auto', ...(Object.keys(gameTexts) as Language[])],
  buttons: ['auto', 'always', 'never'],
  steering: ['absolute', 'relative'],
  sound: [true, false],
  vibrate: [true, false],
  clock: [false, true],
  stepwise: [false, true],
  guideSounds: [false, true],
  speech: [false, true],
  seat1: seatNames,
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

/**
 * This tab's settings. Another tab's changes never reach into a game here. A link's game lies over
 * the player's own while the address holds it, and nothing of it is stored.
 */
export class Settings {
  readonly #store: Store;
  readonly #onChange: () => void;
  #own!: Values;
  #keyBindings: KeyBindings = {};
  #link: GameValues | undefined;
  #linkTheme: Values['theme'] | undefined;
  /** Whether the address that the player came by no longer says what they play. */
  #isAddressOutdated = false;

  constructor(store: Store, onChange: () => void) {
    this.#store = store;
    this.#onChange = onChange;
    this.reload();
  }

  get values(): Values & GameValues {
    return { ...this.#own, ...this.#link, theme: this.#linkTheme ?? this.#own.theme };
  }

  get isFromLink(): boolean {
    return this.#link !== undefined;
  }

  get keyBindings(): KeyBindings {
    return this.#keyBindings;
  }

  get outfit(): Outfit {
    return { skin: unlessAuto(this.#own.skin), fruit: unlessAuto(this.#own.fruit) };
  }

  /** Who plays a match. */
  get seats(): SeatName[] {
    return seatSettings.map((name) => this.#own[name]).filter((seat) => seat !== 'nobody');
  }

  get match(): Challenge {
    return this.atOwnPace(matchChallenge(this.values, this.seats));
  }

  /** Free play as it is chosen, or as it would be after choosing that preset. */
  freePlay(preset = this.values.preset): Challenge {
    const values = preset === this.#link?.preset ? this.#link : { ...this.#own, preset };
    return this.atOwnPace(freeChallenge(values));
  }

  /** A player who needs to go step by step does so in every game, also in one from a link. */
  atOwnPace(challenge: Challenge): Challenge {
    return atPace(challenge, this.#own.stepwise);
  }

  /** Free play and matches on the usual boards, plain or with the player's modes. */
  *likelyChallenges(): Generator<Challenge> {
    for (const modes of [noModes, {}])
      for (const preset of presetNames)
        for (const difficulty of difficulties)
          for (const shape of preset === 'standard' ? shapes : [this.#own.shape]) {
            const values = { ...this.#own, ...modes, preset, difficulty, shape };
            yield freeChallenge(values);
            yield matchChallenge(values, this.seats);
          }
  }

  /** The look that a game of this preset is shown in. */
  lookOf(preset: PresetName): PresetName {
    return unlessAuto(this.#linkTheme ?? this.#own.theme) ?? preset;
  }

  /** That look, with the player's skin and fruit. */
  appearanceOf(preset: PresetName): Outfit & { look: PresetName } {
    return { look: this.lookOf(preset), ...this.outfit };
  }

  /** The game that free play would be after these choices. */
  optionsWith(change: Partial<Values>): GameOptions {
    return optionsFor({ ...this.values, ...change });
  }

  /** Takes up what is stored now. */
  reload(): void {
    const stored = this.#stored;
    const keys = keyActions.map((action) => [action, stored[`key-${action}`]]);
    this.#keyBindings = Object.fromEntries(keys.filter(([, code]) => isKeyCode(code)));
    // Release 0.2.0 stored a shape as a setting, and only one that the player had chosen.
    stored.shape = readNote(this.#store, 'shape') ?? stored.shape;
    const entries = Object.entries<readonly unknown[]>(choices).map(([name, allowed]) => [
      name,
      allowed.includes(stored[name]) ? stored[name] : allowed[0],
    ]);
    this.#own = Object.fromEntries(entries);
    if (stored.shape === undefined) this.#own = { ...this.#own, shape: this.#firstShape() };
  }

  /** Call before any progress is stored. From then on, neither a turned phone nor an import changes the board. */
  keepShape(): void {
    if (readNote(this.#store, 'shape') === undefined)
      writeNote(this.#store, 'shape', this.#own.shape);
  }

  get #stored(): Record<string, unknown> {
    return Object.fromEntries(
      this.#store.list(storedSettings).map(({ name, value }) => [name, value]),
    );
  }

  /** A phone gets the board that it has played on, or else the one that fills its screen. */
  #firstShape(): Values['shape'] {
    if (!isPhone()) return 'square';
    const hasPlayed = (shape: Values['shape']): boolean =>
      [noModes, {}].some((modes) =>
        difficulties.some((difficulty) => {
          const usual = { preset: 'standard', size: 'usual', shape, difficulty } as const;
          const { rules, scoreboard } = freeChallenge({ ...this.#own, ...modes, ...usual });
          const store = this.#store;
          return bestOn(store, scoreboard) > 0 || gamesUnder(store, rules, undefined).length > 0;
        }),
      );
    return hasPlayed('upright') || (isUpright() && !hasPlayed('square')) ? 'upright' : 'square';
  }

  /** Takes up a link such as `?preset=garden&seed=7`, and returns what makes no sense in it. */
  applyQuery(query: URLSearchParams): BadParameter[] {
    const bad: BadParameter[] = [];
    this.#link = readLink(query, bad);
    this.#linkTheme = readName(query, 'theme', choices.theme, bad);
    return bad;
  }

  choose(change: Partial<Values>): void {
    this.#own = { ...this.#own, ...change };
    const stored = this.#stored;
    for (const [name, value] of Object.entries(change)) {
      const isAlready = value === (stored[name] ?? noModes[name as keyof typeof noModes]);
      if (name === 'shape') writeNote(this.#store, name, `${value}`);
      else if (!isAlready) this.#store.put(storedSettings, { name, value });
    }
    if (change.theme && this.#linkTheme) {
      this.#linkTheme = undefined;
      this.#changeAddress();
    }
    this.#onChange();
  }

  /** Changes the game that is on: a link's, or else the player's own. */
  chooseGame(change: Partial<GameValues>): void {
    if (!this.#link) {
      this.choose(change);
      return;
    }
    // It is a new game now, with all the fixes that there are.
    this.#link = { ...this.#link, ...change, fixes: undefined };
    this.#changeAddress();
  }

  /** Another of the six games is played as the player has set it up. */
  choosePreset(preset: PresetName): void {
    if (preset === this.#link?.preset) return;
    this.leaveLink();
    this.choose({ preset });
  }

  leaveLink(): void {
    if (!this.#link) return;
    this.#link = undefined;
    this.#changeAddress();
  }

  /** Makes the address say what is played, so that a reload comes back to it. Each entry of the history has its own. */
  tidyAddress(): void {
    if (!this.#isAddressOutdated) return;
    const address = new URL(location.href);
    for (const name of linkParameters) address.searchParams.delete(name);
    if (!this.#linkTheme) address.searchParams.delete('theme');
    const parts = [this.#link ? writeLink(this.#link) : '', `${address.searchParams}`];
    address.search = parts.filter((part) => part).join('&');
    if (address.href !== location.href) history.replaceState(history.state, '', address);
  }

  #changeAddress(): void {
    this.#isAddressOutdated = true;
    this.tidyAddress();
    this.#onChange();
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
}
