// The game of free play, from the player's choices.
import {
  type Difficulty,
  findClash,
  type GameOptions,
  gardenFence,
  type ModeName,
  modeNames,
  type PresetName,
} from '../engine/index.js';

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
}

export const modeSettings = Object.keys(modeChoices) as (keyof ModeValues)[];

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
  const { preset, difficulty, moveMs, edges, foodCount, timeAttack, fence } = values;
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
    timeLimitMs: timeAttack ? 60_000 : undefined,
    ...modesOf(values),
  };
}
