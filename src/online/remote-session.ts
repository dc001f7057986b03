import {
  type Direction,
  type EatEvent,
  type Game,
  type GameEvent,
  type GameView,
  guessMove,
  opposite,
  ReadOnlyGame,
  type Rules,
  withKnownFacts,
} from '../engine/index.js';
import type { GameRecord, Standings } from '../match/index.js';
import { COUNTDOWN_MS, Session, type SessionEvent } from '../session/index.js';
import { ConfirmedRound, type Timed } from './confirmed-round.js';
import type { ClientMessage, MoveMessage, RoundMessage } from './protocol.js';
import type { ServerClock } from './server-clock.js';
import { type StampedTurn, straightIfSafe, takeTurn } from './turns.js';

/** When the server falls silent, the picture stops so far ahead of what is known. */
const MOST_AHEAD_MS = 1000;
/** The picture's time runs at most this much faster or slower, to follow the server's. */
const MOST_DRIFT = 0.15;
/** Further behind than this, it jumps. */
const JUMP_MS = 300;
/** A key this long after the last frame is stamped by the clock, and not by that frame. */
const LATE_FRAME_MS = 25;
/** As in a local game: enough for a U-turn and one more. */
const MOST_WAITING_TURNS = 3;
/** A longer backlog of moves is made with no sound or animation. */
const MOST_TOLD_MOVES = 10;

const clamp = (value: number, min: number, max: number): number =>
  Math.min(max, Math.max(min, value));

const mealKey = ({ player, cell }: EatEvent): string => `${player} ${cell.x} ${cell.y}`;

const positionsIn = ({ snakes }: GameView): string =>
  snakes.map(({ head, heading, distance }) => `${head.x} ${head.y} ${heading} ${distance}`).join();

/**
 * One round that a server runs. A player sees it ahead of the server's time, so that a turn gets
 * there before its move is made: each picture is the confirmed game, played on by guesses. Someone
 * with no snake to steer sees it behind that time, with no guess.
 */
export class RemoteSession extends Session {
  readonly round: RoundMessage;
  readonly #clock: ServerClock;
  readonly #send: (message: ClientMessage) => void;
  readonly #confirmed: ConfirmedRound;
  readonly #view: ReadOnlyGame;
  /** Moves that have arrived before their time in the picture. */
  readonly #inbox: MoveMessage[] = [];
  /** The player's turns that the server has not made yet, and those that the picture has not. */
  readonly #sent: StampedTurn[] = [];
  #waitingTurns: StampedTurn[] = [];
  /** The moves after the confirmed game. The last is shown. */
  #guesses: Timed<Game>[] = [];
  /** The picture's time, from the round's first move, and when it was last set. */
  #time: number;
  #timeSetAt: number;

  constructor(round: RoundMessage, clock: ServerClock, send: (message: ClientMessage) => void) {
    super();
    this.round = round;
    this.#clock = clock;
    this.#send = send;
    this.#confirmed = new ConfirmedRound(round);
    for (const move of round.moves) this.#confirmed.move(move);
    this.#view = new ReadOnlyGame(this.#confirmed.game.fork(0));
    this.#time = this.#wantedTime;
    this.#timeSetAt = clock.now();
    this.resetPhase('running');
  }

  get game(): GameView {
    return this.#view;
  }

  get rules(): Rules {
    return this.round.rules;
  }

  get record(): GameRecord {
    return this.#confirmed.record;
  }

  get standings(): Standings {
    const { snakes, winner } = this.game;
    return { wins: snakes.map((_, player) => (player === winner ? 1 : 0)), winner };
  }

  get winsNeeded(): number {
    return 1;
  }

  override get isRemote(): boolean {
    return true;
  }

  override get people(): number[] {
    return this.round.player === undefined ? [] : [this.round.player];
  }

