import { type AsyncBot, type Game, ModeError } from '../engine/index.js';
import { checkRecord, type GameRecord, Match, newRecord, Playback } from '../match/index.js';
import { type Objective, objectiveOf, type Result, resultOfGame } from '../objective/index.js';
import {
  type Controls,
  controlsFor,
  LocalSession,
  ReplaySession,
  type Session,
  type SessionEvent,
} from '../session/index.js';
import { createGameStore, openStore } from '../storage/game-store.js';
import {
  type GameIdentity,
  type Scoreboard,
  Scorekeeper,
  type UnfinishedGame,
} from '../storage/scorekeeper.js';
import type { Store } from '../storage/store.js';
import { withDeadline } from './bot-deadline.js';
import { areBotsLoaded, lazyBot, loadBots } from './lazy-bots.js';
import type { PropName, Seat, SnakeGameProps } from './properties.js';
import {
  isSameGame,
  knownModes,
  readSettings,
  readSetup,
  type Settings,
  type Setup,
  setupProps,
} from './setup.js';

/** A framework may pass a new function for the same bot on every render, so all functions count as one. */
const nameOfSeat = (seat: Seat = 'person'): string => (typeof seat === 'function' ? 'bot' : seat);

/** A saved game, and how far it has been played towards where it stopped. */
interface Opening {
  readonly saved: UnfinishedGame;
  readonly playback?: Playback;
}

/**
 * Holds the session that an element's properties ask for. Properties are set one by one, so they
 * are read only when something here is next asked for. A game that they pass through on the way is never made.
 */
export class SessionHost {
  readonly #readProps: () => SnakeGameProps;
  readonly #onEvent: (event: SessionEvent) => void;
  /** The properties that have been set since they were last read. */
  readonly #changed = new Set<PropName>();
  #setup = readSetup({});
  #settings = readSettings({});
  #store: Store | undefined;
  #scorekeeper = new Scorekeeper();
  #session!: Session;
  #objective!: Objective;
  /** The game of a `load` is never scored or saved: the record may be anyone's. */
  #isLoaded = false;
  /** Whether nothing has happened in the session yet. */
  #isUntouched = true;
  /** A saved game that takes more than a moment. A new game stands in for it, and ends the wait if it is touched. */
  #opening: Opening | undefined;
  #unsubscribe: (() => void) | undefined;

  /** `onEvent` hears the present session's events, and `ready` when another takes its place. */
  constructor(readProps: () => SnakeGameProps, onEvent: (event: SessionEvent) => void) {
    this.#readProps = readProps;
    this.#onEvent = onEvent;
    this.#use(this.#newSession());
  }

  get session(): Session {
    this.#catchUp();
    return this.#session;
  }

  get scorekeeper(): Scorekeeper {
    this.#catchUp();
    return this.#scorekeeper;
  }

  get setup(): Setup {
    this.#catchUp();
    return this.#setup;
  }

  get settings(): Settings {
    this.#catchUp();
    return this.#settings;
  }

  get controls(): Controls {
    return controlsFor(this.setup.preset, this.session.rules);
  }

  /** The player whom a camera would follow: as `follow` says, or else the one person here, or a lone snake. */
  get followed(): number | undefined {
    const { game, people, isAlone } = this.session;
    const { follow } = this.#settings;
    if (follow === 'none') return undefined;
    if (follow !== undefined && follow < game.snakes.length) return follow;
    return isAlone ? 0 : people.length === 1 ? people[0] : undefined;
  }

