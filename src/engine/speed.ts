import { listOf, refuse, whole } from './checks.js';
import type { Difficulty, GameOptions, Rules, SpeedStage } from './options.js';

const timeFactors: Record<Difficulty, number> = { easy: 1.6, normal: 1, hard: 0.7 };

export const difficulties = Object.keys(timeFactors) as readonly Difficulty[];

export function timeAMove({ speed, difficulty }: Rules, score: number): number {
  const from = speed.findLast((stage) => stage.score <= score) as SpeedStage;
  const to = speed.find((stage) => stage.score > score);
  const slide = to?.ramp ? ((to.ms - from.ms) * (score - from.score)) / (to.score - from.score) : 0;
  return (from.ms + slide) * timeFactors[difficulty];
}

export function readSpeed(speed: GameOptions['speed']): SpeedStage[] {
  if (typeof speed !== 'object') return readSpeed([{ score: 0, ms: readMs('speed', speed) }]);
  return listOf('speed', speed, 1, 100, (stage, name, index) => {
    const least = index && speed[index - 1].score + 1;
    return {
      score: whole(`${name}.score`, stage?.score, least, index && 1e9),
      ms: readMs(`${name}.ms`, stage.ms),
      ramp: stage.ramp === true,
    };
  });
}

function readMs(name: string, ms: unknown): number {
  return typeof ms === 'number' && ms >= 1 && ms <= 60_000
    ? ms
    : refuse(name, 'from 1 to 60000 ms', ms);
}
