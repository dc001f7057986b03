import { checkFlag, throwInvalid } from '../errors.js';
import type { ActiveMode, Mode } from '../state.js';
import { bonus } from './bonus.js';
import { goal } from './goal.js';
import { growingWalls } from './growing-walls.js';
import { peaceful } from './peaceful.js';
import { shrinking } from './shrinking.js';
import { timeLimit } from './time-limit.js';

/** Every mode, by its option. Hooks run in this order, which stored games depend on: add at the end. */
export const modes = {
  /** So many foods win the game. */
  goal,
  /** Every meal brings a wall. */
  growingWalls,
  /** Every fifth meal brings a bonus, which is worth less as its countdown runs. */
  bonus,
  /** The game is won by being alive when `elapsedMs` gets here. For one player. */
  timeLimitMs: timeLimit,
  /** The snake waits instead of crashing, and the game ends when it has no safe turn. For one player. */
  peaceful,
  /** After about a minute the board closes in, ring by ring, so that the game is sure to end. */
  shrinking,
};

type Modes = typeof modes;

export type ModeOptions = {
  readonly [Name in keyof Modes]?: ReturnType<Modes[Name]['readOption']>;
};

/** The name of a mode that is simply on or off. */
export type ModeName = {
  [Name in keyof Modes]: true extends ModeOptions[Name] ? Name : never;
}[keyof Modes];

const entries = Object.entries(modes) as [keyof Modes, Mode<unknown>][];

export const modeNames = entries
  .filter(([, mode]) => mode.readOption === checkFlag)
  .map(([name]) => name) as readonly ModeName[];

export function readModeOptions(options: ModeOptions, players: number): ModeOptions {
  // The rules as JSON are the key of a best score, and these two have always come first in it.
  const values: Record<string, unknown> = { goal: undefined, bonus: undefined };
  for (const [name, mode] of entries) {
    values[name] = options[name] === undefined ? undefined : mode.readOption(name, options[name]);
    if (values[name] !== undefined && mode.isForOnePlayer && players > 1) {
      const problem = { code: 'onePlayerOnly', option: name } as const;
      throwInvalid(problem, `1 with ${name}`, players, 'players');
    }
  }
  return values;
}

/** Gives every mode's hooks the same shape, in which V8 finds them much faster. */
const noHooks = Object.fromEntries(
  entries.flatMap(([, mode]) => Object.keys(mode)).map((name) => [name, undefined]),
);

export function activeModes(options: ModeOptions): ActiveMode[] {
  return entries
    .filter(([name]) => options[name] !== undefined)
    .map(([name, hooks]) => ({
      name,
      hooks: { ...noHooks, ...hooks },
      state: hooks.createState?.(options[name]) ?? {},
    }));
}

export function withoutOnePlayerModes<Options extends ModeOptions>(options: Options): Options {
  const off = entries.filter(([, mode]) => mode.isForOnePlayer).map(([name]) => [name, undefined]);
  return { ...options, ...Object.fromEntries(off) };
}
