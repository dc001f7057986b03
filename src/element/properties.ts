import { LitElement, type PropertyDeclaration } from 'lit';
import type { AsyncBot, Difficulty, GameOptions, Mode, PresetName } from '../engine/index.js';
import type { Level } from '../formats/level.js';
import type { KeyBindings } from '../input/keyboard.js';
import type { ModeLook } from '../looks/look.js';
import type { GameRecord } from '../match/index.js';
import type { FruitName, SkinName, ThemeName } from '../render/index.js';
import type { Session } from '../session/index.js';
import type { GameTexts } from '../text/index.js';
import type { CustomTheme } from './custom-theme.js';

export const seatNames = [
  'person',
  'autopilot',
  'easy',
  'baseline',
  'normal',
  'hard',
  'expert',
  'crowd',
] as const;

export type Seat = (typeof seatNames)[number] | AsyncBot;

interface AllProps {
  preset: PresetName;
  difficulty: Difficulty;
  seed: number | string;
  /** Its rows, or one text with white space between them. */
  map: readonly string[] | string;
  /** A level file's text, or the same as data. It overrides the attributes above. */
  level: Level | string;
  /** `createGame`'s options. They override the attributes; equal ones change nothing. */
  options: GameOptions;
  /** Modes from `defineMode` to play with. A level or a record may name them, or those of the `looks`. */
  modes: readonly Mode[];
  /** How such modes look, sound and read, from `defineLook`. */
  looks: readonly ModeLook[];
  /** By default, the preset's. */
  theme: ThemeName | CustomTheme;
  /** What a lone snake wears, and what it eats, in the themes that take them. */
  skin: SkinName;
  fruit: FruitName;
  /** Takes the place of the built-in texts. */
  texts: Partial<GameTexts>;
  /** The first player's own keys. */
  keyBindings: KeyBindings;
  /** With `relative`, left and right turn the snake to its own left and right, and so does a tap on that side. */
  steering: 'absolute' | 'relative';
  /** When the direction buttons show. By default, on a touch screen that has room for them. */
  buttons: 'auto' | 'always' | 'never';
  /** With `page`, keys and swipes count anywhere in the document: for a page that is only the game. */
  capture: 'page';
  sound: boolean;
  vibrate: boolean;
  /** The snake moves only when it is steered. Such games have scores of their own. */
  stepwise: boolean;
  /** With `sound`: after each move, tones tell where the food is and which ways are blocked. */
  guideSounds: boolean;
  /** The browser's own voice says what a screen reader would. */
  speech: boolean;
  /** Keeps scores and an unfinished game in `localStorage`, under keys that begin with this. */
  storageKey: string;
  /** The record of a game to race against. */
  ghost: GameRecord;
  /** Lets the built-in autopilot, or a bot of your own, steer the first snake. */
  autopilot: boolean | AsyncBot;
  /** Shows the way that a bot means to go. */
  showPlan: boolean;
  /** How many times as fast as the rules say that time runs. */
  pace: number | string;
  /** Who steers each snake, as a list or with spaces between: `person hard`. It sets `players`. */
  seats: readonly Seat[] | string;
  /** The player whom the camera follows, on a board that is too large to show whole, or `none`. By default a lone person. */
  follow: number | string;
  /** How many rounds win a match of several snakes. By default 3. */
  rounds: number | string;
  /** The record of a game to watch, in place of one to play. */
  replay: GameRecord;
  /** By player, among several snakes: their names, and what they wear in the themes that take skins. */
  names: readonly (string | undefined)[];
  skins: readonly (SkinName | undefined)[];
  /** A round that a server runs, in place of a game of the element's own. */
  remote: Session;
  /** Keeps best scores apart from those under the same rules with another name, or with none. */
  scoreboard: string;
  /** Keeps an unfinished game apart from those under the same rules in another slot, or in none. */
  saveSlot: string;
  /** A best score from elsewhere, such as the page's server. */
  best: number | string;
}

/** What a page can set on the element, and pass to the React and Vue components. */
export type SnakeGameProps = { [Name in keyof AllProps]?: AllProps[Name] | undefined };

export type PropName = keyof AllProps;

/** An object counts as changed whenever it is set, since it may have changed inside. */
const hasChanged = (value: unknown, old: unknown): boolean =>
  value !== old || (typeof value === 'object' && value !== null);

const text: PropertyDeclaration = { hasChanged, converter: (value) => value ?? undefined };
/** Its attribute is on by being there. Frameworks write `"false"` for off. */
const flag: PropertyDeclaration = { converter: (value) => value !== null && value !== 'false' };
const data: PropertyDeclaration = { hasChanged, attribute: false };
/** A record can be long, and is never changed. */
const record: PropertyDeclaration = { attribute: false };

export const propDeclarations: Record<PropName, PropertyDeclaration> = {
  preset: text,
  difficulty: text,
  seed: text,
  map: text,
  level: text,
  options: data,
  modes: data,
  looks: data,
  theme: text,
  skin: text,
  fruit: text,
  texts: data,
  keyBindings: data,
  steering: text,
  buttons: text,
  capture: text,
  sound: flag,
  vibrate: flag,
  stepwise: flag,
  guideSounds: { ...flag, attribute: 'guide-sounds' },
  speech: flag,
  storageKey: { ...text, attribute: 'storage-key' },
  ghost: record,
  autopilot: flag,
  showPlan: { ...flag, attribute: 'show-plan' },
  pace: text,
  seats: text,
  follow: text,
  rounds: text,
  replay: record,
  names: data,
  skins: data,
  remote: record,
  scoreboard: text,
  saveSlot: { ...text, attribute: 'save-slot' },
  best: { ...text, noAccessor: true },
};

export const propNames = Object.keys(propDeclarations) as PropName[];

export const isFlag = (name: PropName): boolean =>
  propDeclarations[name].converter === flag.converter;

/** `LitElement`, typed with the properties that Lit makes from these declarations. */
export const ElementWithProps = LitElement as unknown as new () => LitElement &
  Omit<SnakeGameProps, 'best'>;
