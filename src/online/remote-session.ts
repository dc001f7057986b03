import {
  clamp,
  type Direction,
  type EatEvent,
  type GameEvent,
  type GameView,
  ReadOnlyGame,
  type Rules,
} from '../engine/index.js';
import type { GameRecord, Key } from '../match/index.js';
import { type Abilities, COUNTDOWN_MS, Session, type SessionEvent } from '../session/index.js';
import { ConfirmedRound } from './confirmed-round.js';
import { type Guess, guessUntil, withKnownFacts } from './guess.js';
import type { ClientMessage, MoveMessage, RoundMessage, Seat, SeatsMessage } from './protocol.js';
import type { ServerClock } from './server-clock.js';

/** When the server falls silent, the picture stops so far ahead of what is known. */
const MAX_AHEAD_MS = 1000;
/** The picture's time runs at most this much faster or slower, to follow the server's. */
const MAX_DRIFT = 0.15;
/** Further behind than this, it jumps. */
const JUMP_MS = 300;
/** A key this long after the last frame is stamped by the clock, and not by that frame. */
const LATE_FRAME_MS = 25;
/** More than fingers make. The server closes a connection that sends many more. */
const MAX_KEYS_A_SECOND = 25;
/** A longer backlog of moves is made with no sound or animation. */
const MAX_TOLD_MOVES = 10;

const mealKey = ({ player, cell }: EatEvent): string => `${player} ${cell.x} ${cell.y}`;

const positionsIn = ({ snakes }: GameView): string =>
  snakes.map(({ head, heading, distance }) => `${head.x} ${head.y} ${heading} ${distance}`).join();

/**
 * One round that a server runs. A player sees it ahead of the server's time, so that a turn gets
 * there before its move is made: each picture is the confirmed game, played on by guesses. Someone
 * with no snake to steer sees it behind that time, with no guess.
 */
export class RemoteSession extends Session {
  /** Only the server starts, stops and restarts it. */
  override readonly can: Abilities = { pause: false, restart: false, foresee: true };
  readonly round: RoundMessage;
  #seats: readonly Seat[];
  readonly #joinedAtMs: number;
  /** The move on which a held boost was last looked at. */
  #boostedOn = -1;
  readonly #clock: ServerClock;
  readonly #send: (message: ClientMessage) => void;
  readonly #confirmed: ConfirmedRound;
  readonly #view: ReadOnlyGame;
  /** Moves that have arrived before their time in the picture. */
  readonly #inbox: MoveMessage[] = [];
  /** Its last game is the one that is shown. */
  #guess: Guess;
  /** When the last second's keys were sent. */
  #keysSentAt: number[] = [];
  /** The picture's time, from the round's first move, and when it was last set. */
  #time: number;
  #timeSetAt: number;

  constructor(round: RoundMessage, clock: ServerClock, send: (message: ClientMessage) => void) {
    super();
    this.round = round;
    this.#clock = clock;
    this.#send = send;
    this.#confirmed = new ConfirmedRound(round);
    this.#seats = round.seats;
    this.#joinedAtMs = this.#confirmed.game.elapsedMs;
    this.#guess = guessUntil(this.#confirmed, round.player ?? 0, -Infinity);
    this.#view = new ReadOnlyGame(this.#guess.last.game);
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

  override get people(): number[] {
    return this.round.player === undefined ? [] : [this.round.player];
  }

  /** Who has each seat now. */
  get seats(): readonly Seat[] {
    return this.#seats;
  }

  override get others(): number[] {
    return this.#seats.flatMap((seat, player) =>
      'id' in seat && player !== this.round.player ? player : [],
    );
  }

  override get joinedAtMs(): number {
    return this.#joinedAtMs;
  }

