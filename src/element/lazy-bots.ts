// The built-in bots are large, so they load only once a seat asks for one.
import type { BotName } from '../bots/by-name.js';
import type { AsyncBot, Bot, Direction, Pilot } from '../engine/index.js';
import { type GameRecord, resumeBot } from '../match/index.js';

let bots: Record<BotName, Bot> | undefined;

export const areBotsLoaded = (): boolean => bots !== undefined;

export async function loadBots(): Promise<void> {
  bots = (await import('../bots/by-name.js')).botsByName;
}

/** Until the bots have loaded, it answers late. In the round of a `resumed` record, it plays on as if it had never stopped. */
export function lazyBot(name: BotName, resumed?: GameRecord): AsyncBot {
  return (game, player) => {
    const record = game.moves === resumed?.moves ? resumed : undefined;
    let pilot: Pilot | undefined;
    const next = (): Direction | Promise<Direction> => {
      if (!bots) return loadBots().then(next);
      pilot ??= record ? resumeBot(bots[name], record, game, player) : bots[name](game, player);
      return pilot.next();
    };
    return { next, boosts: () => pilot?.boosts?.() === true, plan: () => pilot?.plan?.() ?? [] };
  };
}
