import { type GameRecord, Match, newRecord } from '../match/index.js';
import {
  type Controls,
  controlsFor,
  LocalSession,
  ReplaySession,
  type Session,
  type SessionEvent,
} from '../session/index.js';
import { createGameStore, openStore } from '../storage/game-store.js';
import { type GameIdentity, Progress, type UnfinishedGame } from '../storage/progress.js';
import type { Store } from '../storage/store.js';
import { areBotsLoaded, lazyBot, loadBots } from './lazy-bots.js';
import type { PropName, Seat, SnakeGameProps } from './properties.js';
import {
  isSameGame,
  readSettings,
  readSetup,
  type Settings,
  type Setup,
  setupProps,
} from './setup.js';

/** A session, and how it came to be on. */
interface Current {
  readonly session: Session;
  /** The game of a `load` is never scored or saved: the record may be anyone's. */
  readonly isLoaded?: boolean;
  /** Who steers its snakes, as last set. */
  seats: readonly Seat[];
}

/** Holds the session that an element's properties ask for, and the player's progress. */
export class SessionHost {
  #setup = readSetup({});
  #settings = readSettings({});
  #store: Store | undefined;
  #progress = new Progress();
  #current!: Current;
  /**
   * Properties are set one by one. Until they all are, and nothing has been played, this holds the
   * game from before the first change, in case the last one leads back to it.
   */
  #before: { setup: Setup; current: Current; identity: GameIdentity } | undefined;
  #unsubscribe: (() => void) | undefined;
  readonly #onEvent: (event: SessionEvent) => void;

  /** `onEvent` hears the present session's events, and `ready` when another takes its place. */
  constructor(onEvent: (event: SessionEvent) => void) {
    this.#onEvent = onEvent;
    this.#use({ session: this.#newSession(), seats: [] });
  }

  get session(): Session {
    return this.#current.session;
  }

  get progress(): Progress {
    return this.#progress;
  }

  get setup(): Setup {
    return this.#setup;
  }

  get settings(): Settings {
    return this.#settings;
  }

