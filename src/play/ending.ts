import type { Crash, GameView, Rules } from '../engine/index.js';

export type Ending = Crash | 'won' | 'timeUp' | 'stuck';

/** How the game ended for the first player. */
export function endingOf(
  { snakes, status, elapsedMs }: GameView,
  { timeLimitMs = Infinity }: Rules,
): Ending {
  return (
    snakes[0].crash ?? (status === 'lost' ? 'stuck' : elapsedMs >= timeLimitMs ? 'timeUp' : 'won')
  );
}
