import { Client, CloseCode, type Room } from '@colyseus/sdk';
import {
  type ClientMessage,
  encodeMessage,
  type LobbyMessage,
  MESSAGE,
  PING_MS,
  type Profile,
  RECONNECT_SECONDS,
  REFUSED,
  type RoomSettings,
  type ServerMessage,
} from '../../online/protocol.js';
import { RemoteSession } from '../../online/remote-session.js';
import { ServerClock } from '../../online/server-clock.js';
import { type Problem, problemOf, serverUrl } from './server.js';

/** With so many pings unanswered, the connection is dead though nobody has said so. */
const MAX_LOST_PINGS = 4;
const RETRY_MS = 1000;
const JOIN_TIMEOUT_MS = 8000;

interface Listeners {
  profile(): Profile;
  onChange(): void;
  /** A round in which this player has a snake is about to begin. */
  onOwnRound(): void;
  onRefused(problem: Problem): void;
}

/** A reload comes back to its place by this. A browser that forbids storage joins anew. */
const tokens = {
  read(code: string): string | null {
    try {
      return sessionStorage.getItem(`snake-arcade-room-${code}`);
    } catch {
      return null;
    }
  },
  write({ roomId, reconnectionToken }: Room): void {
    try {
      sessionStorage.setItem(`snake-arcade-room-${roomId}`, reconnectionToken);
    } catch {}
  },
};

/** A stay in one room, through every drop of its connection, until `signal` aborts. */
export class RoomClient {
  readonly clock = new ServerClock(() => performance.now());
  /** `undefined` until a new room has been made. */
  code: string | undefined;
  lobby: LobbyMessage | undefined;
  /** The last round that began. */
  session: RemoteSession | undefined;
  /** Why it has given up. */
  problem: Problem | undefined;
  readonly #client = new Client(serverUrl());
  readonly #isQuick: boolean;
  readonly #listeners: Listeners;
  readonly #signal: AbortSignal;
  #room: Room | undefined;
  #token: string | null;
  /** Messages wait here until the clock is set, since a round's times mean nothing before. */
  #early: ServerMessage[] = [];
  #lostPings = 0;

  /** `asked` is `new`, `quick`, or a room's code. */
  constructor(asked: string, listeners: Listeners, signal: AbortSignal) {
    this.#isQuick = asked === 'quick';
    this.code = asked === 'new' || this.#isQuick ? undefined : asked;
    this.#token = tokens.read(asked);
    this.#listeners = listeners;
    this.#signal = signal;
    const pings = setInterval(() => this.#ping(), PING_MS);
    const onSight = (): void => (document.hidden ? this.send({ type: 'hidden' }) : this.#ping());
    document.addEventListener('visibilitychange', onSight, { signal });
    signal.addEventListener('abort', () => {
      clearInterval(pings);
      this.#room?.leave();
      this.#room = undefined;
    });
    this.connect();
  }

  get isConnected(): boolean {
    return this.#room !== undefined;
  }

  send(message: ClientMessage): void {
    this.#room?.sendBytes(MESSAGE, encodeMessage(message));
  }

  /** It shows before the server has answered, so that a second quick change builds on the first. */
  changeSettings(change: Partial<RoomSettings>): void {
    if (!this.lobby) return;
    const settings = { ...this.lobby.settings, ...change };
    this.lobby = { ...this.lobby, settings };
    this.send({ type: 'settings', settings });
    this.#listeners.onChange();
  }

  /** While the server is out of reach, it goes on trying for so long. */
  async connect(patienceMs = 0): Promise<void> {
    const deadline = performance.now() + patienceMs;
    this.#settle(undefined);
    while (!this.#signal.aborted) {
      try {
        this.#enter(await this.#joinInTime());
        return;
      } catch (error) {
        const problem = problemOf((error as Error).message);
        if (problem !== 'unreachable' || performance.now() > deadline) {
          this.#settle(problem);
          return;
        }
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  #settle(problem: Problem | undefined): void {
    this.problem = problem;
    this.#listeners.onChange();
  }

  /** Colyseus waits for ever on a network that swallows all. */
  #joinInTime(): Promise<Room> {
    const joining = this.#join();
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Error('no answer'));
        joining.then((late) => late.leave()).catch(() => {});
      }, JOIN_TIMEOUT_MS);
      joining.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  async #join(): Promise<Room> {
    const options = { release: import.meta.env.RELEASE, profile: this.#listeners.profile() };
    if (this.code === undefined)
      return this.#isQuick
        ? this.#client.joinOrCreate('quick', options)
        : this.#client.create('friends', options);
    try {
      if (this.#token) return await this.#client.reconnect(this.#token);
    } catch (error) {
      // If their place has gone, the room may still be there.
      if (problemOf((error as Error).message) !== 'noRoom') throw error;
    }
    return this.#client.joinById(encodeURIComponent(this.code), options);
  }

  #enter(room: Room): void {
    if (this.#signal.aborted) {
      room.leave();
      return;
    }
    // Its own retries do not cover a reload, nor a room's first seconds.
    room.reconnection.enabled = false;
    room.onMessage(
      MESSAGE,
      (message: ServerMessage) => room === this.#room && this.#receive(message),
    );
    room.onLeave((code, reason) => room === this.#room && this.#onClose(code, reason));
    this.#room = room;
    this.code = room.roomId;
    this.#token = room.reconnectionToken;
    this.#lostPings = 0;
    tokens.write(room);
    this.#sendPing();
    this.#listeners.onChange();
  }

  #onClose(code: number, reason?: string): void {
    this.#room = undefined;
    if (code === REFUSED || code === CloseCode.SERVER_SHUTDOWN) this.#settle(problemOf(reason));
    else this.connect(RECONNECT_SECONDS * 1000);
  }

  /** A hidden tab sends none, and so a bot steers for its player. */
  #ping(): void {
    const room = this.#room;
    if (!room || document.hidden) return;
    if (this.#lostPings < MAX_LOST_PINGS) this.#sendPing();
    else room.connection.close(CloseCode.MAY_TRY_RECONNECT);
  }

  #sendPing(): void {
    this.#lostPings++;
    this.send({ type: 'ping', sentAt: Math.round(this.clock.now()) });
  }

  #receive(message: ServerMessage): void {
    this.#lostPings = 0;
    if (message.type === 'pong') this.clock.note(message);
    else this.#early.push(message);
    if (this.clock.isSet) for (const waiting of this.#early.splice(0)) this.#handle(waiting);
  }

  #handle(message: ServerMessage): void {
    switch (message.type) {
      case 'move':
        this.session?.receive(message);
        return;
      case 'refused':
        // A turn may always cross the news of its snake's crash.
        if (message.code !== 'outOfTurn') this.#listeners.onRefused(message.code);
        return;
      case 'lobby':
        this.lobby = message;
        break;
      case 'round':
        this.session = new RemoteSession(message, this.clock, (sent) => this.send(sent));
        if (message.player !== undefined && message.moves.length === 0)
          this.#listeners.onOwnRound();
    }
    this.#listeners.onChange();
  }
}
