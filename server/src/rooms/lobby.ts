import * as v from 'valibot';
import { arenaRoomOptions } from '../../../src/boards/arena.js';
import {
  createGame,
  type GameOptions,
  MAX_PLAYERS,
  OptionError,
} from '../../../src/engine/index.js';
import {
  type Attention,
  type LobbyMessage,
  MAX_ARENA_PEOPLE,
  MAX_PEOPLE,
  MAX_SNAKES,
  type Profile,
  profileSchema,
  type RoomKind,
  type RoomSettings,
  roomOptions,
  type Seat,
  settingsSchema,
  watchesArena,
} from '../../../src/online/protocol.js';
import { RefusalError } from '../refusal.js';

const QUICK_SNAKES = 4;

/** In ms. `wait` is how long those who are ready wait for the others, and `maxWait` the most with every delay. */
const patience = {
  friends: { wait: 30_000, maxWait: 180_000, keepPlace: 600_000 },
  strangers: { wait: 8000, maxWait: 20_000, keepPlace: 30_000 },
};
/** Whoever has just come, dropped or closed a menu gets this long to be ready. */
const GRACE_MS = 15_000;
/** No round waits for someone who has been away for longer, and a newcomer may have their place. */
const LONG_AWAY_MS = 60_000;
/** A reload does not hand the room to somebody else. */
const HOST_AWAY_MS = 30_000;
/** In an arena: the time between two rounds, and for how long a bot keeps the snake of someone who is away. */
const BREAK_MS = 15_000;
const KEEP_SEAT_MS = 30_000;
/** Of those who have gone, so many find their wins again. */
const MAX_REMEMBERED = 200;

const firstSettings: RoomSettings = {
  size: 'medium',
  difficulty: 'normal',
  wraps: false,
  modes: [],
  bots: 0,
  botLevel: 'normal',
};

interface Person extends Profile {
  readonly id: number;
  readonly key: string;
  wins: number;
  isScreen?: boolean | undefined;
  /** Those who are `gone` are not listed, but may come back. Those who are `removed` may not. */
  state: Attention | 'gone' | 'removed';
  /** When the state last changed. */
  since: number;
}

/** What a room keeps through a restart of the server. */
export const savedLobbySchema = v.object({
  isQuick: v.boolean(),
  isArena: v.optional(v.boolean(), false),
  isLocked: v.boolean(),
  settings: v.fallback(settingsSchema, firstSettings),
  ready: v.array(v.number()),
  people: v.array(
    v.object({
      ...profileSchema.entries,
      id: v.number(),
      key: v.string(),
      wins: v.number(),
      state: v.picklist(['away', 'gone', 'removed']),
    }),
  ),
});

type SavedLobby = v.InferOutput<typeof savedLobbySchema>;

type Description = Omit<LobbyMessage, 'type' | 'isPlaying' | 'standIns' | 'isStopping'>;

const isListed = (person: Person): person is Person & { state: Attention } =>
  person.state !== 'gone' && person.state !== 'removed';

/** Who is in a room, what they play, and when the next round may begin. It has no timer of its own. */
export class Lobby {
  settings = firstSettings;
  readonly isQuick: boolean;
  /** Whoever is ready in an arena stays so from round to round, and drops into one that is on. */
  readonly isArena: boolean;
  readonly #now: () => number;
  /** By id, in the order of first arrival. */
  readonly #people = new Map<number, Person>();
  /** The ids of those who are ready, earliest first. With too many, the earliest play. */
  readonly #ready = new Set<number>();
  #lastId = 0;
  #isLocked = false;
  /** Since when there have been enough for a round. */
  #waitingSince: number | undefined;
  #breakEndsAt = 0;

  constructor({ isQuick, isArena }: RoomKind, now: () => number) {
    this.isQuick = isQuick;
    this.isArena = isArena;
    this.#now = now;
  }

  static restore(saved: SavedLobby, now: () => number): Lobby {
    const lobby = new Lobby(saved, now);
    lobby.settings = saved.settings;
    lobby.#isLocked = saved.isLocked;
    for (const person of saved.people) lobby.#people.set(person.id, { ...person, since: now() });
    for (const id of saved.ready) lobby.#ready.add(id);
    lobby.#lastId = Math.max(0, ...lobby.#people.keys());
    return lobby;
  }

