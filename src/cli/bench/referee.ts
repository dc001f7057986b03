import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import { hire } from '../../bots/roster.js';
import { type Bot, createGame, directions, type Rules } from '../../engine/index.js';
import type { GameRecord, Turn } from '../../play/index.js';
import type { Job, Outcome } from './job.js';
import { LookOnly } from './look-only.js';

/** With the innermost place that is not in our own files, which lie beside this one. */
function describeThrown(error: unknown): string {
  if (!(error instanceof Error)) return inspect(error);
  const ours = import.meta.url.replace(/[^/]*$/, '');
  const place = error.stack?.match(/file:.*:\d+:\d+/g)?.find((url) => !url.startsWith(ours));
  return place ? `${error}, at ${basename(fileURLToPath(place))}` : `${error}`;
}

/** Plays one game to its end, or to the first fault of a bot. `onMove` shows that it is still alive. */
export function referee(
  rules: Rules,
  bots: readonly Bot[],
  job: Job,
  onMove: () => void,
): { outcome: Outcome; record: GameRecord } {
  const { seed, seat } = job;
  const game = createGame({ ...rules, seed });
  const { snakes } = game;
  const view = new LookOnly(game);
  const turns: Turn[] = [];
  const patience = 1000 + 20 * game.openCells;
  const pilots: ReturnType<Bot>[] = [];
  const answers = snakes.map((snake) => snake.heading);
  let [ms, slowestMs, fedOn, lastLength] = [0, 0, 0, 0];

  const end = (result: Outcome['result'], cause?: string): ReturnType<typeof referee> => {
    const { moves, openCells } = game;
    const outcome = {
      ...job,
      result,
      cause,
      moves,
      filled: snakes[seat].length / openCells,
      ms,
      slowestMs,
    };
    return { outcome, record: { rules, seed, turns, moves } };
  };
  const blame = (player: number, what: string): string =>
    (player === seat ? what : `the opponent: ${what}`).slice(0, 300);

  while (game.status === 'playing') {
    for (let player = 0; player < snakes.length; player++) {
      if (!snakes[player].alive) continue;
      const start = performance.now();
      try {
        pilots[player] ??= hire(bots[Number(player !== seat)], view, player);
        answers[player] = pilots[player].next();
      } catch (error) {
        return end('threw', blame(player, describeThrown(error)));
      }
      const tookMs = player === seat ? performance.now() - start : 0;
      ms += tookMs;
      slowestMs = Math.max(slowestMs, tookMs);
      if (!directions.includes(answers[player]))
        return end('nonsense', blame(player, `answered ${inspect(answers[player])}`));
    }
    let length = 0;
    snakes.forEach((snake, player) => {
      const direction = answers[player];
      if (direction !== snake.facing && game.turn(direction, player))
        turns.push({ move: game.moves, player, direction });
      length += snake.length;
    });
    if (length > lastLength) [fedOn, lastLength] = [game.moves, length];
    if (game.moves - fedOn >= patience) return end('starved', `no food in ${patience} moves`);
    game.step();
    onMove();
  }
  if (game.status === 'draw') return end('draw', snakes[seat].crash);
  return game.winner === seat ? end('won') : end('lost', snakes[seat].crash);
}
