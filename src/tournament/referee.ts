import type { GameView } from '../engine/index.js';
import { BotError, type Match } from '../match/index.js';
import type { Fault, Job } from './job.js';

/** Only whoever runs a bot knows where its errors point. */
export type DescribeFailure = (error: BotError) => Pick<Fault, 'kind' | 'cause' | 'isStall'>;

/** Makes the moves, takes failed bots out of the game, and ranks the players. */
export class BotReferee {
  readonly faults: Fault[] = [];
  readonly #match: Match;
  readonly #game: GameView;
  readonly #knownFaults: readonly Fault[];
  readonly #describe: DescribeFailure;
  /** By player, the move on which it crashed, or -1 once its bot has failed. */
  readonly #outAt: number[];
  #isStopped = false;

  constructor(match: Match, { absent = [], knownFaults = [] }: Job, describe: DescribeFailure) {
    this.#match = match;
    this.#game = match.game;
    this.#knownFaults = knownFaults;
    this.#outAt = match.game.snakes.map(() => Number.POSITIVE_INFINITY);
    this.#describe = describe;
    for (const player of absent) this.#takeOut(player);
  }

  /** `progress` is told how many moves have been made. */
  async play(progress: { moves: number }): Promise<void> {
    const game = this.#game;
    const patience = 1000 + 20 * game.openCells;
    let lastMeal = 0;
    while (game.status === 'playing') {
      const { moves } = game;
      progress.moves = moves;
      for (const fault of this.#knownFaults) if (fault.moves === moves) this.disqualify(fault);
      if (moves - lastMeal >= patience) {
        const cause = `no food in ${patience} moves`;
        this.disqualify({ player: undefined, kind: 'starved', cause, moves, isFatal: true });
      }
      while (!this.#isStopped && !this.#step()) await this.#match.thinking;
      if (this.#isStopped) return;
      for (const event of game.events) {
        if (event.type === 'eat' && event.growth > 0) lastMeal = game.moves;
        if (event.type === 'crash' && !game.respawns && this.#outAt[event.player] >= 0)
          this.#outAt[event.player] = game.moves;
      }
    }
  }

  /** The snake of a failed bot goes straight on. A fault that is nobody's ends the game. */
  disqualify(fault: Fault): void {
    const { player } = fault;
    this.faults.push(fault);
    if (player !== undefined) this.#takeOut(player);
    const left = this.#outAt.filter((move) => move === Number.POSITIVE_INFINITY);
    this.#isStopped ||= player === undefined || left.length < 2;
  }

  /** The winner comes first, then those who lasted longest, or where snakes respawn scored most, and failed bots last. */
  placeOf(player: number): number {
    const { winner, moves, respawns, snakes } = this.#game;
    const merits = this.#outAt.map((outAt, other) => {
      if (outAt < 0) return outAt;
      if (respawns) return snakes[other].score;
      return other === winner ? moves + 2 : Math.min(outAt, moves + 1);
    });
    return merits.filter((other) => other > merits[player]).length;
  }

  #takeOut(player: number): void {
    this.#match.dropBot(player);
    this.#outAt[player] = -1;
  }

  #step(): boolean {
    try {
      return this.#match.step();
    } catch (error) {
      if (!(error instanceof BotError)) throw error;
      this.disqualify({
        ...this.#describe(error),
        player: error.player,
        moves: this.#game.moves,
        isFatal: true,
      });
      return false;
    }
  }
}
