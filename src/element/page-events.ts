import type { GameView } from '../engine/index.js';
import type { SessionEvent } from '../session/index.js';
import { emit, reportError } from './events.js';
import type { SessionHost } from './session-host.js';

/** Tells the page what happens, as DOM events, and remembers what it has told. */
export class PageEvents {
  readonly #target: EventTarget;
  readonly #sessions: SessionHost;
  #game: GameView | undefined;
  #moves = 0;
  #problems: readonly string[] = [];

  constructor(target: EventTarget, sessions: SessionHost) {
    this.#target = target;
    this.#sessions = sessions;
  }

  /** Call after a render. Properties are set one by one, and the page hears only of the outcome. */
  tellOutcome(): void {
    const { setup, settings } = this.#sessions;
    const told = this.#problems;
    this.#problems = [...new Set([...setup.problems, ...settings.problems])];
    for (const problem of this.#problems) {
      if (!told.includes(problem)) reportError(this.#target, problem);
    }
    this.#tellReady();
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
    const target = this.#target;
    const { game } = this.#sessions.session;
    if (event.type === 'ready' || event.type === 'abandon') return;
    // A seek makes another object, but it is the same game.
    if (event.type === 'seek' && this.#game) this.#game = game;
    this.#tellReady();
    // A listener to that may have begun another game.
    if (game !== this.#sessions.session.game) return;

    const player = 'player' in event ? event.player : 0;
    const { score, crash } = game.snakes[player];
    if (event.type === 'eat') {
      const { cell, kind, points } = event;
      emit(target, 'snake-eat', { score, player, cell, kind, points });
    } else if (event.type === 'over') {
      const { status, winner } = game;
      const { isNewBest } = this.#sessions.progress;
      emit(target, 'snake-over', { score, player, status, cause: crash, winner, isNewBest });
    } else if (event.type === 'start' || event.type === 'pause' || event.type === 'crash') {
      emit(target, `snake-${event.type}`, { score, player });
    } else if (event.type === 'botError') {
      reportError(target, event.error);
    }
  }

  #tellReady(): void {
    const { game } = this.#sessions.session;
    if (game === this.#game) return;
    this.#game = game;
    this.#moves = game.moves;
    emit(this.#target, 'snake-ready', { score: game.snakes[0].score, player: 0 });
  }
}