  save(): SavedLobby {
    const people = [...this.#people.values()].map(({ since: _, ...person }) => ({
      ...person,
      state: person.state === 'here' || person.state === 'busy' ? 'away' : person.state,
    }));
    const { isQuick, isArena, settings } = this;
    return {
      isQuick,
      isArena,
      isLocked: this.#isLocked,
      settings,
      ready: [...this.#ready],
      people,
    };
  }

  /** Whoever came first, of those who are not away for long. */
  get host(): number | undefined {
    if (this.isQuick) return undefined;
    const listed = this.#listed;
    return (listed.find((person) => !this.#isAwayFor(person, HOST_AWAY_MS)) ?? listed[0])?.id;
  }

  /** When the next round begins without those who are not ready. */
  get deadline(): number | undefined {
    if (this.isArena)
      return this.readyCount > 0 && this.#now() < this.#breakEndsAt ? this.#breakEndsAt : undefined;
    if (this.#waitingSince === undefined) return undefined;
    const { wait, maxWait } = this.#patience;
    const delays = this.#awaited.map(({ state, since }) =>
      state === 'busy' ? Infinity : since + GRACE_MS,
    );
    const deadline = Math.max(this.#waitingSince + wait, ...delays);
    return Math.round(Math.min(deadline, this.#waitingSince + maxWait));
  }

  /** How many would play if a round began now. */
  get readyCount(): number {
    return this.#players.length;
  }

  /** For a quick match: whether one more would play in its next round. */
  get hasFreeSeat(): boolean {
    if (this.isArena) return this.#listed.length < MAX_PLAYERS;
    return this.readyCount < QUICK_SNAKES && this.#listed.length < MAX_PEOPLE;
  }

  /** For an arena: who should have a seat, earliest first. */
  get crowd(): (Profile & { id: number })[] {
    return [...this.#ready]
      .map((id) => this.#people.get(id) as Person)
      .filter((person) => !this.#isAwayFor(person, KEEP_SEAT_MS))
      .slice(0, MAX_PLAYERS)
      .map(({ id, name, skin }) => ({ id, name, skin }));
  }

  optionsFor(snakes: number, settings = this.settings): GameOptions {
    return this.isArena ? arenaRoomOptions(settings) : roomOptions(settings, snakes);
  }

  /** Whether they are sent the rounds. */
  watches(id: number): boolean {
    const isScreen = this.#people.get(id)?.isScreen;
    return !this.isArena || watchesArena({ isReady: this.#ready.has(id), isScreen });
  }

  knows(key: string): boolean {
    return this.#personWith(key) !== undefined;
  }

  has(id: number): boolean {
    const person = this.#people.get(id);
    return person !== undefined && isListed(person);
  }

  /** Returns their id, which is the same for the same key. They are away until `setAttention`. */
  admit(key: string, profile: Profile): number {
    const known = this.#personWith(key);
    if (known?.state === 'removed') throw new RefusalError('removed');
    if (!known && this.#isLocked) throw new RefusalError('roomLocked');
    if (!known || !isListed(known)) this.#makePlace();
    const person = known ?? { id: ++this.#lastId, key, wins: 0 };
    this.#people.set(person.id, { ...person, ...profile, state: 'away', since: this.#now() });
    return person.id;
  }

  setAttention(id: number, attention: Attention): void {
    if (this.has(id)) this.#setState(id, attention);
  }

  leave(id: number): void {
    if (this.has(id)) this.#setState(id, 'gone');
  }

  setProfile(id: number, profile: Profile): void {
    Object.assign(this.#people.get(id) ?? {}, profile);
  }

  setReady(id: number, isReady: boolean): void {
    if (isReady && !this.#people.get(id)?.isScreen) this.#ready.add(id);
    else this.#ready.delete(id);
  }

  setScreen(id: number, isScreen: boolean): void {
    if (!this.isArena) return;
    Object.assign(this.#people.get(id) ?? {}, { isScreen: isScreen || undefined });
    if (isScreen) this.#ready.delete(id);
  }

  /** Call when a round has ended. An arena's next one begins once all have seen the result. */
  takeBreak(): void {
    this.#breakEndsAt = Math.round(this.#now() + BREAK_MS);
  }

  countWin(id: number): void {
    const person = this.#people.get(id);
    if (person) person.wins++;
  }

  setSettings(by: number, settings: RoomSettings): void {
    this.#checkHost(by);
    try {
      createGame(this.optionsFor(MAX_SNAKES, settings));
    } catch (error) {
      throw error instanceof OptionError ? new RefusalError('badSettings') : error;
    }
    this.settings = settings;
    this.stopWaiting();
  }

  /** A locked room takes only those who have been in it. */
  setLocked(by: number, isLocked: boolean): void {
    this.#checkHost(by);
    this.#isLocked = isLocked;
  }

  /** Only someone who came later, so that a guest who stands in for the host cannot remove them. */
  remove(by: number, id: number): void {
    this.#checkHost(by);
    if (id <= by) throw new RefusalError('notHost');
    if (this.#people.has(id)) this.#setState(id, 'removed');
  }

  /** Call now and then. */
  dropAbsent(): void {
    for (const person of this.#listed) {
      if (this.#isAwayFor(person, this.#patience.keepPlace)) this.leave(person.id);
    }
  }

  /** The wait for the next round begins anew. */
  stopWaiting(): void {
    this.#waitingSince = undefined;
  }

  /** Call after each change, and as time passes. Returns the seats of a round that begins now. */
  takeSeats(): Seat[] | undefined {
    if (this.isArena) {
      if (this.readyCount === 0 || this.deadline !== undefined) return undefined;
      const crowd: Seat[] = this.crowd;
      return crowd.concat(Array(MAX_PLAYERS - crowd.length).fill({ bot: 'crowd' }));
    }
    const most = this.isQuick ? QUICK_SNAKES : MAX_SNAKES;
    const people = this.#players.slice(0, most);
    const snakes = this.isQuick ? most : Math.min(most, people.length + this.settings.bots);
    if (people.length === 0 || snakes < 2) {
      this.stopWaiting();
      return undefined;
    }
    this.#waitingSince ??= this.#now();
    const isComplete = people.length === most || (!this.isQuick && this.#awaited.length === 0);
    if (!isComplete && this.#now() < (this.deadline as number)) return undefined;

    this.stopWaiting();
    for (const { id } of people) this.setReady(id, false);
    // By arrival, so that each keeps their colour from round to round.
    const seats: Seat[] = people
      .sort((a, b) => a.id - b.id)
      .map(({ id, name, skin }) => ({ id, name, skin }));
    return seats.concat(Array(snakes - people.length).fill({ bot: this.settings.botLevel }));
  }

  describe(): Description {
    const { isQuick, isArena, host, settings, deadline } = this;
    const members = this.#listed.map(({ id, name, skin, wins, state, isScreen }) => {
      return { id, name, skin, wins, isScreen, attention: state, isReady: this.#ready.has(id) };
    });
    return { isQuick, isArena, host, isLocked: this.#isLocked, members, settings, deadline };
  }

  get #patience(): typeof patience.friends {
    return this.isQuick ? patience.strangers : patience.friends;
  }

  get #listed(): (Person & { state: Attention })[] {
    return [...this.#people.values()].filter(isListed);
  }

  /** Those who are ready and not away, earliest first. */
  get #players(): Person[] {
    return [...this.#ready]
      .map((id) => this.#people.get(id) as Person)
      .filter(({ state }) => state !== 'away');
  }

  /** Those who may yet be ready. Strangers wait only for one who was, and has dropped. */
  get #awaited(): Person[] {
    const players = this.#players;
    return this.#listed.filter(
      (person) =>
        !players.includes(person) &&
        !this.#isAwayFor(person, LONG_AWAY_MS) &&
        (!this.isQuick || this.#ready.has(person.id)),
    );
  }

  #personWith(key: string): Person | undefined {
    return [...this.#people.values()].find((person) => person.key === key);
  }

  #isAwayFor({ state, since }: Person, ms: number): boolean {
    return state === 'away' && this.#now() - since >= ms;
  }

  #setState(id: number, state: Person['state']): void {
    const person = this.#people.get(id) as Person;
    if (person.state !== state) Object.assign(person, { state, since: this.#now() });
    if (!isListed(person)) this.#ready.delete(id);
  }

  #checkHost(id: number): void {
    if (id !== this.host) throw new RefusalError('notHost');
  }

  #makePlace(): void {
    if (this.#listed.length >= (this.isArena ? MAX_ARENA_PEOPLE : MAX_PEOPLE)) {
      const absent = this.#listed.find((person) => this.#isAwayFor(person, LONG_AWAY_MS));
      if (!absent) throw new RefusalError('roomFull');
      this.leave(absent.id);
    }
    // The latest is forgotten, since the first to come may be the host.
    const past = [...this.#people.values()].filter((person) => !isListed(person)).reverse();
    if (past.length >= MAX_REMEMBERED)
      this.#people.delete((past.find(({ state }) => state === 'gone') ?? past[0]).id);
  }
}
