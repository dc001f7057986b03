import { randomBytes } from 'node:crypto';
import * as v from 'valibot';
import { resolveRules } from '../../../src/engine/index.js';
import {
  type Attention,
  type ClientMessage,
  type JoinMessage,
  type LobbyMessage,
  REFUSED,
  RESTARTING,
  type Refusal,
  type Seat,
  type ServerMessage,
} from '../../../src/online/protocol.js';
import { counters, reportError } from '../metrics.js';
import type { NameFilter } from '../names.js';
import { RefusalError, refusalFor } from '../refusal.js';
import { hashOf } from '../secrets.js';
import { type Lobby, savedLobbySchema } from './lobby.js';
import { Referee } from './referee.js';
import { thinkSoon } from './thinking.js';

/** From a round's announcement to its first move. */
const START_DELAY_MS = 2600;
const LATE_MS = 20;
/** How often a room with people in it looks for what time alone has changed. */
const CHECK_MS = 500;
/** Changes within so long are told together, which bounds what one guest can make a room send. */
const GATHER_MS = 25;
/** A page that can be seen pings every second. */
const SILENT_MS = 4000;
const EMPTY_MS = 10 * 60_000;
const IDLE_MS = 30 * 60_000;
/** Whoever has pressed no key for so long when an arena's round ends is not put into the next. */
const NO_KEYS_MS = 60_000;
/** Any code but `REFUSED` makes a page connect again, once it can be seen. */
const TRY_AGAIN = 1013;

export interface Connection {
  send(text: string): void;
  close(code: number, reason?: string): void;
}

interface Guest {
  readonly id: number;
  readonly tab: string;
  attention: Attention;
  heardAt: number;
  /** The round, and their seat in it, whose moves they are being sent. */
  follows: { round: number; player: number | undefined } | undefined;
}

export const savedRoomSchema = v.object({
  code: v.string(),
  rounds: v.number(),
  lobby: savedLobbySchema,
});

export type SavedRoom = v.InferOutput<typeof savedRoomSchema>;

export const now = (): number => performance.now();

const secretSeed = (): number => Number(randomBytes(8).readBigUInt64BE() >> 11n);

function send(connection: Connection, message: ServerMessage): void {
  connection.send(JSON.stringify(message));
}

/** Joins people's connections to a `Lobby` and to each round's `Referee`, and keeps their time. */
export class Room {
  readonly code: string;
  readonly lobby: Lobby;
  readonly #names: Pick<NameFilter, 'allows'>;
  readonly #guests = new Map<Connection, Guest>();
  #rounds: number;
  #referee: Referee | undefined;
  #moveTimer: NodeJS.Timeout | undefined;
  #checkTimer: NodeJS.Timeout | undefined;
  #checkAt = Number.POSITIVE_INFINITY;
  /** The last `lobby` message that all have had. */
  #told = '';
  #emptySince = now();
  #activeAt = now();
  #isStopping = false;
  #isClosed = false;

  constructor(code: string, lobby: Lobby, names: Pick<NameFilter, 'allows'>, rounds = 0) {
    this.code = code;
    this.lobby = lobby;
    this.#names = names;
    this.#rounds = rounds;
  }

  get people(): number {
    return this.#guests.size;
  }

  get isPlaying(): boolean {
    return !this.#isClosed && this.#referee?.game.status === 'playing';
  }

  get hasExpired(): boolean {
    const isLeft = this.people === 0 && now() - this.#emptySince >= EMPTY_MS;
    return this.#isClosed || (!this.isPlaying && (isLeft || now() - this.#activeAt >= IDLE_MS));
  }

  knows(key: string): boolean {
    return this.lobby.knows(hashOf(key));
  }

