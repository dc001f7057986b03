// The game of free play, from the player's choices.
import { type Challenge, challengeOf, type SeatName } from '../challenges/challenge.js';
import {
  type Difficulty,
  findClash,
  type GameOptions,
  gardenFence,
  type ModeName,
  matchMode,
  modeNames,
  type PresetName,
  type Rules,
  resolveRules,
  withoutOnePlayerModes,
} from '../engine/index.js';
import { matchRules } from '../match/index.js';
import { TIME_ATTACK_MS } from '../text/messages.js';

/** By the names that settings store. */
export const boardSizes = {
  tiny: { width: 10, height: 9 },
  small: { width: 10, height: 10 },
  medium: { width: 16, height: 16 },
  wide: { width: 17, height: 15 },
  tall: { width: 12, height: 22 },
  roomy: { width: 24, height: 21 },
  large: { width: 26, height: 26 },
};

/** The usual board of `standard`. The upright one fills any phone, with cells of 24 pixels or more. */
export const shapes = ['square', 'upright'] as const;
const uprightSize = { width: 12, height: 20 };

export const sideLimits = { min: 8, max: 200 };
export const moveMsLimits = { min: 20, max: 2000 };

/** `first`, and then every whole number within the limits. */
const numbers = (first: number, { min, max }: { min: number; max: number }): number[] => [
  first,
  ...Array.from({ length: max - min + 1 }, (_, index) => min + index),
];

const offOrOn = [false, true] as const;

/** Each setting's allowed values. The first leaves the preset as it is. */
export const modeChoices = {
  size: ['usual', ...(Object.keys(boardSizes) as (keyof typeof boardSizes)[]), 'own'],
  ownWidth: numbers(20, sideLimits),
  ownHeight: numbers(20, sideLimits),
  /** 0 for the preset's speeds. */
  moveMs: numbers(0, moveMsLimits),
  edges: ['usual', 'solid', 'wrap'],
  foodCount: [1, 3, 5, 10],
  timeAttack: offOrOn,
  fence: offOrOn,
  ...(Object.fromEntries(modeNames.map((name) => [name, offOrOn])) as Record<
    ModeName,
    typeof offOrOn
  >),
} as const;

export type ModeValues = {
  readonly [Name in keyof typeof modeChoices]: (typeof modeChoices)[Name][number];
};

export interface GameValues extends ModeValues {
  readonly preset: PresetName;
  readonly difficulty: Difficulty;
  readonly shape: (typeof shapes)[number];
  /** Only a link has one. */
  readonly seed?: number | undefined;
  /** A link that names its fixes plays with only those. */
  readonly fixes?: readonly string[] | undefined;
}

const modeSettings = Object.keys(modeChoices) as (keyof ModeValues)[];

export const noModes = Object.fromEntries(
  modeSettings.map((name) => [name, modeChoices[name][0]]),
) as ModeValues;

/** Whether the game is the garden on its own board, which may have its fence. */
export const hasRoomForFence = ({ preset, size }: GameValues): boolean =>
  preset === 'garden' && size === 'usual';

function sizeOf({ preset, size, shape, ownWidth, ownHeight }: GameValues): GameOptions {
  if (size === 'own') return { width: ownWidth, height: ownHeight };
  if (size !== 'usual') return boardSizes[size];
  return preset === 'standard' && shape === 'upright' ? uprightSize : {};
}

/** Two tabs may have stored modes that clash. The first of them counts. */
function modesOf(values: GameValues): GameOptions {
  const modes: Partial<Record<ModeName, boolean>> = {};
  for (const name of modeNames) {
    if (values[name] && !findClash(name, modes)) modes[name] = true;
  }
  return modes;
}

export function optionsFor(values: GameValues): GameOptions {
  const { preset, difficulty, moveMs, edges, foodCount, timeAttack, fence, fixes } = values;
  return {
    preset,
    difficulty,
    ...sizeOf(values),
    ...(moveMs > 0 && { speed: moveMs, difficulty: 'normal' }),
    ...(fence && hasRoomForFence(values) && { map: gardenFence }),
    ...(edges !== 'usual' && { edges }),
    // Behind a ring of wall, wrapping edges could never be reached.
    ...(edges === 'wrap' && { walled: false }),
    foodCount,
    timeLimitMs: timeAttack ? TIME_ATTACK_MS : undefined,
    ...modesOf(values),
    ...(fixes && { fixes }),
  };
}

/** The settings that turn a mode on. A link lists them under `modes`. */
export const modeSwitches = [...modeNames, 'timeAttack'] as const;

export type ModeSwitch = (typeof modeSwitches)[number];

export function isForOnePlayer(name: ModeSwitch): boolean {
  const option = name === 'timeAttack' ? 'timeLimitMs' : name;
  return withoutOnePlayerModes({ [option]: true })[option] === undefined;
}

/** The chosen modes that a match is played without. */
export const leftOutOfMatch = (values: ModeValues): ModeSwitch[] =>
  modeSwitches.filter((name) => values[name] && isForOnePlayer(name));

const usualEdges = (preset: PresetName): Rules['edges'] => resolveRules({ preset }).edges;

export const wraps = ({ preset, edges }: GameValues): boolean =>
  (edges === 'usual' ? usualEdges(preset) : edges) === 'wrap';

/** The setting that makes this preset's edges wrap, or not. */
export function edgesFor(preset: PresetName, isWrapping: boolean): ModeValues['edges'] {
  const edges = isWrapping ? 'wrap' : 'solid';
  return edges === usualEdges(preset) ? 'usual' : edges;
}

/** The game of free play, as far as several snakes can play it. The walls always close in. */
const matchOptions = (values: GameValues, players: number): GameOptions => ({
  ...withoutOnePlayerModes(optionsFor(values)),
  [matchMode]: undefined,
  fixes: undefined,
  players,
});

const MAX_CHALLENGES_KEPT = 100;
/** Each render asks for several, and a large board is slow to make. */
const challenges = new Map<string, Challenge>();

function remembered(key: unknown, make: () => Challenge): Challenge {
  const text = JSON.stringify(key);
  const challenge = challenges.get(text) ?? make();
  if (challenges.size > MAX_CHALLENGES_KEPT) challenges.clear();
  challenges.set(text, challenge);
  return challenge;
}

export function freeChallenge(values: GameValues): Challenge {
  const { preset, seed } = values;
  const options = optionsFor(values);
  return remembered([options, seed], () =>
    challengeOf({ kind: 'free', preset, rules: resolveRules(options), seed }),
  );
}

export function matchChallenge(values: GameValues, seats: SeatName[]): Challenge {
  const { preset, seed } = values;
  const options = matchOptions(values, seats.length);
  return remembered([options, seed, seats], () =>
    challengeOf({ kind: 'match', preset, rules: matchRules(options), seed, seats }),
  );
}
