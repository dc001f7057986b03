import {
  type Attention,
  type ClientMessage,
  type FoundRoom,
  type JoinMessage,
  type LobbyMessage,
  PING_MS,
  type Profile,
  REFUSED,
  type RoomSettings,
  release,
  roomKindOf,
  type ServerMessage,
  type WelcomeMessage,
  watchesArena,
} from '../../online/protocol.js';
import { RemoteSession } from '../../online/remote-session.js';
import { ServerClock } from '../../online/server-clock.js';
import {
  newSecret,
  type Problem,
  passingProblems,
  problemOf,
  request,
  type ServerError,
  serverUrl,
} from './server.js';

/** With so many pings unanswered, the connection is dead though nobody has said so. */
const MAX_LOST_PINGS = 4;
/** A page that comes back into sight knows sooner, since a phone's sleep mostly kills its connection. */
const LOST_PINGS_ON_WAKING = 2;
const JOIN_TIMEOUT_MS = 8000;
const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 3000;

/** The lobby, and which of its members this player is. */
export type OwnLobby = LobbyMessage & { readonly you: number };

interface Player {
  /** Who they are in every room. */
  readonly key: string;
  /** Where their last room was, if the server has several processes. */
  readonly lastRoom?: FoundRoom | undefined;
  profile(): Profile;
  attention(): Attention;
  isScreen(): boolean;
  onChange(): void;
  /** A round in which this player has a snake is about to begin. */
  onOwnRound(): void;
  onRefused(problem: Problem): void;
}

const isWatching = ({ members, you }: OwnLobby): boolean =>
  members.some((member) => member.id === you && watchesArena(member));

function socketUrl({ address }: FoundRoom): string {
  const server = new URL(serverUrl());
  const base = address ? `${server.protocol}//${address.replace(/\/?$/, '/')}` : server.href;
  return `${base.replace(/^http/, 'ws')}rooms`;
}

/** A stay in one room, through every drop of its connection, until `signal` aborts. */
export class RoomClient {
  /** Each connection has its own, since the server may have restarted. */
  clock = new ServerClock(() => performance.now());
  lobby: OwnLobby | undefined;
  /** The last round that began, if it is on or this player saw its end. */
  session: RemoteSession | undefined;
  /** Why it has given up. */
  problem: Problem | undefined;
  readonly #asked: string;
  readonly #player: Player;
  readonly #signal: AbortSignal;
  readonly #tab = newSecret();
  #found: FoundRoom | undefined;
  #socket: WebSocket | undefined;
  /** That of the present connection, once it has come. */
  #welcome: WelcomeMessage | undefined;
  /** Messages wait here until the clock is set, since a round's times mean nothing before. */
  #early: ServerMessage[] = [];
  #lostPings = 0;
  #failures = 0;
  /** To try again, or to give up on a connection that brings no welcome. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isWaitingToRetry = false;
  /** What the server knows of the player. */
  #told = { attention: '', profile: '' };

