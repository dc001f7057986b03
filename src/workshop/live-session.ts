import type { Direction, Mark, Pilot } from '../engine/index.js';
import { BotSeat } from '../match/index.js';
import { COUNTDOWN_MS, controlsFor, LocalSession } from '../session/index.js';
import type { Trial } from './trial.js';

/** What the session's owner does round the program's work. */
interface Watcher {
  /** Called before the bots are asked about the position after so many moves. */
  onThinking(move: number): void;
  /** Called before the move of this number is made. */
  onMoving(move: number): void;
  onMarks(move: number, marks: readonly Mark[]): void;
}

/**
 * A game whose bots are asked as soon as a position is there, and not when their move is due. So a
 * paused game shows what its bot printed and marked about the board that is on the screen.
 */
export class LiveSession extends LocalSession {
  readonly #watcher: Watcher;
  readonly #seats = new Map<number, BotSeat>();
  readonly #pilots: Pick<Pilot, 'plan' | 'marks'>[] = [];
  #askedMove = -1;
  #answeredMove = -1;

  /** Only the marks of `markingPlayer` are shown. */
  constructor({ match, bots }: Trial, watcher: Watcher, markingPlayer: number) {
    super(match, controlsFor('standard', match.rules));
    this.#watcher = watcher;
    for (const [player, bot] of bots.entries()) {
      if (!bot) continue;
      const noted: typeof bot = (game) => {
        const controller = bot(game, player);
        if (player === markingPlayer) this.#pilots.push(controller);
        return controller;
      };
      const seat = new BotSeat(noted, match.game, player);
      this.#seats.set(player, seat);
      match.setBot(player, () => ({
        next: () => seat.poll() as Direction,
        boosts: () => seat.boosts,
      }));
    }
  }

  /** Returns whether all bots have answered. Throws what they throw. */
  askBots(): boolean {
    const { moves, snakes, status } = this.game;
    if (status !== 'playing' || this.#answeredMove === moves) return true;
    if (this.#askedMove < moves) this.#watcher.onThinking(moves);
    this.#askedMove = moves;
    // One at a time, as a league asks them.
    for (const [player, seat] of this.#seats)
      if (snakes[player].alive && !seat.poll()) return false;
    this.#answeredMove = moves;
    for (const pilot of this.#pilots)
      this.#watcher.onMarks(moves, [...(pilot.plan?.() ?? []), ...(pilot.marks?.() ?? [])]);
    return true;
  }

  /** The rule is new to its player, and shows only now. */
  protected override get fullWaitMs(): number {
    return this.game.moves === 0 ? COUNTDOWN_MS : super.fullWaitMs;
  }

  protected override makeMove(): boolean {
    if (!this.askBots()) return false;
    this.#watcher.onMoving(this.game.moves + 1);
    if (!super.makeMove()) return false;
    for (const seat of this.#seats.values()) seat.clearAnswer();
    this.#watcher.onThinking(this.game.moves);
    return true;
  }
}
