import { randomInt } from 'node:crypto';
import { type Client, ClientState, CloseCode, Protocol, Room } from '@colyseus/core';
import * as v from 'valibot';
import { resolveRules } from '../../../src/engine/index.js';
import {
  type ClientMessage,
  CODE_LENGTH,
  CODE_SIGNS,
  clientMessageSchema,
  MAX_PEOPLE,
  MESSAGE,
  type Profile,
  RECONNECT_SECONDS,
  REFUSED,
  type Refusal,
  roomOptions,
  type ServerMessage,
} from '../../../src/online/protocol.js';
import { RefusalError } from '../refusal.js';
import { Lobby, QUICK_SNAKES } from './lobby.js';
import { Referee } from './referee.js';

const MESSAGES_A_SECOND = 40;
/** From a round's announcement to its first move. */
const START_DELAY_MS = 2600;
const IDLE_MS = 30 * 60_000;
/** A client that has not answered its welcome by then never will, and its messages would pile up. */
const WELCOME_MS = 10_000;

const LATE_MS = 20;

/** Of all rooms in this process, since it began. Late ones tell an operator that it has too much to do. */
export const moveCounts = { moves: 0, lateMoves: 0 };

/** The matchmaker has checked these. */
export interface JoinOptions {
  readonly profile: Profile;
  readonly isQuick: boolean;
  /** Stands for the address that the request came from. */
  readonly owner: string;
}

/** Its `userData` is its member's id, and survives a reconnection. */
type Guest = Client<{ userData: number }>;

const messageSchema = v.pipe(v.string(), v.parseJson(), clientMessageSchema);

const now = (): number => performance.now();

/** Joins Colyseus's connections to a `Lobby` and to each round's `Referee`, and keeps their time. */
export class SnakeRoom extends Room<{ client: Guest }> {
  /** It has no state for Colyseus to patch. This only ticks its clock. */
  override patchRate = 1000;
  #lobby!: Lobby;
  #referee: Referee | undefined;
  #timer: NodeJS.Timeout | undefined;
  #lastRoundAt = now();

  override async onCreate({ isQuick, owner }: JoinOptions): Promise<void> {
    const signs = Array.from(
      { length: CODE_LENGTH },
      () => CODE_SIGNS[randomInt(CODE_SIGNS.length)],
    );
    this.roomId = signs.join('');
    this.#lobby = new Lobby(isQuick);
    await this.setMatchmaking({
      metadata: { owner },
      maxClients: isQuick ? QUICK_SNAKES : MAX_PEOPLE,
    });
    this.onMessageBytes(MESSAGE, (client, bytes) => this.#receive(client, bytes));
  }

  override onJoin(client: Guest, { profile }: JoinOptions): void {
    client.userData = this.#lobby.join(profile);
    this.#welcome(client);
  }

  /** Colyseus calls `onLeave` after this, unless they come back in time. */
  override onDrop(client: Guest, code?: number): void {
    this.#referee?.notePresence(idOf(client), false);
    if (code === REFUSED || code === CloseCode.SERVER_SHUTDOWN) return;
    this.allowReconnection(client, RECONNECT_SECONDS).catch(() => {});
    this.#lobby.change(idOf(client), { isAway: true });
    this.#update();
  }

  override onReconnect(client: Guest): void {
    this.#lobby.change(idOf(client), { isAway: false });
    this.#welcome(client);
  }

  override onLeave(client: Guest): void {
    this.#referee?.notePresence(idOf(client), false);
    this.#lobby.leave(idOf(client));
    this.#update();
  }

  override onDispose(): void {
    clearTimeout(this.#timer);
  }

  /** A fault here ends this room, and no other. */
  override onUncaughtException(error: Error): void {
    console.error(error);
    this.disconnect(CloseCode.WITH_ERROR);
  }

  get #isPlaying(): boolean {
    return this.#referee?.game.status === 'playing';
  }

  #welcome(client: Guest): void {
    this.#guard(client);
    // A round that has ended is sent too, to one of its players who has missed the end.
    const hasPlayed = this.#referee?.playerOf(idOf(client)) !== undefined;
    if (this.#referee && (this.#isPlaying || hasPlayed))
      send(client, this.#referee.welcome(idOf(client)));
    this.#update();
  }

  /** Sees each frame before Colyseus does, which reads a frame's header with no check and no limit. */
  #guard(client: Guest): void {
    let [secondStart, count] = [now(), 0];
    client.ref.prependListener('message', (frame: Buffer) => {
      if (now() - secondStart > 1000) [secondStart, count] = [now(), 0];
      const isOurs = frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === MESSAGE;
      const isJoinOrLeave = frame[0] === Protocol.JOIN_ROOM || frame[0] === Protocol.LEAVE_ROOM;
      if (++count > MESSAGES_A_SECOND) this.#expel(client, 'tooMany');
      else if (!isOurs && !isJoinOrLeave) this.#expel(client, 'malformed');
    });
    this.clock.setTimeout(() => {
      if (client.state === ClientState.JOINING) this.#expel(client, 'malformed');
    }, WELCOME_MS);
  }

  #expel(client: Guest, code: Refusal): void {
    this.kickClient(client.sessionId, REFUSED, code);
  }

