import { type Bot, type GameView, type Pilot, refuse } from '../engine/index.js';
import { createAutopilot, rivals } from './index.js';

/** The bots that the element and the command line know by name. */
export const builtInBots: Readonly<Record<string, Bot>> = { autopilot: createAutopilot, ...rivals };

/** Calls someone's bot for a new game. Throws if what it returns cannot steer. */
export function hire(bot: Bot, game: GameView, player: number): Pilot {
  const pilot = bot(game, player);
  if (typeof pilot?.next !== 'function')
    refuse('what a bot returns', 'an object with a method next()', pilot);
  return pilot;
}