  /** How the game stands for its one person, or else for the followed snake or the first. */
  get result(): Result {
    const { game, people } = this.session;
    const player = people.length === 1 ? people[0] : (this.followed ?? 0);
    return resultOfGame(game, this.#objective, player);
  }

  /** While a saved game is being opened: how much of that is done, from 0 to 1. */
  get openedShare(): number | undefined {
    this.#catchUp();
    return this.#opening?.playback?.share;
  }

  /** Does the next slice of opening a saved game, if there is one. */
  openFurther(): void {
    this.#catchUp();
    if (this.#opening) this.#resume(this.#opening);
  }

  /** Call when a property has been set. */
  noteChange(name: PropName): void {
    this.#changed.add(name);
  }

  restart(): void {
    const { session } = this;
    if (this.#isLoaded) this.#begin();
    else session.restart();
  }

  newMatch(): void {
    const { session } = this;
    if (session instanceof LocalSession) session.match.setWins();
    this.restart();
  }

  /** Throws if it is no record. */
  load(record: GameRecord): void {
    const match = new Match(checkRecord(record, knownModes(this.#readProps())), true);
    const session = new LocalSession(match, controlsFor(this.setup.preset, match.rules));
    this.#isLoaded = true;
    this.#use(session);
    this.#onEvent({ type: 'ready' });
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
    this.#catchUp();
    if (!this.#store) return;
    const refresh = (): void => {
      this.scorekeeper.refresh();
      if (this.#scorekeeper.isOutdated) this.#begin(this.#findSavedGame());
      onChange();
    };
    // A player who comes back from another tab finds the game that they left there.
    const onReturn = (): void => {
      const saved = this.session.phase === 'ready' && !this.#opening && this.#findSavedGame();
      if (saved) this.#begin(saved);
    };
    this.#store.watch(signal);
    this.#store.addEventListener('change', refresh, { signal });
    addEventListener('focus', onReturn, { signal });
    this.#store.reload();
  }

  /** Reads the properties if any has been set. Another game begins only if the setup differs. */
  #catchUp(): void {
    if (this.#changed.size === 0) return;
    const props = this.#readProps();
    const oldSetup = this.#setup;
    const oldSeats = this.#settings.seats;
    const oldNames = this.#seatNames;
    if (setupProps.some((name) => this.#changed.has(name)))
      this.#setup = readSetup(props, oldSetup);
    this.#settings = readSettings(props, this.#settings, this.#setup);
    this.#changed.clear();

    if (this.#setup.storageKey !== oldSetup.storageKey) this.#openStore();
    this.#scorekeeper.setGivenBest(this.#settings.best);
    const hasOtherPlayers = this.#seatNames !== oldNames;
    // Which saved game comes back depends on who plays.
    const isUnplayed = this.#isUntouched && !this.#isLoaded && this.#store !== undefined;
    if (!isSameGame(this.#setup, oldSetup) || (hasOtherPlayers && isUnplayed)) {
      this.#begin(this.#findSavedGame());
      return;
    }
    const hasOtherObjective = this.#setup.level !== oldSetup.level;
    const identity = hasOtherPlayers || hasOtherObjective ? this.#scorekeeper.stop() : undefined;
    this.#reseat(oldSeats, hasOtherPlayers);
    this.#applySettings();
    if (identity) this.#keepScore(identity);
  }

  /** Who steers each snake, with spaces between. */
  get #seatNames(): string {
    const { starts } = this.#setup.rules;
    return starts.map((_, player) => nameOfSeat(this.#settings.seats[player])).join(' ');
  }

  #scoreboardFor({ rules }: Pick<Setup, 'rules'>): Scoreboard {
    const { level, scoreboard: name, saveSlot: slot } = this.#setup;
    const seats = rules.starts.length > 1 ? this.#seatNames : undefined;
    return { rules, name, objective: objectiveOf(rules, level), seats, slot };
  }

  #findSavedGame(): UnfinishedGame | undefined {
    const { replay, remote, seed } = this.#setup;
    if (replay || remote || !this.#seatNames.includes('person')) return undefined;
    return this.#scorekeeper.store?.findGames(this.#scoreboardFor(this.#setup), seed)[0];
  }

  /** Another key is another player, who gets nothing of the last one's. */
  #openStore(): void {
    const { storageKey } = this.#setup;
    this.#scorekeeper.stop();
    this.#store = storageKey === undefined ? undefined : openStore(storageKey);
    this.#scorekeeper = new Scorekeeper(this.#store && createGameStore(this.#store));
  }

  #newSession(saved?: GameRecord, played?: Game): Session {
    const { preset, rules, seed, level, replay, remote } = this.#setup;
    if (remote) return remote;
    if (replay) return new ReplaySession(replay);
    const match = new Match(saved ?? newRecord({ ...rules, seed }), seed !== undefined, { played });
    match.nextRules = rules;
    const controls = { ...controlsFor(preset, rules), waitsForSteering: level !== undefined };
    return new LocalSession(match, controls);
  }

  /** Goes on with a saved game, or else begins a new one. */
  #begin(saved?: UnfinishedGame): void {
    this.#opening = undefined;
    if (saved) this.#resume({ saved });
    else this.#show(this.#newSession());
  }

  #resume({ saved, playback }: Opening): void {
    let session: Session | undefined;
    try {
      playback ??= new Playback(saved.record);
      if (playback.runTowards()) session = this.#newSession(saved.record, playback.game);
    } catch (error) {
      if (!(error instanceof ModeError)) throw error;
      // The saved game stays stored, since a mended mode may play it.
      this.#begin();
      this.#onEvent({ type: 'error', error });
      return;
    }
    if (session) {
      // Only an import can bring a saved game that has ended.
      if (session.phase === 'over') this.#scorekeeper.store?.dropGame(saved);
      this.#show(session, saved);
      return;
    }
    if (!this.#opening) this.#show(this.#newSession());
    this.#opening = { saved, playback };
  }

  #show(session: Session, saved?: UnfinishedGame): void {
    this.#isLoaded = false;
    this.#use(session, saved);
    this.#onEvent({ type: 'ready' });
  }

  #use(session: Session, saved?: UnfinishedGame): void {
    this.#scorekeeper.stop();
    this.#unsubscribe?.();
    this.#session = session;
    this.#isUntouched = true;
    this.#opening = undefined;
    if (session instanceof LocalSession) {
      // Only a level's rivals are checked later, and catching up takes a strong bot seconds.
      const resumed = this.#setup.level?.rivals ? saved?.record : undefined;
      for (const player of session.game.snakes.keys())
        session.match.setBot(player, botOf(this.#settings.seats[player], resumed));
      this.#takeUpMatch(session);
    }
    this.#applySettings();
    this.#keepScore(saved);
  }

  #keepScore(identity: GameIdentity | undefined): void {
    const session = this.#session;
    const board = this.#scoreboardFor(session);
    const isScored = session instanceof LocalSession && !this.#isLoaded;
    this.#objective = board.objective;
    this.#scorekeeper.follow(board, isScored ? session : undefined, identity);
    // After the scorekeeper, so that a listener that restarts cannot keep a result from being stored.
    this.#unsubscribe?.();
    this.#unsubscribe = session.subscribe((event) => {
      this.#isUntouched = false;
      this.#opening = undefined;
      if (session === this.session) this.#onEvent(event);
    });
  }

  #reseat(oldSeats: readonly Seat[], hasOtherPlayers: boolean): void {
    const session = this.#session;
    if (!(session instanceof LocalSession)) return;
    for (const player of session.game.snakes.keys()) {
      const seat = this.#settings.seats[player];
      if (nameOfSeat(seat) !== nameOfSeat(oldSeats[player])) session.reseat(player, botOf(seat));
      else if (typeof seat === 'function' && seat !== oldSeats[player])
        session.match.setBot(player, botOf(seat));
    }
    if (hasOtherPlayers) this.#takeUpMatch(session);
  }

  /** These players get the match that they left unfinished, or else a new one. */
  #takeUpMatch(session: LocalSession): void {
    if (session.isAlone || this.#isLoaded) return;
    session.match.setWins(this.#scorekeeper.store?.findWins(this.#scoreboardFor(session)));
  }

  #applySettings(): void {
    const session = this.#session;
    const { pace, names, rounds } = this.#settings;
    session.pace = pace;
    session.names = names;
    if (session instanceof LocalSession) session.match.roundsToWin = rounds;
  }
}

function botOf(seat: Seat = 'person', resumed?: GameRecord): AsyncBot | undefined {
  if (typeof seat === 'function') return withDeadline(seat);
  return seat === 'person' ? undefined : lazyBot(seat, resumed);
}
