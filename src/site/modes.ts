import type { GameOptions } from '../engine/index.js';
import type { Settings } from './state.js';

const boards = {
  small: { width: 10, height: 10 },
  medium: { width: 16, height: 16 },
  large: { width: 26, height: 26 },
  tall: { width: 12, height: 22 },
};

/** The settings that are modes, with their allowed values. The first leaves the preset as it is. */
export const modeChoices = {
  size: ['usual', 'small', 'medium', 'large', 'tall'],
  edges: ['usual', 'solid', 'wrap'],
  foodCount: [1, 3, 5],
  bonus: [false, true],
  growingWalls: [false, true],
  timeAttack: [false, true],
  peaceful: [false, true],
} as const;

export const noModes = Object.fromEntries(
  Object.entries(modeChoices).map(([name, [usual]]) => [name, usual]),
) as Partial<Settings>;

export function modeOptions({
  size,
  edges,
  foodCount,
  bonus,
  growingWalls,
  timeAttack,
  peaceful,
}: Settings): GameOptions {
  return {
    ...(size !== 'usual' && boards[size]),
    ...(edges !== 'usual' && { edges }),
    // A ring of wall would make wrapping edges a promise that is not kept.
    ...(edges === 'wrap' && { walled: false }),
    foodCount,
    bonus,
    growingWalls,
    timeLimitMs: timeAttack ? 60_000 : undefined,
    peaceful,
  };
}
