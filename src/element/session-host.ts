import { type GameRecord, Match, newRecord } from '../match/index.js';
import {
  type Controls,
  LocalSession,
  presetControls,
  ReplaySession,
  type Session,
  type SessionEvent,
} from '../session/index.js';
import { createGameStore } from '../storage/game-store.js';
import { Progress, type UnfinishedGame } from '../storage/progress.js';
import { openStore, type Store } from '../storage/store.js';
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

/** Where the present session came from. A saved game is `saved` only until it is resumed. */
type Origin = 'properties' | 'saved' | 'load';

/** Holds the session that an element's properties ask for, and the player's progress. */
export class SessionHost {
  #setup = readSetup({});
  #settings = readSettings({});
  #store: Store | undefined;
  #progress = new Progress();
  #session!: Session;
  #origin: Origin = 'properties';
  #unsubscribe: (() => void) | undefined;
  readonly #onEvent: (event: SessionEvent) => void;

  /** `onEvent` hears the present session's events, and `ready` when another takes its place. */
  constructor(onEvent: (event: SessionEvent) => void) {
    this.#onEvent = onEvent;
    this.#use(this.#newSession(), 'properties');
  }

  get session(): Session {
    return this.#session;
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
    return presetControls[this.#setup.preset];
  }

  /** Call when a property has been set. Another game begins only if the setup differs. */
  configure(props: SnakeGameProps, changed: PropName): void {
    const old = { setup: this.#setup, settings: this.#settings };
    if (setupProps.includes(changed)) this.#setup = readSetup(props, old.setup);
    this.#settings = readSettings(props, old.settings);
    this.#progress.setGivenBest(this.#settings.best);
    // A person's saved game is not for a bot that was seated before they came back to it.
    const botTakesSavedGame = this.#origin === 'saved' && this.#settings.seats[0] !== 'person';
    if (isSameGame(this.#setup, old.setup) && !botTakesSavedGame) {
      this.#applySettings(old.settings.seats);
      return;
    }
    // Pausing saves the game, which must go to the store that it was played under.
    this.#session.pause();
    if (this.#setup.storageKey !== old.setup.storageKey) this.#openStore();
    const { rules, seed, replay } = this.#setup;
    const isPersons = !replay && this.#settings.seats[0] === 'person';
    const saved = isPersons ? this.#progress.store?.findGame(rules, seed) : undefined;
    if (saved) this.#resume(saved);
    else this.#replace(this.#newSession(), 'properties');
  }

  restart(): void {
    if (this.#origin === 'load') this.#replace(this.#newSession(), 'properties');
    else this.#session.restart();
  }

  /** Such a game is never scored or saved: the record may be anyone's. Throws if it is no record. */
  load(record: GameRecord): void {
    const session = new LocalSession(new Match(record, true), this.controls);
    this.#session.pause();
    this.#replace(session, 'load');
  }

  /** A game with no person in it starts by itself, once its bots are there. */
  startIfWatched(): void {
    const session = this.#session;
    const start = (): void => {
      const isDue = session === this.#session && session.isWatched && session.phase === 'ready';
      if (isDue) session.start();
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
      onChange();
    };
    const onOtherTab = ({ newValue }: StorageEvent): void => {
      // Data that was cleared is meant to be gone.
      if (newValue) this.#progress.restoreOverwrittenScores();
      refresh();
    };
    this.#store.addEventListener('change', refresh, { signal });
    addEventListener('storage', onOtherTab, { signal });
    addEventListener('focus', () => this.catchUp(), { signal });
    refresh();
  }

  /** Takes up a saved game that the present one would otherwise be saved over. */
  catchUp(): void {
    const saved = this.#progress.findNewerGame();
    if (saved) this.#resume(saved);
  }

  /** Another key is another player, who gets nothing of the last one's. */
  #openStore(): void {
    const { storageKey } = this.#setup;
    this.#progress.stop();
    this.#store = storageKey === undefined ? undefined : openStore(storageKey);
    this.#progress = new Progress(this.#store && createGameStore(this.#store));
    this.#progress.setGivenBest(this.#settings.best);
  }

  #newSession(record?: GameRecord): Session {
    const { rules, seed, replay } = this.#setup;
    if (replay) return new ReplaySession(replay);
    const match = new Match(record ?? newRecord({ ...rules, seed }), seed !== undefined);
    return new LocalSession(match, this.controls);
  }

  #resume({ record, toBeat }: UnfinishedGame): void {
    this.#replace(this.#newSession(record), 'saved', toBeat);
  }

  #replace(session: Session, origin: Origin, toBeat = 0): void {
    this.#unsubscribe?.();
    this.#session.pause();
    this.#use(session, origin, toBeat);
    this.#onEvent({ type: 'ready' });
  }

  #use(session: Session, origin: Origin, toBeat = 0): void {
    this.#session = session;
    this.#origin = origin;
    const isScored = session instanceof LocalSession && origin !== 'load';
    this.#progress.follow(session.rules, isScored ? session : undefined, toBeat);
    this.#unsubscribe = session.subscribe((event) => {
      const isTakenUp = event.type === 'start' || event.type === 'ready';
      if (isTakenUp && this.#origin === 'saved') this.#origin = 'properties';
      this.#onEvent(event);
    });
    this.#applySettings([]);
  }

  #applySettings(oldSeats: readonly Seat[]): void {
    const session = this.#session;
    const { seats, pace } = this.#settings;
    session.pace = pace;
    if (!(session instanceof LocalSession)) return;
    for (const player of session.game.snakes.keys()) {
      const [seat = 'person', old = 'person'] = [seats[player], oldSeats[player]];
      if (seat === old) continue;
      if (typeof seat === 'function') session.match.setBot(player, seat);
      else session.match.setBot(player, seat === 'person' ? undefined : lazyBot(seat));
      // Other players begin another match. A framework may pass a new function for the same bot.
      const isSameBot = typeof seat === 'function' && typeof old === 'function';
      if (!isSameBot) session.match.resetWins();
    }
  }
}