  get controls(): Controls {
    return controlsFor(this.#setup.preset, this.session.rules);
  }

  /** Call when a property has been set. Another game begins only if the setup differs. */
  configure(props: SnakeGameProps, changed: PropName): void {
    const old = { setup: this.#setup, isPersons: this.#isPersons };
    if (setupProps.includes(changed)) this.#setup = readSetup(props, old.setup);
    this.#settings = readSettings(props, this.#settings);
    this.#progress.setGivenBest(this.#settings.best);
    // Whether a saved game comes back depends on who plays, which may be set just after the rules.
    const isReseated = this.#before !== undefined && old.isPersons !== this.#isPersons;
    if (isSameGame(this.#setup, old.setup) && !isReseated) {
      this.#applySettings();
      return;
    }

    const identity = this.#progress.stop();
    if (!this.#before) {
      this.#before = { setup: old.setup, current: this.#current, identity };
      queueMicrotask(() => (this.#before = undefined));
    }
    if (this.#setup.storageKey !== old.setup.storageKey) this.#openStore();
    const before = this.#before;
    if (isSameGame(this.#setup, before.setup)) this.#replace(before.current, before.identity);
    else this.#begin(this.#findSavedGame());
  }

  restart(): void {
    if (this.#current.isLoaded) this.#begin();
    else this.session.restart();
  }

  newMatch(): void {
    if (this.session instanceof LocalSession) this.session.match.setWins();
    this.restart();
  }

  /** Throws if it is no record. */
  load(record: GameRecord): void {
    const match = new Match(record, true);
    const session = new LocalSession(match, controlsFor(this.#setup.preset, match.rules));
    this.#before = undefined;
    this.#replace({ session, isLoaded: true, seats: [] });
  }

  /** A game with no person in it starts by itself, once its bots are there. */
  startIfWatched(): void {
    const { session } = this;
    const start = (): void => {
      if (session === this.session && session.isWatched && session.phase === 'ready')
        session.start();
    };
    const needsBots = this.#settings.seats.some(
      (seat) => typeof seat === 'string' && seat !== 'person',
    );
    // If they fail to load, the first move reports it.
    if (needsBots && !areBotsLoaded()) loadBots().then(start, start);
    else start();
  }

  /** Follows what other tabs and other parts of the page store, until `signal` aborts. */
  watchStore(onChange: () => void, signal: AbortSignal): void {
    if (!this.#store) return;
    const refresh = (): void => {
      this.#progress.refresh();
      if (this.#progress.isOutdated) this.#begin(this.#findSavedGame());
      onChange();
    };
    // A player who comes back from another tab finds the game that they left there.
    const onReturn = (): void => {
      const saved = this.session.phase === 'ready' ? this.#findSavedGame() : undefined;
      if (saved) this.#begin(saved);
    };
    this.#store.watch(signal);
    this.#store.addEventListener('change', refresh, { signal });
    addEventListener('focus', onReturn, { signal });
    this.#store.reload();
  }

  get #isPersons(): boolean {
    const { replay, remote } = this.#setup;
    return !replay && !remote && this.#settings.seats[0] === 'person';
  }

  #findSavedGame(): UnfinishedGame | undefined {
    const { rules, seed, scoreboard: name } = this.#setup;
    return this.#isPersons ? this.#progress.store?.findGames({ rules, name }, seed)[0] : undefined;
  }

  /** Another key is another player, who gets nothing of the last one's. */
  #openStore(): void {
    const { storageKey } = this.#setup;
    this.#store = storageKey === undefined ? undefined : openStore(storageKey);
    this.#progress = new Progress(this.#store && createGameStore(this.#store));
    this.#progress.setGivenBest(this.#settings.best);
  }

  #newSession(record?: GameRecord): Session {
    const { preset, rules, seed, replay, remote } = this.#setup;
    if (remote) return remote;
    if (replay) return new ReplaySession(replay);
    const match = new Match(record ?? newRecord({ ...rules, seed }), seed !== undefined);
    return new LocalSession(match, controlsFor(preset, rules));
  }

  /** Goes on with a saved game, or else begins a new one. */
  #begin(saved?: UnfinishedGame): void {
    const session = this.#newSession(saved?.record);
    // Only an import can bring a saved game that has ended.
    if (saved && session.phase === 'over') this.#progress.store?.dropGame(saved);
    this.#replace({ session, seats: [] }, saved);
  }

  #replace(current: Current, identity?: GameIdentity): void {
    this.#use(current, identity);
    this.#onEvent({ type: 'ready' });
  }

  #use(current: Current, identity?: GameIdentity): void {
    const { session, isLoaded } = current;
    const scored = session instanceof LocalSession && !isLoaded ? session : undefined;
    this.#unsubscribe?.();
    this.#current = current;
    this.#progress.follow({ rules: session.rules, name: this.#setup.scoreboard }, scored, identity);
    this.#unsubscribe = session.subscribe((event) => {
      this.#before = undefined;
      this.#onEvent(event);
    });
    this.#applySettings();
  }

  #applySettings(): void {
    const { session, seats: oldSeats } = this.#current;
    const { seats, pace, rounds } = this.#settings;
    session.pace = pace;
    session.names = this.#settings.names;
    this.#current.seats = seats;
    if (!(session instanceof LocalSession)) return;
    session.match.roundsToWin = rounds;
    const names = session.game.snakes.map((_, player) => {
      const seat = seats[player] ?? 'person';
      if (seat !== (oldSeats[player] ?? 'person')) {
        if (typeof seat === 'function') session.match.setBot(player, seat);
        else session.match.setBot(player, seat === 'person' ? undefined : lazyBot(seat));
      }
      // A framework may pass a new function for the same bot on every render.
      return typeof seat === 'function' ? 'bot' : seat;
    });
    this.#progress.setSeats(names.join(' '));
  }
}
