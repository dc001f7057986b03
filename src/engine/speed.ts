import { checkInteger, checkList, checkNumber } from './errors.js';
import type { BasicOptions, BasicRules, Difficulty, SpeedStage } from './options.js';

const MAX_MS = 60_000;
const MAX_SCORE = 1e9;

export const timeFactors: Record<Difficulty, number> = { easy: 1.6, normal: 1, hard: 0.7 };

export const difficulties = Object.keys(timeFactors) as readonly Difficulty[];

/** The time that a move takes at this score. */
export function tickMsAt({ speed, difficulty }: BasicRules, score: number): number {
  let stage = 0;
  while (stage + 1 < speed.length && speed[stage + 1].score <= score) stage++;
  const from = speed[stage];
  const to = stage + 1 < speed.length ? speed[stage + 1] : undefined;
  const slide = to?.ramp ? ((to.ms - from.ms) * (score - from.score)) / (to.score - from.score) : 0;
  return (from.ms + slide) * timeFactors[difficulty];
}

export function readSpeed(speed: BasicOptions['speed']): SpeedStage[] {
  if (typeof speed !== 'object') {
    return [{ score: 0, ms: checkNumber('speed', speed, 1, MAX_MS), ramp: false }];
  }
  return checkList('speed', speed, 1, 100, (stage, path, index) => {
    // The first stage begins at 0, and each other one above the stage before.
    const [min, max] = index === 0 ? [0, 0] : [speed[index - 1].score + 1, MAX_SCORE];
    return {
      score: checkInteger(`${path}.score`, stage?.score, min, max),
      ms: checkNumber(`${path}.ms`, stage.ms, 1, MAX_MS),
      ramp: stage.ramp === true,
    };
  });
}
