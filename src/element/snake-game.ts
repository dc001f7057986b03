import type { Difficulty, Direction, Game, GameOptions, PresetName } from '../engine/index.js';
import type { GameRecord, Phase } from '../play/index.js';
import type { ThemeName } from '../view/index.js';
import { Director } from './director.js';
import { Presenter } from './presenter.js';
import { type Flag, ReactiveElement } from './reactive.js';

/** `<snake-game>`: all that a page can ask of it. */
export class SnakeGameElement extends ReactiveElement {
  static override observedAttributes =
    'preset difficulty seed theme lang buttons capture sound vibrate storage-key'.split(' ');
  static override dataProperties = ['options'];
  static {
    ReactiveElement.defineProperties(SnakeGameElement);
  }

  declare preset?: PresetName | undefined;
  declare difficulty?: Difficulty | undefined;
  declare seed?: number | string | undefined;
  /** `createGame`'s options. They override the attributes; equal ones change nothing. */
  declare options?: GameOptions | undefined;
  /** By default, the preset's. */
  declare theme?: ThemeName | undefined;
  /** When the direction buttons show. By default, on a touch screen that has room for them. */
  declare buttons?: 'auto' | 'always' | 'never' | undefined;
  /** With `page`, keys and swipes count anywhere in the document: for a page that is only the game. */
  declare capture?: 'page' | undefined;
  declare sound?: Flag;
  declare vibrate?: Flag;
  /** Keeps scores and an unfinished game in `localStorage`, under keys that begin with this. */
  declare storageKey?: string | undefined;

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
    if (this.isConnected) this.#director.session.play.start();
  }

  pause(): void {
    this.#director.session.play.pause();
  }

  /** Makes a new game, ready to start, with a new seed unless one was given. */
  restart(): void {
    this.#director.restart();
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
    if (this.autofocus) queueMicrotask(() => this.focus());
  }

  disconnectedCallback(): void {
    this.pause();
    this.#presenter.unwire();
  }

  protected update(): void {
    this.#presenter.update();
  }
}
