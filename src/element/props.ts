import type { Bot, Difficulty, GameOptions, PresetName } from '../engine/index.js';
import type { Level } from '../formats/level.js';
import type { GameRecord } from '../play/index.js';
import type { ThemeName } from '../render/index.js';
import type { GameTexts } from '../text/index.js';
import type { VersusTexts } from '../text/versus.js';
import type { CustomTheme } from './custom-theme.js';

type SeatName = 'person' | 'easy' | 'normal' | 'hard' | 'baseline' | 'autopilot';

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
  /** By default, the preset's. */
  theme: ThemeName | CustomTheme;
  /** Takes the place of the built-in texts. */
  texts: Partial<GameTexts & VersusTexts>;
  /** When the direction buttons show. By default, on a touch screen that has room for them. */
  buttons: 'auto' | 'always' | 'never';
  /** With `page`, keys and swipes count anywhere in the document: for a page that is only the game. */
  capture: 'page';
  sound: boolean;
  vibrate: boolean;
  /** Keeps scores and an unfinished game in `localStorage`, under keys that begin with this. */
  storageKey: string;
  /** The record of a game to race against. */
  ghost: GameRecord;
  /** Lets the built-in autopilot, or a bot of your own, steer the first snake. */
  autopilot: boolean | Bot;
  /** Shows the way that a bot means to go. */
  showPlan: boolean;
  /** How many times as fast as the rules say that time runs. */
  pace: number | string;
  /** Who steers each snake, as a list or with spaces between: `person hard`. It sets `players`. */
  seats: readonly (SeatName | Bot)[] | string;
}

/** What a page can set on the element, and pass to the React and Vue components. */
export type SnakeGameProps = { [Name in keyof AllProps]?: AllProps[Name] | undefined };

/** `flag` is an attribute that is on by being there. `data` has no attribute. */
export const propKinds: Record<keyof AllProps, 'text' | 'flag' | 'data'> = {
  preset: 'text',
  difficulty: 'text',
  seed: 'text',
  map: 'text',
  options: 'data',
  theme: 'text',
  texts: 'data',
  buttons: 'text',
  capture: 'text',
  sound: 'flag',
  vibrate: 'flag',
  storageKey: 'text',
  level: 'text',
  ghost: 'data',
  autopilot: 'flag',
  showPlan: 'flag',
  pace: 'text',
  seats: 'text',
};
