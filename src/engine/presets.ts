import type { GameOptions } from './options.js';

export type PresetName = 'standard' | 'classic' | 'arcade' | 'garden' | 'pocket' | 'dash';

/** What the presets have in common, unless they say otherwise. */
const usual: GameOptions = {
  width: 20,
  height: 20,
  starts: [{ x: 5, y: 10, heading: 'right' }],
  startLength: 3,
  edges: 'solid',
  tail: 'solid',
  points: 1,
  walled: false,
  foodCount: 1,
  foodScript: [],
  difficulty: 'normal',
};

const ramp = (fromMs: number, toMs: number, score: number): GameOptions['speed'] => [
  { score: 0, ms: fromMs },
  { score, ms: toMs, ramp: true },
];

export const presets: Readonly<Record<PresetName, GameOptions>> = {
  standard: { ...usual, tail: 'yields', speed: ramp(140, 90, 50) },
  classic: {
    ...usual,
    starts: [{ x: 10, y: 10, heading: 'right' }],
    points: 10,
    startLength: 1,
    speed: ramp(200, 50, 300),
  },
  arcade: {
    ...usual,
    starts: [{ x: 10, y: 10, heading: 'right' }],
    points: 10,
    edges: 'wrap',
    tail: 'yields',
    speed: [8, 6, 5, 4, 3].map((sixtieths, stage) => ({
      score: stage * 50,
      ms: (sixtieths * 1000) / 60,
    })),
  },
  garden: {
    ...usual,
    width: 14,
    height: 18,
    starts: [{ x: 4, y: 1, heading: 'right' }],
    startLength: 4,
    speed: 100,
  },
  pocket: { ...usual, width: 10, starts: [{ x: 5, y: 9, heading: 'left' }], speed: 500 },
  dash: { ...usual, walled: true, speed: ramp(200, 60, 28) },
};

export const presetNames = Object.keys(presets) as readonly PresetName[];

/** The garden with its fence: pass it as `map`. */
export const gardenFence: readonly string[] = Array(18)
  .fill('.'.repeat(14))
  .with(9, '######..######');
