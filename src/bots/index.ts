// What `import from 'snake-arcade/bot'` gives.
import type { Bot, GameView, Pilot } from '../engine/index.js';
import { needsLookahead } from './advice.js';
import { Autopilot } from './autopilot.js';
import { ExpertBot, suitsExpert } from './expert/expert-bot.js';
import { createGreedyBot, type GreedyOptions } from './greedy-bot.js';
import { MinimaxBot } from './minimax-bot.js';

export type { AsyncBot, Bot, Controller, Pilot } from '../engine/index.js';
export { isSureWin } from './autopilot.js';
export { boardArray, cellCodes } from './board-array.js';

const greedyDefaults: GreedyOptions = {
  goStraightChance: 0,
  skipSafetyChance: 0,
  avoidsDeadEnds: true,
  avoidsHeads: false,
  heedsWarnings: false,
  lookaheadWidth: 3,
};

function greedy(options: Partial<GreedyOptions>): Bot {
  return (game, player = 0) => createGreedyBot(game, player, { ...greedyDefaults, ...options });
}

const carefulBot = greedy({ avoidsHeads: true, heedsWarnings: true, lookaheadWidth: 8 });

/** Alone on a free rectangle it never loses where `isSureWin` says so. Among other snakes it is `rivals.hard`. */
export function createAutopilot(game: GameView, player = 0): Pilot {
  if (needsLookahead(game)) return carefulBot(game, player);
  return game.snakes.length > 1 ? new MinimaxBot(game, player) : new Autopilot(game, player);
}

/** Opponents, weakest first. `baseline` is for comparisons: a shortest path and a flood fill. */
export const rivals: Readonly<Record<'easy' | 'baseline' | 'normal' | 'hard' | 'expert', Bot>> = {
  easy: greedy({ goStraightChance: 0.45, skipSafetyChance: 0.2, avoidsDeadEnds: false }),
  baseline: greedy({}),
  normal: greedy({ goStraightChance: 0.1, avoidsHeads: true, heedsWarnings: true }),
  hard: createAutopilot,
  expert: (game, player = 0) =>
    suitsExpert(game) ? new ExpertBot(game, player) : createAutopilot(game, player),
};
