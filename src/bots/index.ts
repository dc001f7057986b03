// What `import from 'snake-arcade/bot'` gives.
import type { Bot, GameView, Pilot } from '../engine/index.js';
import { Autopilot } from './autopilot.js';
import { Fighter } from './fighter.js';
import { createGrazer, type Habits } from './grazer.js';

export type { Bot, Pilot } from '../engine/index.js';

const careful: Habits = { daydreams: 0, trips: 0, avoidsDeadEnds: true, avoidsHeads: false };

const grazer =
  (habits: Partial<Habits>): Bot =>
  (game, player = 0) =>
    createGrazer(game, player, { ...careful, ...habits });

/** Alone, it never loses on a free rectangle with even sides. Among other snakes it is `rivals.hard`. */
export function createAutopilot(game: GameView, player = 0): Pilot {
  return game.snakes.length > 1 ? new Fighter(game, player) : new Autopilot(game, player);
}

/** Opponents, weakest first. `baseline` is the yardstick: the shortest way to food, and a flood fill. */
export const rivals: Readonly<Record<'easy' | 'baseline' | 'normal' | 'hard', Bot>> = {
  easy: grazer({ daydreams: 0.45, trips: 0.2, avoidsDeadEnds: false }),
  baseline: grazer({}),
  normal: grazer({ daydreams: 0.1, avoidsHeads: true }),
  hard: createAutopilot,
};
