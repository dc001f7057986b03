import { type GameView, opposite } from '../engine/index.js';

export const WINS_NEEDED = 3;

/** Rounds between the same players, until one has won three. */
export class Match {
  wins: number[];
  #lastRound: GameView | undefined;

  constructor(players: number) {
    this.wins = Array(players).fill(0);
  }

  get champion(): number | undefined {
    const player = this.wins.indexOf(WINS_NEEDED);
    return player < 0 ? undefined : player;
  }

  /** Counts a round once it has ended. A round that comes after the last begins a new match. */
  follow(round: GameView): void {
    if (round === this.#lastRound) return;
    if (this.champion !== undefined) this.wins = this.wins.map(() => 0);
    if (round.status === 'playing') return;
    this.#lastRound = round;
    if (round.winner !== undefined) this.wins[round.winner]++;
  }
}

/** Whom a snake that has just crashed ran into: the one on the cell ahead, or that was going there too. */
export function culpritOf(game: GameView, player: number): number | undefined {
  const { head, facing, crash } = game.snakes[player];
  const target = game.next(head, facing);
  if (!target || (crash !== 'rival' && crash !== 'head-on')) return undefined;
  const isTarget = (cell?: { x: number; y: number }): boolean =>
    cell?.x === target.x && cell.y === target.y;
  const suspects = game.snakes.filter(
    (other, index) => index !== player && (other.alive || other.distance === game.moves - 1),
  );
  const culprit =
    suspects.find((other) => other.cells().some(isTarget)) ??
    suspects.find(
      (other) => crash === 'head-on' && isTarget(game.next(other.head, other.facing)),
    ) ??
    // A solid tail that has moved on since.
    suspects.find((other) => {
      const tail = other.segment(other.length - 1);
      return isTarget(game.next(tail, opposite(tail.heading)));
    });
  return culprit && game.snakes.indexOf(culprit);
}
