import { randomInt } from 'node:crypto';
import {
  CODE_LENGTH,
  CODE_SIGNS,
  type JoinMessage,
  type RoomKind,
  roomKinds,
} from '../../../src/online/protocol.js';
import { Holdings } from '../limits.js';
import type { NameFilter } from '../names.js';
import { RefusalError } from '../refusal.js';
import { Lobby } from './lobby.js';
import { type Connection, now, Room, type SavedRoom } from './room.js';

/** Each pupil of a school may make a few, and they wait for ten minutes once they are empty. */
const ROOMS_AN_ADDRESS = 500;
const ROOMS_A_PROCESS = 20_000;
const SWEEP_MS = 5000;

const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_SIGNS[randomInt(CODE_SIGNS.length)]).join('');

const hasFreeSeat = (room: Room): boolean =>
  (room.lobby.isArena || !room.isPlaying) && room.lobby.hasFreeSeat;

/** The rooms of this process. */
export class Rooms {
  readonly #names: Pick<NameFilter, 'allows'>;
  /** By code. `release` takes it off its maker's count. */
  readonly #open = new Map<string, { room: Room; release: () => void }>();
  readonly #quick = new Set<Room>();
  readonly #makers = new Holdings();
  #isStopping = false;
  #isClosed = false;

  constructor(names: Pick<NameFilter, 'allows'>) {
    this.#names = names;
    setInterval(() => this.#sweep(), SWEEP_MS);
  }

  get all(): Room[] {
    return Array.from(this.#open.values(), ({ room }) => room);
  }

  find(code: string): Room | undefined {
    const room = this.#open.get(code)?.room;
    return room?.hasExpired ? undefined : room;
  }

  make(address: string, kind: RoomKind = roomKinds.new): Room {
    if (this.#isFull) throw new RefusalError('busy');
    if (this.#makers.of(address) >= ROOMS_AN_ADDRESS) throw new RefusalError('tooManyRooms');
    return this.#add(new Room(newCode(), new Lobby(kind, now), this.#names), address);
  }

  /** Of the quick matches with a free seat, the one where most are waiting. */
  findQuick({ isArena }: RoomKind): Room | undefined {
    const open = [...this.#quick].filter(
      (room) => room.lobby.isArena === isArena && !room.hasExpired && hasFreeSeat(room),
    );
    return open.sort((a, b) => b.lobby.readyCount - a.lobby.readyCount)[0];
  }

  /** For another process. It makes one if there is none, unless this process takes no more. */
  offerQuick(kind: RoomKind): Room | undefined {
    if (this.#isStopping || this.#isFull) return undefined;
    return (
      this.findQuick(kind) ?? this.#add(new Room(newCode(), new Lobby(kind, now), this.#names), '')
    );
  }

  /** Returns the room that they are in. Many may have been sent to one quick match at once. */
  join(connection: Connection, message: JoinMessage, address: string): Room {
    const asked = this.find(message.code);
    if (!asked) throw new RefusalError(this.#isClosed ? 'busy' : 'noRoom');
    const isNewcomer = message.wantsMatch || !asked.knows(message.key);
    const isTooLate = asked.lobby.isQuick && isNewcomer && !hasFreeSeat(asked);
    const room = isTooLate
      ? (this.findQuick(asked.lobby) ?? this.make(address, asked.lobby))
      : asked;
    room.join(connection, { ...message, wantsMatch: isNewcomer });
    return room;
  }

  stopRounds(): void {
    this.#isStopping = true;
    for (const room of this.all) room.stopRounds();
  }

  /** For a restart, so whoever comes now is told to try again. */
  close(): void {
    this.#isClosed = true;
    for (const room of this.all) room.close();
  }

  restore(saved: readonly SavedRoom[]): void {
    for (const { code, lobby, rounds } of saved)
      this.#add(new Room(code, Lobby.restore(lobby, now), this.#names, rounds), '');
  }

  get #isFull(): boolean {
    return this.#isClosed || this.#open.size >= ROOMS_A_PROCESS;
  }

  #add(room: Room, address: string): Room {
    this.#open.set(room.code, { room, release: this.#makers.take(address) });
    if (room.lobby.isQuick) this.#quick.add(room);
    if (this.#isStopping) room.stopRounds();
    return room;
  }

  #sweep(): void {
    for (const { room, release } of this.#open.values()) {
      if (!room.hasExpired) continue;
      room.close('idle');
      release();
      this.#open.delete(room.code);
      this.#quick.delete(room);
    }
  }
}
