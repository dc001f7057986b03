import type { GameRecord, PlayEvent } from '../play/index.js';
import { emit, report } from './events.js';
import type { Keeper } from './keeper.js';
import { Lazy } from './lazy.js';
import { Session } from './session.js';
import { readSetup, type Setup } from './setup.js';
import type { SnakeGameElement } from './snake-game.js';

/** Decides which game is on, keeps its scores, and tells the page what happens in it. */
export class Director {
  /** What the present setup was read from, and what was wrong with it. */
  #revision = -1;
  #complaints: string[] = [];
  #session!: Session;
  readonly #host: SnakeGameElement;
  readonly #onEvent: (event: PlayEvent, session: Session) => void;
  /** The best scores since the element was made, by their rules. */
  readonly #bests = new Map<string, number>();
  readonly #keeper: Lazy<Keeper>;

  constructor(host: SnakeGameElement, onEvent: (event: PlayEvent, session: Session) => void) {
    this.#host = host;
    this.#onEvent = onEvent;
    this.#keeper = new Lazy(host, () => {
      if (this.session.play.phase === 'ready') this.#resume(this.#session.setup);
    });
  }

  /** The game for the element's properties as they are now, even if they were set a moment ago. */
  get session(): Session {
    if (this.#revision !== this.#host.revision) {
      this.#revision = this.#host.revision;
      const setup = this.#read();
      if (setup.key !== this.#session?.setup.key) {
        if (this.#session?.play.phase === 'running') this.#session.play.pause();
        if (!this.#resume(setup)) this.#begin(setup);
      }
    }
    return this.#session;
  }

  get keeper(): Keeper | undefined {
    return this.#keeper.want(
      this.#host.storageKey,
      async (key) => new (await import('./keeper.js')).Keeper(key),
    );
  }

  get best(): number {
    const session = this.session;
    const best = this.#bestUnder(session.setup);
    // The stored best may have come late, or from another tab.
    if (best > session.score) session.toBeat = best;
    return best;
  }

  restart(): void {
    const { session } = this;
    this.keeper?.drop(session);
    this.#begin(session.setup);
  }

  #bestUnder({ rules, rulesKey }: Setup): number {
    return Math.max(this.#bests.get(rulesKey) ?? 0, this.keeper?.best(rules) ?? 0);
  }

  /** A bad value is reported when it is set, not again with each later change. */
  #read(): Setup {
    const known = this.#complaints;
    this.#complaints = [];
    return readSetup(this.#host, this.#session?.setup, (error) => {
      this.#complaints.push(`${error}`);
      if (!known.includes(`${error}`)) report(this.#host, error);
    });
  }

  #resume(setup: Setup): boolean {
    const saved = this.keeper?.unfinished(setup);
    if (saved) this.#begin(setup, saved.toBeat, saved.record);
    return Boolean(saved);
  }

  #begin(setup: Setup, toBeat = this.#bestUnder(setup), record?: GameRecord): void {
    const onEvent = (event: PlayEvent): void => {
      // A listener may have replaced this game in the middle of a move.
      if (session === this.#session) this.#announce(event, session);
    };
    this.#session?.play.abandon();
    const session = new Session(setup, toBeat, onEvent, record);
    this.#session = session;
    queueMicrotask(() => emit(this.#host, 'snake-ready', { score: session.score, player: 0 }));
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
