// What is worth a picture or a sound, though no rule depends on it.
import { type Cell, type Direction, type GameView, offsets } from '../engine/index.js';

/** A snake has turned away from a crash on the last move that it could. */
export interface NearMissEvent {
  readonly type: 'nearMiss';
  readonly player: number;
  /** Where it would have hit: half-way between two cells. */
  readonly point: Cell;
}

/** A snake that coils turns in front of itself all the time, which is no feat. */
const RUN_UP_CELLS = 4;

/** Counts the quick meals of one game. */
export class Streaks {
  readonly #last = new Map<number, { move: number; streak: number }>();

  /** How many quick meals in a row came before this player's last one. */
  of(player: number): number {
    return this.#last.get(player)?.streak ?? 0;
  }

  /** Call after each move. A meal is quick if it took no more moves than the board's mean side. */
  count({ events, moves, width, height }: GameView): void {
    for (const event of events) {
      // A mode takes points away by an `eat` too.
      if (event.type !== 'eat' || (event.points <= 0 && event.growth <= 0)) continue;
      const last = this.#last.get(event.player);
      const isQuick = last !== undefined && moves - last.move <= (width + height) / 2;
      this.#last.set(event.player, { move: moves, streak: isQuick ? last.streak + 1 : 0 });
    }
  }
}

/** Call after a move. It is a near miss if the snake came straight at something, and has just turned. */
export function findNearMiss(game: GameView, player: number): NearMissEvent | undefined {
  const snake = game.snakes[player];
  if (!snake.alive || snake.length < 2) return undefined;
  const corner = snake.segment(1);
  if (corner.heading === snake.heading || !hasRunUp(game, player, corner.heading)) return undefined;
  const ahead = game.next(corner, corner.heading);
  if (ahead && !['wall', 'snake'].includes(game.at(ahead))) return undefined;
  const { x, y } = offsets[corner.heading];
  return { type: 'nearMiss', player, point: { x: corner.x + x / 2, y: corner.y + y / 2 } };
}

function hasRunUp({ snakes }: GameView, player: number, heading: Direction): boolean {
  const snake = snakes[player];
  for (let index = 1; index < Math.min(snake.length, RUN_UP_CELLS); index++) {
    if (snake.segment(index).heading !== heading) return false;
  }
  return true;
}
