import { oneOf } from './checks.js';
import type { GameOptions } from './options.js';

/** What changes when moves are made, but never what they do. */
export interface Controls {
  /** How long a fatal move waits for a saving turn, playing alone. */
  readonly graceMs?: number;
  /** The share of a move's time that it takes while boost is held. */
  readonly boost?: number;
  /** Whether pressing the way the snake already heads makes an extra move. */
  readonly extraMove?: boolean;
  /** Whether the on-screen buttons show on every device. */
  readonly buttons?: boolean;
}

export interface Preset {
  readonly options: GameOptions;
  readonly theme: string;
  readonly controls: Controls;
}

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

export const presets: Readonly<Record<PresetName, Preset>> = {
  standard: {
    options: { ...usual, tail: 'yields', speed: ramp(140, 90, 50) },
    theme: 'standard',
    controls: { graceMs: 100 },
  },
  classic: {
    options: {
      ...usual,
      starts: [{ x: 10, y: 10, heading: 'right' }],
      startLength: 1,
      points: 10,
      speed: ramp(200, 50, 300),
    },
    theme: 'classic',
    controls: {},
  },
  arcade: {
    options: {
      ...usual,
      starts: [{ x: 10, y: 10, heading: 'right' }],
      edges: 'wrap',
      tail: 'yields',
      points: 10,
      speed: [8, 6, 5, 4, 3].map((sixtieths, stage) => ({
        score: stage * 50,
        ms: (sixtieths * 1000) / 60,
      })),
    },
    theme: 'arcade',
    controls: {},
  },
  garden: {
    options: {
      ...usual,
      width: 14,
      height: 18,
      starts: [{ x: 4, y: 1, heading: 'right' }],
      startLength: 4,
      speed: 100,
    },
    theme: 'garden',
    controls: {},
  },
  pocket: {
    options: { ...usual, width: 10, starts: [{ x: 5, y: 9, heading: 'left' }], speed: 500 },
    theme: 'pocket',
    controls: { boost: 0.4, buttons: true },
  },
  dash: {
    options: { ...usual, walled: true, speed: ramp(200, 60, 28) },
    theme: 'dash',
    controls: { extraMove: true },
  },
};

export const presetNames = Object.keys(presets) as readonly PresetName[];

export function presetNamed(name: unknown = 'standard'): Preset {
  return presets[oneOf('preset', name, presetNames)];
}

/** The garden with its fence: pass it as `map`. */
export const gardenFence: readonly string[] = Array(18)
  .fill('.'.repeat(14))
  .with(9, '######..######');
