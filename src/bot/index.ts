// What `import from 'snake-arcade/bot'` gives.
import type { GameView, Pilot } from '../engine/index.js';
import { Autopilot } from './autopilot.js';

export type { Bot, Pilot } from '../engine/index.js';

/** Never loses on a free rectangle with even sides, and plays as well as it can anywhere else. */
export function createAutopilot(game: GameView, player = 0): Required<Pilot> {
  return new Autopilot(game, player);
}