  override get glide(): number {
    const { movedAt, dueAt } = this.#guess.last;
    return this.game.moves === 0 ? 1 : clamp((this.#time - movedAt) / (dueAt - movedAt), 0, 1);
  }

  override get waiting(): number {
    return this.game.moves > 0 ? 0 : clamp(-this.#time / COUNTDOWN_MS, 0, 1);
  }

  override get nextDirections(): Direction[] {
    return this.game.snakes.map(({ facing }, player) =>
      player === this.#steered ? this.#guess.queue.next : facing,
    );
  }

  override lastDirectionOf(player: number): Direction {
    return player === this.#steered ? this.#guess.queue.last : super.lastDirectionOf(player);
  }

  override turn(direction: Direction, player = 0): boolean {
    return this.#press(direction, player);
  }

  changeSeats({ changes }: SeatsMessage): void {
    const changed = new Map(changes);
    this.#seats = this.#seats.map((seat, player) => changed.get(player) ?? seat);
  }

  protected override pressBoost(): void {
    this.#press('boost', this.people[0]);
  }

  /** A key that the guess refuses is sent too, since the guess may be wrong. */
  #press(direction: Key, player: number): boolean {
    const now = this.#clock.now();
    if (now - this.#timeSetAt > LATE_FRAME_MS) this.advance();
    this.#keysSentAt = this.#keysSentAt.filter((sentAt) => now - sentAt < 1000);
    if (player !== this.#steered || this.#keysSentAt.length >= MAX_KEYS_A_SECOND) return false;
    const key = { move: this.game.moves, direction };
    this.#keysSentAt.push(now);
    this.#confirmed.unconfirmedKeys.push(key);
    this.#send({ type: 'turn', round: this.round.round, ...key });
    return this.#guess.queue.add(direction);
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
    const maxMs = elapsedMs * MAX_DRIFT;
    this.#time += elapsedMs + (driftMs > JUMP_MS ? driftMs : clamp(driftMs, -maxMs, maxMs));
    this.#timeSetAt = now;

    this.#skipBacklog();
    while (this.#inbox.length > 0 && this.#confirmed.dueAt <= this.#time) this.#confirmAndTell();
    if (this.#steered !== undefined && this.#guess.last.dueAt <= this.#time)
      this.emit(...this.#guessAgain([]));
    if (this.#boostedOn === this.game.moves) return;
    this.#boostedOn = this.game.moves;
    this.repeatBoost();
  }

  restart(): void {}
  override pause(): void {}
  override stepOnce(): void {}

  protected makeMove(): boolean {
    return false;
  }

  /** The player whose snake is steered from here, while it is alive or will respawn. */
  get #steered(): number | undefined {
    const { player } = this.round;
    const { snakes, status, respawns } = this.#confirmed.game;
    return player !== undefined && (respawns || snakes[player].alive) && status === 'playing'
      ? player
      : undefined;
  }

  get #wantedTime(): number {
    const { ahead, behind } = this.#clock;
    return (this.#steered === undefined ? behind : ahead) - this.round.startsAt;
  }

  #confirm(): void {
    const move = this.#inbox.shift() as MoveMessage;
    const wasSteered = this.#steered !== undefined;
    this.#confirmed.move(move);
    if (wasSteered && this.#steered === undefined)
      this.#time = Math.max(this.#confirmed.movedAt, this.#wantedTime);
  }

  #skipBacklog(): void {
    if (this.#inbox.length <= MAX_TOLD_MOVES) return;
    while (this.#inbox.length > 1) this.#confirm();
    this.#guessAgain([]);
    this.emit({ type: 'seek' });
  }

  #confirmAndTell(): void {
    const [guessed] = this.#guess.moves;
    this.#confirm();
    const { game } = this.#confirmed;
    // A guess has shown already how food moved.
    const events = game.events.filter(({ type }) => !guessed || type !== 'shift');
    const wasRight =
      !guessed || (events.length === 0 && positionsIn(guessed.game) === positionsIn(game));
    const foreseen = this.#guessAgain(events);
    if (this.game.status !== 'playing') this.resetPhase('over');
    this.streaks.count(game);
    if (!wasRight) this.emit({ type: 'correction' });
    this.emit(...events, ...foreseen);
    if (this.phase === 'over') this.emit({ type: 'over' });
  }

  /** Shows the confirmed game, played on to the picture's time. Returns what that shows for the first time. */
  #guessAgain(confirmedEvents: readonly GameEvent[]): SessionEvent[] {
    const confirmed = this.#confirmed;
    const before = this.#guess;
    const until =
      this.#steered === undefined
        ? -Infinity
        : Math.min(this.#time, confirmed.dueAt + MAX_AHEAD_MS);
    this.#guess = guessUntil(confirmed, this.round.player ?? 0, until);
    const shown = withKnownFacts(this.#guess.last.game, confirmed.game, confirmedEvents);
    ReadOnlyGame.retarget(this.#view, shown);
    return newEventsIn(this.#guess, before);
  }
}

/** The bites and the moving food of a guess that the guess before it did not show. */
function newEventsIn(guess: Guess, before: Guess): SessionEvent[] {
  const bitten = before.moves.flatMap(({ game }) =>
    game.events.flatMap((event) => (event.type === 'eat' ? mealKey(event) : [])),
  );
  return guess.moves.flatMap(({ game }) =>
    game.events.flatMap((event): SessionEvent[] => {
      if (event.type === 'eat')
        return bitten.includes(mealKey(event)) ? [] : [{ ...event, type: 'bite' }];
      return event.type === 'shift' && game.moves > before.last.game.moves ? [event] : [];
    }),
  );
}
