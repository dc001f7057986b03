import { createGame, OptionError } from '../../../src/engine/index.js';
import {
  type LobbyMessage,
  MAX_SNAKES,
  type Member,
  type Profile,
  type RoomSettings,
  roomOptions,
  type Seat,
} from '../../../src/online/protocol.js';
import { RefusalError } from '../refusal.js';

export const QUICK_SNAKES = 4;
/** How long those who are ready wait for the others: for friends, and for strangers. */
const FRIENDS_WAIT_MS = 30_000;
const QUICK_WAIT_MS = 8000;

const firstSettings: RoomSettings = {
  size: 'medium',
  difficulty: 'normal',
  wraps: false,
  modes: [],
  bots: 0,
  botLevel: 'normal',
};

/** Who is in a room, what they play, and when the next round may begin. It has no clock of its own. */
export class Lobby {
  settings = firstSettings;
  readonly isQuick: boolean;
  /** In the order of arrival. */
  readonly #members = new Map<number, Member>();
  /** The ids of those who are ready, earliest first. With too many, the earliest play. */
  readonly #ready = new Set<number>();
  #lastId = 0;
  #deadline: number | undefined;

  constructor(isQuick: boolean) {
    this.isQuick = isQuick;
  }

  /** When the next round begins without those who are not ready. */
  get deadline(): number | undefined {
    return this.#deadline;
  }

  /** Whoever has been here longest, so a room always has one. */
  get host(): number | undefined {
    return this.isQuick ? undefined : this.#present[0]?.id;
  }

  /** Returns the new member's id. Whoever asks for a quick match is ready for it. */
  join(profile: Profile): number {
    const id = ++this.#lastId;
    this.#members.set(id, { ...profile, id, isReady: false, isAway: false, wins: 0 });
    this.setReady(id, this.isQuick);
    return id;
  }

  leave(id: number): void {
    this.#members.delete(id);
    this.#ready.delete(id);
  }

  change(id: number, fields: Partial<Profile & Pick<Member, 'isAway' | 'isReady' | 'wins'>>): void {
    const member = this.#members.get(id);
    if (member) this.#members.set(id, { ...member, ...fields });
  }

  setReady(id: number, isReady: boolean): void {
    this.change(id, { isReady });
    if (isReady) this.#ready.add(id);
    else this.#ready.delete(id);
  }

  countWin(id: number): void {
    this.change(id, { wins: (this.#members.get(id)?.wins ?? 0) + 1 });
  }

  setSettings(id: number, settings: RoomSettings): void {
    if (id !== this.host) throw new RefusalError('notHost');
    try {
      createGame(roomOptions(settings, MAX_SNAKES));
    } catch (error) {
      throw error instanceof OptionError ? new RefusalError('badSettings') : error;
    }
    this.settings = settings;
  }

  /** Call after each change, and at the deadline. Returns the seats of a round that begins now. */
  takeSeats(now: number): Seat[] | undefined {
    const people = [...this.#ready]
      .flatMap((id) => this.#present.filter((member) => member.id === id))
      .slice(0, MAX_SNAKES);
    const wanted = this.isQuick ? QUICK_SNAKES : people.length + this.settings.bots;
    const snakes = Math.min(MAX_SNAKES, Math.max(wanted, people.length));
    if (people.length === 0 || snakes < 2) {
      this.#deadline = undefined;
      return undefined;
    }
    this.#deadline ??= now + (this.isQuick ? QUICK_WAIT_MS : FRIENDS_WAIT_MS);
    const awaited = this.isQuick ? QUICK_SNAKES : Math.min(MAX_SNAKES, this.#present.length);
    if (people.length < awaited && now < this.#deadline) return undefined;

    this.#deadline = undefined;
    for (const { id } of people) this.setReady(id, false);
    // By arrival, so that each keeps their colour from round to round.
    const seats: Seat[] = people
      .sort((a, b) => a.id - b.id)
      .map(({ id, name, skin }) => ({ id, name, skin }));
    return seats.concat(Array(snakes - people.length).fill({ bot: this.settings.botLevel }));
  }

  describe(you: number, isPlaying: boolean): LobbyMessage {
    const { host, settings, deadline } = this;
    return {
      type: 'lobby',
      you,
      host,
      members: [...this.#members.values()],
      settings,
      isPlaying,
      deadline,
    };
  }

  get #present(): Member[] {
    return [...this.#members.values()].filter(({ isAway }) => !isAway);
  }
}