  /** Throws a `RefusalError` if they may not come in. The person's earlier connection is closed. */
  join(connection: Connection, message: JoinMessage): void {
    const { key, tab, profile, attention, wantsMatch, isScreen = false } = message;
    const isRude = !this.#names.allows(profile.name);
    const id = this.lobby.admit(hashOf(key), isRude ? { ...profile, name: '' } : profile);
    for (const [other, guest] of this.#guests) {
      if (guest.id === id) this.#dismiss(other, guest.tab === tab ? undefined : 'otherTab');
    }
    const guest = { id, tab, attention, heardAt: now(), follows: undefined };
    this.#guests.set(connection, guest);
    this.#hear(guest);
    this.lobby.setScreen(id, isScreen);
    if (wantsMatch && this.lobby.isQuick) this.lobby.setReady(id, true);
    this.#activeAt = now();

    send(connection, { type: 'welcome', code: this.code, you: id, rounds: this.#rounds });
    // A round that is on is sent by the check.
    if (!this.isPlaying && this.#referee?.playerOf(id) !== undefined && this.lobby.watches(id))
      send(connection, this.#referee.welcome(id));
    if (isRude) send(connection, { type: 'refused', code: 'rudeName' });
    this.#told = '';
    this.#guarded(() => this.#check());
  }

  receive(connection: Connection, message: ClientMessage): void {
    const guest = this.#guests.get(connection);
    if (!guest) return;
    if (message.type === 'attention') guest.attention = message.attention;
    this.#hear(guest);
    try {
      this.#obey(connection, guest.id, message);
    } catch (error) {
      send(connection, { type: 'refused', code: refusalFor(error) });
      // The host's page has shown the change already.
      if (message.type === 'settings' || message.type === 'locked') this.#told = '';
    }
    if (message.type !== 'ping' && message.type !== 'turn') this.#checkIn(GATHER_MS);
  }

  /** Their place waits for them. */
  drop(connection: Connection): void {
    const guest = this.#guests.get(connection);
    if (!guest) return;
    this.#guests.delete(connection);
    this.#emptySince = now();
    this.lobby.setAttention(guest.id, 'away');
    this.#referee?.notePresence(guest.id, false);
    this.#checkIn(GATHER_MS);
  }

  /** The round that is on is the last before a restart. */
  stopRounds(): void {
    this.#isStopping = true;
    this.#checkIn(GATHER_MS);
  }

  save(): SavedRoom {
    return { code: this.code, rounds: this.#rounds, lobby: this.lobby.save() };
  }

  /** With no reason, the pages go on trying to come back. */
  close(reason?: Refusal): void {
    this.#isClosed = true;
    clearTimeout(this.#moveTimer);
    clearTimeout(this.#checkTimer);
    for (const connection of this.#guests.keys())
      connection.close(reason ? REFUSED : RESTARTING, reason);
    this.#guests.clear();
  }

  #hear(guest: Guest): void {
    guest.heardAt = now();
    this.lobby.setAttention(guest.id, guest.attention);
    this.#referee?.notePresence(guest.id, guest.attention === 'here');
  }

  #dismiss(connection: Connection, reason?: Refusal): void {
    this.drop(connection);
    connection.close(reason ? REFUSED : TRY_AGAIN, reason);
  }

  #obey(connection: Connection, id: number, message: ClientMessage): void {
    const { lobby } = this;
    switch (message.type) {
      case 'ping':
        send(connection, { type: 'pong', sentAt: message.sentAt, serverTime: Math.round(now()) });
        break;
      case 'turn':
        if (!this.#referee) throw new RefusalError('outOfTurn');
        this.#referee.takeTurnOf(id, message.round, message);
        break;
      case 'ready':
        lobby.setReady(id, message.isReady);
        break;
      case 'screen':
        lobby.setScreen(id, message.isScreen);
        break;
      case 'profile':
        if (!this.#names.allows(message.profile.name)) throw new RefusalError('rudeName');
        lobby.setProfile(id, message.profile);
        break;
      case 'settings':
        lobby.setSettings(id, message.settings);
        break;
      case 'locked':
        lobby.setLocked(id, message.isLocked);
        break;
      case 'remove':
        lobby.remove(id, message.id);
        for (const [other, guest] of this.#guests)
          if (guest.id === message.id) this.#dismiss(other, 'removed');
        break;
      case 'leave':
        lobby.leave(id);
        this.#dismiss(connection);
    }
  }

  /** Unless one is due sooner. */
  #checkIn(ms: number): void {
    if (this.#isClosed || this.#checkAt <= now() + ms) return;
    clearTimeout(this.#checkTimer);
    this.#checkAt = now() + ms;
    this.#checkTimer = setTimeout(() => this.#guarded(() => this.#check()), ms);
  }

  /** Notes who has fallen silent, begins a round if one can, and tells everyone what has changed. */
  #check(): void {
    const { lobby } = this;
    clearTimeout(this.#checkTimer);
    this.#checkAt = Number.POSITIVE_INFINITY;
    lobby.dropAbsent();
    for (const [connection, { id, heardAt }] of this.#guests) {
      if (!lobby.has(id)) this.#dismiss(connection);
      else if (now() - heardAt > SILENT_MS) lobby.setAttention(id, 'away');
    }
    if (this.#isStopping) lobby.stopWaiting();
    const seats = this.isPlaying || this.#isStopping ? undefined : lobby.takeSeats();
    if (seats) this.#beginRound(seats);
    if (this.isPlaying) this.#bringIntoRound(this.#referee as Referee);

    const { isPlaying } = this;
    const standIns = isPlaying ? (this.#referee as Referee).standIns : [];
    const message: LobbyMessage = {
      type: 'lobby',
      ...lobby.describe(),
      isPlaying,
      standIns,
      isStopping: this.#isStopping,
    };
    const text = JSON.stringify(message);
    if (text !== this.#told) this.#broadcast(text);
    this.#told = text;
    if (this.people > 0) this.#checkIn(CHECK_MS);
  }

  #beginRound(seats: Seat[]): void {
    const rules = resolveRules(this.lobby.optionsFor(seats.length));
    const startsAt = Math.round(now() + START_DELAY_MS);
    const referee = new Referee(
      { round: ++this.#rounds, rules, seed: secretSeed(), seats, startsAt },
      now,
    );
    this.#referee = referee;
    counters.rounds.inc();
    this.#awaitMove(referee);
  }

  /** Seats an arena's newcomers, and sends the round so far to each who has not got it, or has another seat in it. */
  #bringIntoRound(referee: Referee): void {
    const { lobby } = this;
    const changes = lobby.isArena ? referee.reseat(lobby.crowd) : [];
    if (changes.length > 0) this.#sendToFollowers({ type: 'seats', changes });
    for (const [connection, guest] of this.#guests) {
      const { id, follows } = guest;
      const place = { round: referee.setup.round, player: referee.playerOf(id) };
      guest.follows = lobby.watches(id) ? place : undefined;
      if (guest.follows && (follows?.round !== place.round || follows.player !== place.player))
        send(connection, referee.welcome(id));
    }
  }

  #awaitMove(referee: Referee): void {
    thinkSoon(this.#think);
    // A timer may fire a little early.
    const onTime = (): void =>
      now() < referee.dueAt ? this.#awaitMove(referee) : this.#move(referee);
    this.#moveTimer = setTimeout(() => this.#guarded(onTime), Math.ceil(referee.dueAt - now()));
  }

  readonly #think = (): boolean =>
    this.isPlaying && this.#guarded(() => this.#referee?.think()) === true;

  #move(referee: Referee): void {
    const { dueAt } = referee;
    this.#sendToFollowers(referee.move());
    counters.moves.inc();
    if (now() - dueAt >= LATE_MS) counters.lateMoves.inc();
    if (this.isPlaying) {
      this.#awaitMove(referee);
      return;
    }
    const winner = referee.setup.seats[referee.game.winner ?? -1];
    if (winner && 'id' in winner) this.lobby.countWin(winner.id);
    this.lobby.takeBreak();
    for (const id of this.lobby.isArena ? referee.idleFor(NO_KEYS_MS) : [])
      this.lobby.setReady(id, false);
    this.#activeAt = now();
    this.#check();
  }

  #sendToFollowers(message: ServerMessage): void {
    const text = JSON.stringify(message);
    for (const [connection, { follows }] of this.#guests) if (follows) connection.send(text);
  }

  #broadcast(text: string): void {
    for (const connection of this.#guests.keys()) connection.send(text);
  }

  /** A fault here ends this room, and no other. */
  #guarded<T>(act: () => T): T | undefined {
    try {
      return act();
    } catch (error) {
      reportError(error, 'a room has failed, and is closed');
      this.close('noRoom');
      return undefined;
    }
  }
}
