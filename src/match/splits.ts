// A speedrunner's times. They are in game time, so a replay proves them.
import type { GameView } from '../engine/index.js';
import { type GameRecord, Playback } from './record.js';

/** So many foods, or a full board. */
export const splitMarks = [25, 50, 100, 'full'] as const;

export type SplitMark = (typeof splitMarks)[number];

export interface Split {
  readonly mark: SplitMark;
  readonly ms: number;
  readonly moves: number;
}

/** The marks that a lone snake's last move has reached. A mode's `addPoints` emits `eat` too, so a mark can come twice. */
export function splitOfMove({ snakes, events, endReason, elapsedMs, moves }: GameView): Split[] {
  if (snakes.length > 1 || events.length === 0) return [];
  const hasEaten = events.some((event) => event.type === 'eat');
  return splitMarks
    .filter((mark) =>
      mark === 'full' ? endReason === 'fullBoard' : hasEaten && snakes[0].meals === mark,
    )
    .map((mark) => ({ mark, ms: Math.round(elapsedMs), moves }));
}

export function splitsOf(record: GameRecord): Split[] {
  const playback = new Playback(record);
  const splits = new Map<SplitMark, Split>();
  while (!playback.isAtEnd) {
    for (const split of splitOfMove(playback.runTo(playback.game.moves + 1)))
      splits.set(split.mark, splits.get(split.mark) ?? split);
  }
  return [...splits.values()];
}
