// What `import from 'snake-arcade/bot'` gives.
import {
  type Bot,
  checkFields,
  checkInteger,
  checkObject,
  type GameView,
  type Pilot,
} from '../engine/index.js';
import { needsLookahead } from './advice.js';
import { Autopilot } from './autopilot.js';
import { CrowdBot } from './crowd-bot.js';
import { Rival } from './rival.js';
import { fighterWith, type Traits, traitsByLevel } from './traits.js';

export type { AsyncBot, Bot, Controller, Pilot } from '../engine/index.js';
export { isSureWin } from './autopilot.js';
export { boardArray, cellCodes } from './board-array.js';

const MAX_WORK = 1e9;

export interface BotOptions {
  /** What it may spend on a move, in cells looked at: 25,000 for `rivals.hard`. It is counted, never timed. */
  readonly work: number;
}

function rival(traits: Traits): Bot {
  return (game, player = 0) => new Rival(game, player, traits);
}

/** A bot like `rivals.hard`, which is the stronger the more work it is given. Throws an `OptionError` for a bad option. */
export function createBot(options: BotOptions): Bot {
  checkFields('an option of createBot', checkObject('options', options), ['work']);
  return rival(fighterWith(checkInteger('work', options.work, 1, MAX_WORK)));
}

/** Alone, and with no mode that bends its ways, a snake does best on the autopilot's streets. */
function withAutopilot(bot: Bot): Bot {
  return (game, player = 0) =>
    game.snakes.length > 1 || needsLookahead(game)
      ? bot(game, player)
      : new Autopilot(game, player);
}

/** Opponents, weakest first. `baseline` is for comparisons: a shortest path and a flood fill. */
export const rivals: Readonly<Record<'easy' | 'baseline' | 'normal' | 'hard' | 'expert', Bot>> = {
  easy: rival(traitsByLevel.easy),
  baseline: rival(traitsByLevel.baseline),
  normal: rival(traitsByLevel.normal),
  hard: withAutopilot(rival(traitsByLevel.hard)),
  expert: withAutopilot(rival(traitsByLevel.expert)),
};

/** One of an arena's crowd. Its character goes by its player's number. It dashes, hunts, and makes mistakes. */
export const crowdBot: Bot = (game, player = 0) => new CrowdBot(game, player);

/** Alone on a free rectangle it never loses where `isSureWin` says so. It is the same bot as `rivals.hard`. */
export function createAutopilot(game: GameView, player = 0): Pilot {
  return rivals.hard(game, player);
}