  /** `asked` is one of `roomKinds`, or a room's code. */
  constructor(asked: string, player: Player, signal: AbortSignal) {
    this.#asked = asked;
    this.#player = player;
    this.#signal = signal;
    const pings = setInterval(() => this.#ping(), PING_MS);
    document.addEventListener('visibilitychange', () => this.#onWake(), { signal });
    addEventListener('online', () => this.#onWake(), { signal });
    signal.addEventListener('abort', () => {
      clearInterval(pings);
      // A slip onto Back must not cost an arena's score. There a seat waits a little, and holds nobody up.
      if (!this.lobby?.isArena || !this.session?.isSteered) this.send({ type: 'leave' });
      this.#disconnect();
    });
    this.connect();
  }

  /** `undefined` until the room has been found. */
  get code(): string | undefined {
    return this.#found?.code;
  }

  get found(): FoundRoom | undefined {
    return this.#found;
  }

  get isConnected(): boolean {
    return this.#welcome !== undefined;
  }

  send(message: ClientMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** Call when the player's profile or attention may have changed. */
  tellChanges(): void {
    if (!this.isConnected) return;
    const told = this.#told;
    const { profile, attention } = this.#describePlayer();
    if (attention !== told.attention) this.send({ type: 'attention', attention });
    if (this.#told.profile !== told.profile) this.send({ type: 'profile', profile });
  }

  /** It shows before the server has answered, so that a second quick change builds on the first. */
  changeSettings(change: Partial<RoomSettings>): void {
    if (!this.lobby || !this.isConnected) return;
    const settings = { ...this.lobby.settings, ...change };
    this.lobby = { ...this.lobby, settings };
    this.send({ type: 'settings', settings });
    this.#player.onChange();
  }

  setLocked(isLocked: boolean): void {
    if (this.lobby && this.isConnected) this.lobby = { ...this.lobby, isLocked };
    this.send({ type: 'locked', isLocked });
    this.#player.onChange();
  }

  async connect(): Promise<void> {
    this.#disconnect();
    this.problem = undefined;
    this.#player.onChange();
    try {
      // Later it goes straight to the room's own process, which may be restarting.
      this.#found ??= await this.#find();
      if (!this.#signal.aborted) this.#open(this.#found);
    } catch (error) {
      this.#fail(problemOf((error as ServerError).problem));
    }
  }

  async #find(): Promise<FoundRoom> {
    const { lastRoom } = this.#player;
    const path = `matchmake/${encodeURIComponent(this.#asked)}`;
    return request<FoundRoom>('POST', path, undefined, { release }).catch((error: ServerError) => {
      // The processes cannot reach each other just now.
      if (error.problem === 'busy' && lastRoom?.code === this.#asked) return lastRoom;
      throw error;
    });
  }

  #describePlayer(): Pick<JoinMessage, 'profile' | 'attention'> {
    const profile = this.#player.profile();
    const attention = document.hidden ? 'away' : this.#player.attention();
    this.#told = { attention, profile: JSON.stringify(profile) };
    return { profile, attention };
  }

  #open(found: FoundRoom): void {
    const socket = new WebSocket(socketUrl(found));
    const wantsMatch = roomKindOf(this.#asked)?.isQuick === true && !this.lobby;
    this.#socket = socket;
    this.#timer = setTimeout(() => this.#fail('unreachable'), JOIN_TIMEOUT_MS);
    socket.onopen = () => {
      const { key } = this.#player;
      const join: JoinMessage = {
        release,
        code: found.code,
        key,
        tab: this.#tab,
        wantsMatch,
        isScreen: this.#player.isScreen(),
        ...this.#describePlayer(),
      };
      socket.send(JSON.stringify(join));
      this.clock = new ServerClock(() => performance.now());
      this.#lostPings = 0;
      this.#sendPing();
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code, reason }) =>
      this.#fail(code === REFUSED ? problemOf(reason) : 'unreachable');
  }

  /** On a dead link, a socket takes minutes to say that it has closed. */
  #disconnect(): void {
    clearTimeout(this.#timer);
    if (this.#socket)
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    this.#welcome = undefined;
    this.#early = [];
    this.#isWaitingToRetry = false;
  }

  #fail(problem: Problem): void {
    this.#disconnect();
    if (this.#signal.aborted) return;
    this.#isWaitingToRetry = this.lobby !== undefined && passingProblems.includes(problem);
    if (this.#isWaitingToRetry) {
      // By chance, so that a class does not come back all in the same moment.
      const waitMs =
        Math.min(MAX_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++) * (1 - Math.random() / 2);
      // A hidden page waits until it is seen, or it would keep a room open for ever.
      this.#timer = setTimeout(() => document.hidden || this.connect(), waitMs);
    } else this.problem = problem;
    this.#player.onChange();
  }

  #onWake(): void {
    this.tellChanges();
    if (document.hidden) return;
    if (this.#isWaitingToRetry) this.connect();
    this.#lostPings = MAX_LOST_PINGS - LOST_PINGS_ON_WAKING;
    this.#ping();
  }

  #ping(): void {
    if (!this.isConnected || document.hidden) return;
    if (this.#lostPings < MAX_LOST_PINGS) this.#sendPing();
    else this.#fail('unreachable');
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
        if (message.code !== 'outOfTurn') this.#player.onRefused(message.code);
        return;
      case 'seats':
        this.session?.changeSeats(message);
        break;
      case 'welcome':
        this.#enter(message);
        break;
      case 'lobby':
        this.lobby = { ...message, you: (this.#welcome as WelcomeMessage).you };
        // The server sends no more of an arena's round to someone who has left it.
        if (message.isArena && this.session?.phase !== 'over' && !isWatching(this.lobby))
          this.session = undefined;
        break;
      case 'round':
        if (this.session?.round.round === message.round && this.session.phase === 'over') return;
        this.session = new RemoteSession(message, this.clock, (sent) => this.send(sent));
        if (message.player !== undefined && message.moves.length === 0) this.#player.onOwnRound();
    }
    this.#player.onChange();
  }

  #enter(welcome: WelcomeMessage): void {
    clearTimeout(this.#timer);
    this.#welcome = welcome;
    this.#found = { ...this.#found, code: welcome.code };
    this.#failures = 0;
    // Only the result of the last round is still true. A round that is on is sent again.
    const { session } = this;
    if (session?.phase !== 'over' || session.round.round !== welcome.rounds)
      this.session = undefined;
  }
}
