import type { AsyncBot, Direction } from '../engine/index.js';
import { createController, isPromise } from '../match/index.js';

/** Long enough to load a model or wake a server. */
const MAX_THINKING_SECONDS = 30;

function inTime(answer: PromiseLike<Direction>): Promise<Direction> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error(`no answer in ${MAX_THINKING_SECONDS} seconds`));
    const timer = setTimeout(giveUp, MAX_THINKING_SECONDS * 1000);
    Promise.resolve(answer)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** A page's own bot, which fails if a promise of its own never settles. Otherwise the game would wait for ever. */
export function withDeadline(bot: AsyncBot): AsyncBot {
  return (game, player) => {
    const controller = createController(bot, game, player);
    return {
      next() {
        const answer = controller.next();
        return isPromise(answer) ? inTime(answer) : answer;
      },
      boosts: () => controller.boosts?.() === true,
      plan: () => controller.plan?.() ?? [],
    };
  };
}
