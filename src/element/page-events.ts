import type { GameView } from '../engine/index.js';
import type { SessionEvent } from '../session/index.js';
import { emit, reportError, type SnakeEventMap } from './events.js';
import { afterScripts, areScriptsPending } from './page-scripts.js';
import type { SessionHost } from './session-host.js';

/** Tells the page what happens, as DOM events, and remembers what it has told. */
export class PageEvents {
  readonly #target: EventTarget;
  readonly #sessions: SessionHost;
  readonly #queue: (() => void)[] = [];
  #game: GameView | undefined;
  #moves = 0;
  #problems: readonly string[] = [];

  constructor(target: EventTarget, sessions: SessionHost) {
    this.#target = target;
    this.#sessions = sessions;
  }

  /** Call after a render. Properties are set one by one, and the page hears only of the outcome. */
  tellOutcome(): void {
    if (this.#waitForListeners()) return;
    const { setup, settings } = this.#sessions;
    const told = this.#problems;
    this.#problems = [...new Set([...setup.problems, ...settings.problems])];
    for (const problem of this.#problems) {
      if (!told.includes(problem)) reportError(this.#target, problem);
    }
    this.#queueReady();
    this.#send();
  }

  /** Call after a picture. Returns whether it showed another move than the last one did. */
  tellMove(): boolean {
    const { game } = this.#sessions.session;
    if (game !== this.#game || game.moves === this.#moves) return false;
    this.#moves = game.moves;
    emit(this.#target, 'snake-move', { moves: game.moves });
    return true;
  }

  forward(event: SessionEvent): void {
    const { session } = this.#sessions;
    const { game } = session;
    // A seek makes another object, but it is the same game.
    if (event.type === 'seek' && this.#game) this.#game = game;
    if (event.type === 'ready') return;
    this.#queueReady();
    if (event === game.events[0]) this.#queueMove();
    else if (event.type === 'error') this.#queue.push(() => reportError(this.#target, event.error));
    else if (event.type === 'start' || event.type === 'pause' || event.type === 'abandon') {
      this.#add(`snake-${event.type}`, { score: game.snakes[0].score, player: 0 });
    }
    const startsByItself = event.type === 'start' && session.isWatched;
    if (!startsByItself || !this.#waitForListeners()) this.#send();
  }

  /** A script further down the page must get its chance to listen. Returns whether there may be one. */
  #waitForListeners(): boolean {
    const isPending = areScriptsPending();
    if (isPending) afterScripts(this.#tellLate);
    return isPending;
  }

  readonly #tellLate = (): void => this.tellOutcome();

  /** All that a move did is noted first, so that the page hears the end even if a listener begins another game. */
  #queueMove(): void {
    const { session, scorekeeper } = this.#sessions;
    const { events, snakes, status, winner, moves } = session.game;
    for (const event of events) {
      if (event.type === 'eat') {
        const { player, cell, kind, points } = event;
        this.#add('snake-eat', { score: snakes[player].score, player, cell, kind, points });
      } else if (event.type === 'crash') {
        this.#add('snake-crash', { score: snakes[event.player].score, player: event.player });
      }
    }
    if (status === 'playing') return;
    const { score, crash: cause } = snakes[0];
    const match = session.standings;
    const isMatchOver = session.winsNeeded === 1 || match.winner !== undefined;
    this.#moves = moves;
    this.#add('snake-move', { moves });
    this.#add('snake-over', {
      score,
      player: 0,
      status,
      cause,
      winner,
      isNewBest: scorekeeper.isNewBest,
      match,
      isMatchOver,
    });
  }

  #queueReady(): void {
    const { game } = this.#sessions.session;
    if (game === this.#game) return;
    this.#game = game;
    this.#moves = game.moves;
    this.#add('snake-ready', { score: game.snakes[0].score, player: 0 });
  }

  #add<Type extends keyof SnakeEventMap>(type: Type, detail: SnakeEventMap[Type]['detail']): void {
    this.#queue.push(() => emit(this.#target, type, detail));
  }

  /** A listener's own calls come back here, and what was waiting is then sent before what they caused. */
  #send(): void {
    while (this.#queue.length > 0) this.#queue.shift()?.();
  }
}
