// The built-in bots are large, so they load only once a seat asks for one.
import type { BotName } from '../bots/by-name.js';
import type { AsyncBot, Bot, Direction, Pilot } from '../engine/index.js';

let bots: Record<BotName, Bot> | undefined;

export const areBotsLoaded = (): boolean => bots !== undefined;

export async function loadBots(): Promise<void> {
  bots = (await import('../bots/by-name.js')).botsByName;
}

/** Until the bots have loaded, it answers late. */
export function lazyBot(name: BotName): AsyncBot {
  return (game, player) => {
    let pilot: Pilot | undefined;
    const next = (): Direction | Promise<Direction> => {
      if (!bots) return loadBots().then(next);
      pilot ??= bots[name](game, player);
      return pilot.next();
    };
    return { next, plan: () => pilot?.plan?.() ?? [] };
  };
}