  #receive(client: Guest, bytes: Buffer): void {
    try {
      const message = v.safeParse(messageSchema, bytes.toString());
      if (!message.success) throw new RefusalError('malformed');
      this.#referee?.notePresence(idOf(client), message.output.type !== 'hidden');
      this.#obey(client, message.output);
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      send(client, { type: 'refused', code: error.code });
      // The host has shown the settings already.
      if (error.code === 'badSettings') this.#update();
    }
  }

  #obey(client: Guest, message: ClientMessage): void {
    const id = idOf(client);
    switch (message.type) {
      case 'ping':
        send(client, { type: 'pong', sentAt: message.sentAt, serverTime: Math.round(now()) });
        return;
      case 'hidden':
        return;
      case 'turn':
        if (!this.#referee) throw new RefusalError('outOfTurn');
        this.#referee.takeTurnOf(id, message.round, message);
        return;
      case 'ready':
        this.#lobby.setReady(id, message.isReady);
        break;
      case 'profile':
        this.#lobby.change(id, message.profile);
        break;
      case 'settings':
        this.#lobby.setSettings(id, message.settings);
    }
    this.#update();
  }

  /** After any change in the lobby: begins a round if one can, and tells everyone how things stand. */
  #update(): void {
    if (!this.#isPlaying) this.#beginRoundOrWait();
    for (const client of this.clients)
      send(client, this.#lobby.describe(idOf(client), this.#isPlaying));
  }

  #beginRoundOrWait(): void {
    const lobby = this.#lobby;
    const seats = lobby.takeSeats(now());
    // Strangers who come now get a room of their own, and do not wait for this round to end.
    if (lobby.isQuick) this.setPrivate(seats !== undefined);
    if (!seats) {
      this.#wakeAt(lobby.deadline ?? this.#lastRoundAt + IDLE_MS);
      return;
    }
    const round = (this.#referee?.setup.round ?? 0) + 1;
    const rules = resolveRules(roomOptions(lobby.settings, seats.length));
    const startsAt = Math.round(now() + START_DELAY_MS);
    this.#referee = new Referee({ round, rules, seed: randomInt(2 ** 32), seats, startsAt }, now);
    for (const client of this.clients) send(client, this.#referee.welcome(idOf(client)));
    this.#wakeAt(startsAt);
  }

  /** Colyseus's own timers fire only as its clock ticks, which is too coarse for a move. */
  #wakeAt(time: number): void {
    clearTimeout(this.#timer);
    if (this.clients.length === 0 && !this.#isPlaying) return;
    const wake = (): void => {
      try {
        if (now() < time) this.#wakeAt(time);
        else this.#onTime();
      } catch (error) {
        this.onUncaughtException(error as Error);
      }
    };
    this.#timer = setTimeout(wake, Math.ceil(time - now()));
  }

  #onTime(): void {
    if (this.#referee && this.#isPlaying) this.#move(this.#referee);
    else if (this.#lobby.deadline !== undefined) this.#update();
    else for (const client of [...this.clients]) this.#expel(client, 'idle');
  }

  #move(referee: Referee): void {
    const { dueAt } = referee;
    this.broadcast(MESSAGE, referee.move());
    moveCounts.moves++;
    if (now() - dueAt >= LATE_MS) moveCounts.lateMoves++;
    if (this.#isPlaying) {
      this.#wakeAt(referee.dueAt);
      return;
    }
    const winner = referee.setup.seats[referee.game.winner ?? -1];
    if (winner && 'id' in winner) this.#lobby.countWin(winner.id);
    this.#lastRoundAt = now();
    this.#update();
  }
}

const idOf = (client: Guest): number => client.userData as number;

function send(client: Guest, message: ServerMessage): void {
  client.send(MESSAGE, message);
}
