import type { BasicOptions, PresetName, SpeedStage } from './options.js';

/** What the presets have in common, unless they say otherwise. */
const defaults: BasicOptions = {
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

const ramp = (fromMs: number, toMs: number, score: number): SpeedStage[] => [
  { score: 0, ms: fromMs },
  { score, ms: toMs, ramp: true },
];

export const presets: Readonly<Record<PresetName, BasicOptions>> = {
  standard: { ...defaults, tail: 'yields', speed: ramp(140, 90, 50) },
  classic: {
    ...defaults,
    starts: [{ x: 10, y: 10, heading: 'right' }],
    points: 10,
    startLength: 1,
    speed: ramp(200, 50, 300),
  },
  arcade: {
    ...defaults,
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
    ...defaults,
    width: 14,
    height: 18,
    starts: [{ x: 4, y: 1, heading: 'right' }],
    startLength: 4,
    speed: 100,
  },
  pocket: { ...defaults, width: 10, starts: [{ x: 5, y: 9, heading: 'left' }], speed: 500 },
  dash: { ...defaults, walled: true, speed: ramp(200, 60, 28) },
};

export const presetNames = Object.keys(presets) as readonly PresetName[];

/** The garden with its fence: pass it as `map`. */
export const gardenFence: readonly string[] = Array.from({ length: 18 }, (_, y) =>
  y === 9 ? '######..######' : '..............',
);