  override get glide(): number {
    const { movedAt, dueAt } = this.#shown;
    return this.game.moves === 0 ? 1 : clamp((this.#time - movedAt) / (dueAt - movedAt), 0, 1);
  }

  override get waiting(): number {
    return this.game.moves > 0 ? 0 : clamp(-this.#time / COUNTDOWN_MS, 0, 1);
  }

  override get nextDirections(): Direction[] {
    return this.game.snakes.map(
      ({ facing }, player) =>
        (player === this.round.player && this.#waitingTurns[0]?.direction) || facing,
    );
  }

  override lastDirectionOf(player: number): Direction {
    return this.#waitingTurns.at(-1)?.direction ?? super.lastDirectionOf(player);
  }

  override turn(direction: Direction, player = 0): boolean {
    if (this.#clock.now() - this.#timeSetAt > LATE_FRAME_MS) this.advance();
    if (player !== this.#steered || this.#waitingTurns.length >= MOST_WAITING_TURNS) return false;
    const last = this.lastDirectionOf(player);
    // A snake that rests has not made its turn yet, so only the way that it came is barred.
    const { heading, restMoves } = this.game.snakes[player];
    if (direction === last || direction === opposite(restMoves > 0 ? heading : last)) return false;
    const turn = { move: this.game.moves + this.#waitingTurns.length, direction };
    this.#sent.push(turn);
    this.#waitingTurns.push(turn);
    this.#send({ type: 'turn', round: this.round.round, ...turn });
    return true;
  }

  /** The server's next move. */
  receive(move: MoveMessage): void {
    this.#inbox.push(move);
    // With no frames, as in a hidden tab, the round must still come to its end.
    if (move.seed !== undefined) this.advance();
  }

  /** It goes by the server's clock, and not by the time that a frame says has passed. */
  override advance(): void {
    const now = this.#clock.now();
    const elapsedMs = now - this.#timeSetAt;
    const driftMs = this.#wantedTime - this.#time - elapsedMs;
    const mostMs = elapsedMs * MOST_DRIFT;
    this.#time += elapsedMs + (driftMs > JUMP_MS ? driftMs : clamp(driftMs, -mostMs, mostMs));
    this.#timeSetAt = now;

    this.#skipBacklog();
    while (this.#inbox.length > 0 && this.#confirmed.dueAt <= this.#time) this.#confirmAndTell();
    if (this.#steered !== undefined && this.#shown.dueAt <= this.#time)
      this.emit(...this.#guess([]));
  }

  // Only the server starts, stops and restarts it.
  restart(): void {}
  override pause(): void {}
  override stepOnce(): void {}

  protected makeMove(): boolean {
    return false;
  }

  /** The player whose snake is steered from here, while it is alive. */
  get #steered(): number | undefined {
    const { player } = this.round;
    const { snakes, status } = this.#confirmed.game;
    return player !== undefined && snakes[player].alive && status === 'playing'
      ? player
      : undefined;
  }

  get #shown(): Timed {
    return this.#guesses.at(-1) ?? this.#confirmed;
  }

  get #wantedTime(): number {
    const { ahead, behind } = this.#clock;
    return (this.#steered === undefined ? behind : ahead) - this.round.startsAt;
  }

  #confirm(): void {
    const move = this.#inbox.shift() as MoveMessage;
    const wasSteered = this.#steered !== undefined;
    if (move.turns?.some(([player, , wasSent]) => wasSent && player === this.round.player))
      this.#sent.shift();
    this.#confirmed.move(move);
    if (wasSteered && this.#steered === undefined)
      this.#time = Math.max(this.#confirmed.movedAt, this.#wantedTime);
  }

  #skipBacklog(): void {
    if (this.#inbox.length <= MOST_TOLD_MOVES) return;
    while (this.#inbox.length > 1) this.#confirm();
    this.#guess([]);
    this.emit({ type: 'seek' });
  }

  #confirmAndTell(): void {
    const [guessed] = this.#guesses;
    this.#confirm();
    const { game } = this.#confirmed;
    // A guess has shown already how food moved.
    const events = game.events.filter(({ type }) => !guessed || type !== 'shift');
    const wasRight =
      !guessed || (events.length === 0 && positionsIn(guessed.game) === positionsIn(game));
    const foreseen = this.#guess(events);
    this.resetPhase('running');
    if (!wasRight) this.emit({ type: 'correction' });
    this.emit(...events, ...foreseen);
    if (this.phase === 'over') this.emit({ type: 'over' });
  }

  /** Plays on from the confirmed game to the picture's time. Returns what that shows for the first time. */
  #guess(confirmedEvents: readonly GameEvent[]): SessionEvent[] {
    const { game: known, movedAt, dueAt } = this.#confirmed;
    const player = this.#steered;
    const earlier = this.#guesses.flatMap(({ game }) => game.events);
    const shownMoves = this.game.moves;
    let last = { game: known.fork(0), movedAt, dueAt };
    this.#guesses = [];
    this.#waitingTurns = player === undefined ? [] : [...this.#sent];

    while (player !== undefined && last.dueAt <= Math.min(this.#time, dueAt + MOST_AHEAD_MS)) {
      const { game } = last;
      const left = [...this.#waitingTurns];
      const turns = game.snakes.map(({ facing }, snake) =>
        snake === player ? (takeTurn(left, game.moves) ?? facing) : straightIfSafe(game, snake),
      );
      const next = guessMove(game, turns, player);
      if (!next) break;
      last = { game: next, movedAt: last.dueAt, dueAt: last.dueAt + game.tickMs };
      this.#guesses.push(last);
      this.#waitingTurns = left;
    }
    ReadOnlyGame.retarget(this.#view, withKnownFacts(last.game, known, confirmedEvents));

    const bitten = earlier.flatMap((event) => (event.type === 'eat' ? mealKey(event) : []));
    return this.#guesses.flatMap(({ game }) =>
      game.events.flatMap((event): SessionEvent[] => {
        if (event.type === 'eat')
          return bitten.includes(mealKey(event)) ? [] : [{ ...event, type: 'bite' }];
        return event.type === 'shift' && game.moves > shownMoves ? [event] : [];
      }),
    );
  }
}
