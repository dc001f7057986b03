import type { GameRecord, PlayEvent } from '../play/index.js';
import type * as Casting from './casting.js';
import { emit, report } from './events.js';
import type { Keeper } from './keeper.js';
import { Lazy } from './lazy.js';
import type { LoadedLevel } from './level.js';
import { Session } from './session.js';
import { paceOf, readSetup, type Setup, seatsOf } from './setup.js';
import type { SnakeGameElement } from './snake-game.js';

/** Decides which game is on, keeps its scores, and tells the page what happens in it. */
export class Director {
  /** What the present setup was read from, and what was wrong with it. */
  #revision = -1;
  #complaints: string[] = [];
  #session!: Session;
  #storageKey: string | undefined;
  /** The page's calls that wait for a level or for the store. */
  readonly #calls: (() => void)[] = [];
  readonly #host: SnakeGameElement;
  readonly #onEvent: (event: PlayEvent, session: Session) => void;
  /** The best scores since the element was made, by their rules. */
  readonly #bests = new Map<string, number>();
  readonly #keeper: Lazy<Keeper>;
  readonly #level: Lazy<LoadedLevel>;
  readonly #casting: Lazy<typeof Casting>;

  constructor(host: SnakeGameElement, onEvent: (event: PlayEvent, session: Session) => void) {
    this.#host = host;
    this.#onEvent = onEvent;
    this.#level = new Lazy(host, () => host.revision++);
    this.#casting = new Lazy(host);
    this.#keeper = new Lazy(host, this.catchUp);
  }

  /** Takes up a saved game that this one would otherwise be saved over. */
  readonly catchUp = (): void => {
    const { session } = this;
    if (this.keeper?.isBehind(session)) this.#resume(session.setup);
  };

  /** The game for the element's properties as they are now, even if they were set a moment ago. */
  get session(): Session {
    const { revision, storageKey } = this.#host;
    if (this.#revision !== revision) {
      this.#revision = revision;
      const setup = this.#read();
      if (setup.key !== this.#session?.setup.key || storageKey !== this.#storageKey) {
        this.#session?.play.pause();
        if (storageKey !== this.#storageKey) this.#openStore(storageKey);
        if (!this.#resume(setup)) this.#begin(setup);
      }
    }
    return this.#session;
  }

  get keeper(): Keeper | undefined {
    return this.#keeper.value;
  }

  get best(): number {
    const session = this.session;
    const best = this.#bestUnder(session.setup);
    // The stored best may have come late, or from another tab.
    if (best > session.score) session.toBeat = best;
    return best;
  }

  get level(): LoadedLevel | undefined {
    const { level } = this.#host;
    const text = typeof level === 'object' ? JSON.stringify(level) : level;
    return this.#level.want(text, async (text) => (await import('./level.js')).loadLevel(text));
  }

  get isLoadingLevel(): boolean {
    return this.#level.isLoading;
  }

  /** Makes these calls and any that wait, in order, unless the game that they are meant for is still loading. */
  call(...calls: (() => void)[]): void {
    this.#calls.push(...calls);
    while (this.session && !this.#level.isLoading && !this.#keeper.isLoading && this.#calls[0])
      this.#calls.shift()?.();
  }

  /** Brings the game's bots, ghost and pace up to date. Time stands still while one of them loads. */
  cast(): void {
    const host = this.#host;
    const { session } = this;
    const isWanted = Boolean(this.#casting.value || host.autopilot || host.seats || host.ghost);
    this.#casting.want(isWanted, () => import('./casting.js'))?.cast(session, host);
    session.play.pace = this.#casting.isLoading || this.#level.isLoading ? 0 : (paceOf(host) ?? 1);
  }

  /** Such a game is never scored: the record may be anyone's. */
  load(record: GameRecord): void {
    this.#begin(this.session.setup, 0, record);
    this.#session.play.isAssisted = true;
  }

  restart(): void {
    const { session } = this;
    this.keeper?.drop(session);
    this.#begin(session.setup);
  }

  /** Another key is another player, who gets nothing of the last one's. */
  #openStore(storageKey: string | undefined): void {
    this.#storageKey = storageKey;
    this.#bests.clear();
    this.#keeper.value = undefined;
    this.#keeper.want(storageKey, async (key) => new (await import('./keeper.js')).Keeper(key));
  }

  #bestUnder({ rules, rulesKey }: Setup): number {
    return Math.max(this.#bests.get(rulesKey) ?? 0, this.keeper?.best(rules) ?? 0);
  }

  /** A bad value is reported when it is set, not again with each later change. */
  #read(): Setup {
    const known = this.#complaints;
    this.#complaints = [];
    return readSetup(this.#host, this.level?.options, this.#session?.setup, (error) => {
      this.#complaints.push(`${error}`);
      if (!known.includes(`${error}`)) report(this.#host, error);
    });
  }

  #resume(setup: Setup): boolean {
    const saved = seatsOf(this.#host)[0] === 'person' && this.keeper?.unfinished(setup);
    if (saved) this.#begin(setup, saved.toBeat, saved.record);
    return Boolean(saved);
  }

  #begin(setup: Setup, toBeat = this.#bestUnder(setup), record?: GameRecord): void {
    // The page hears of it a moment later, when it can listen, but before anything that happens in it.
    let isNew = true;
    const introduce = (): void => {
      if (!isNew) return;
      isNew = false;
      emit(this.#host, 'snake-ready', { score: session.score, player: 0 });
    };
    const onEvent = (event: PlayEvent): void => {
      introduce();
      // A listener may have replaced this game in the middle of a move.
      if (session === this.#session) this.#announce(event, session);
    };
    const session = new Session(setup, toBeat, onEvent, record);
    this.#session?.play.abandon();
    this.#session = session;
    queueMicrotask(introduce);
    this.#host.requestUpdate();
  }

  #announce(event: PlayEvent, session: Session): void {
    const { type, player } = event;
    const { status, winner, snakes } = session.play.game;
    const { score, crash } = snakes[player];
    const { isNewBest, setup } = session;
    if (isNewBest) this.#bests.set(setup.rulesKey, score);
    // A meal that ends the game is kept once, with the ending.
    if (type === 'over' || status === 'playing') this.keeper?.keep(session);
    this.#host.requestUpdate();
    this.#onEvent(event, session);
    const ending = type === 'over' && { status, cause: crash, winner, isNewBest };
    emit(this.#host, `snake-${type}`, { score, player, ...ending });
  }
}
