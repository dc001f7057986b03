import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import type { Direction, Rules } from '../../engine/index.js';
import {
  BotError,
  type Controller,
  type ControllerFactory,
  createController,
  type GameRecord,
  Match,
} from '../../match/index.js';
import type { Job, Outcome } from './job.js';

type Ending = Pick<Outcome, 'result' | 'cause'>;

/** Plays one game to its end, or to the first fault of a bot. `onMove` shows that it is still alive. */
export async function playGame(
  rules: Rules,
  [measured, opponent]: readonly ControllerFactory[],
  job: Job,
  onMove: () => void,
): Promise<{ outcome: Outcome; record: GameRecord }> {
  const { seed, seat } = job;
  const match = new Match({ rules, seed, turns: [], moves: 0 });
  const { game } = match;
  const time = { ms: 0, slowestMs: 0 };
  for (const player of game.snakes.keys()) {
    match.setBot(player, player === seat ? timed(measured, time) : opponent);
  }
  const ending = await playToEnd(match, seat, onMove).catch((error) => {
    if (error instanceof BotError) return describeFault(error, seat);
    throw error;
  });
  const filled = game.snakes[seat].length / game.openCells;
  const outcome = { ...job, ...ending, moves: game.moves, filled, ...time };
  return { outcome, record: match.record };
}

/** The same bot, whose time is added up in `time`. Its setting up counts towards its first answer. */
function timed(bot: ControllerFactory, time: { ms: number; slowestMs: number }): ControllerFactory {
  return (game, player) => {
    let controller: Controller | undefined;
    let startMs = 0;
    const stop = (direction: Direction): Direction => {
      const tookMs = performance.now() - startMs;
      time.ms += tookMs;
      time.slowestMs = Math.max(time.slowestMs, tookMs);
      return direction;
    };
    const next = (): Direction | Promise<Direction> => {
      startMs = performance.now();
      controller ??= createController(bot, game, player);
      const answer = controller.next();
      return answer instanceof Promise ? answer.then(stop) : stop(answer);
    };
    return { next };
  };
}

async function playToEnd(match: Match, seat: number, onMove: () => void): Promise<Ending> {
  const { game } = match;
  const patience = 1000 + 20 * game.openCells;
  let lastMeal = 0;
  while (game.status === 'playing') {
    if (game.moves - lastMeal >= patience) {
      return { result: 'starved', cause: `no food in ${patience} moves` };
    }
    while (!match.step()) await match.thinking;
    if (game.events.some((event) => event.type === 'eat' && event.growth > 0))
      lastMeal = game.moves;
    onMove();
  }
  if (game.winner === seat) return { result: 'won' };
  return { result: game.status === 'draw' ? 'draw' : 'lost', cause: game.snakes[seat].crash };
}

function describeFault({ code, cause, player }: BotError, seat: number): Ending {
  const what = code === 'threw' ? describeThrown(cause) : `answered ${inspect(cause)}`;
  return { result: code, cause: (player === seat ? what : `the opponent: ${what}`).slice(0, 300) };
}

/** With the innermost place that is not in our own files, which lie beside this one. */
function describeThrown(error: unknown): string {
  if (!(error instanceof Error)) return inspect(error);
  const ours = import.meta.url.replace(/[^/]*$/, '');
  const place = error.stack?.match(/file:.*:\d+:\d+/g)?.find((url) => !url.startsWith(ours));
  return place ? `${error}, at ${basename(fileURLToPath(place))}` : `${error}`;
}
