import type { Direction, Game } from '../engine/index.js';
import type { GameRecord, Phase } from '../play/index.js';
import { Director } from './director.js';
import { Presenter } from './presenter.js';
import { ReactiveElement } from './reactive.js';

/** `<snake-game>`: all that a page can ask of it. What it can set is in `SnakeGameProps`. */
export class SnakeGameElement extends ReactiveElement {
  readonly #director: Director = new Director(this, (event, session) =>
    this.#presenter.react(event, session),
  );
  readonly #presenter = new Presenter(this, this.#director);

  get game(): Game {
    return this.#director.session.play.game;
  }

  get phase(): Phase {
    return this.#director.session.play.phase;
  }

  /** The game so far: its rules, seed and turns. */
  get record(): GameRecord {
    return this.#director.session.play.record;
  }

  /** Starts or resumes. */
  start(): void {
    this.#director.call(() => this.isConnected && this.#director.session.play.start());
  }

  pause(): void {
    this.#director.call(() => this.#director.session.play.pause());
  }

  /** Makes a new game, ready to start, with a new seed unless one was given. */
  restart(): void {
    this.#director.call(() => this.#director.restart());
  }

  /** Makes one move, and stays paused. */
  step(): void {
    this.#director.call(() => {
      this.#director.cast();
      this.#director.session.play.step();
    });
    this.requestUpdate();
  }

  /** Shows the game of a record, paused where the record ends. */
  load(record: GameRecord): void {
    this.#director.call(() => this.#director.load(record));
  }

  /** Queues a turn. False if it changes nothing. */
  turn(direction: Direction, player = 0): boolean {
    if (this.phase === 'ready') this.requestUpdate();
    return this.#director.session.play.turn(direction, player);
  }

  /** Holds or lets go of boost, in a preset that has it. */
  boost(held: boolean): void {
    this.#director.session.play.boosting = held;
  }

  connectedCallback(): void {
    this.requestUpdate();
    // A framework sets properties just after it has added the element.
    queueMicrotask(() => this.autofocus && this.focus());
  }

  disconnectedCallback(): void {
    // Bots go on when it is put back, and until then no frame runs.
    const { play } = this.#director.session;
    if (!play.isWatched) play.pause();
    this.#presenter.unwire();
  }

  protected update(): void {
    this.#presenter.update();
  }
}
