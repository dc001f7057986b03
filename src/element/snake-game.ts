import type { Difficulty, Direction, Game, GameOptions, PresetName } from '../engine/index.js';
import { type GameRecord, newRecord, type Phase, Play, type PlayEvent } from '../play/index.js';
import { chooseLanguage, gameTexts } from '../text/index.js';
import { standard } from '../view/index.js';
import { emit } from './events.js';
import { ReactiveElement } from './reactive.js';
import { Screen } from './screen.js';
import { numberOrText, readSetup, type Setup } from './setup.js';
import { Shell } from './shell.js';
import { Steering } from './steering.js';

/** `<snake-game>`. Its properties, methods and events are described in docs/reference.md. */
export class SnakeGameElement extends ReactiveElement {
  static override observedAttributes = [
    'preset',
    'difficulty',
    'seed',
    'buttons',
    'capture',
    'lang',
  ];
  static override dataProperties = ['options'];
  static {
    ReactiveElement.defineProperties(SnakeGameElement);
  }

  declare preset?: PresetName | undefined;
  declare difficulty?: Difficulty | undefined;
  declare seed?: number | string | undefined;
  /** `createGame`'s options. They override the attributes; equal ones change nothing. */
  declare options?: GameOptions | undefined;
  /** When the direction buttons show. By default, on a touch screen that has room for them. */
  declare buttons?: 'auto' | 'always' | 'never' | undefined;
  /** With `page`, keys and swipes count anywhere in the document: for a page that is only the game. */
  declare capture?: 'page' | undefined;

  /** What the present setup was read from. */
  #asked: unknown[] = [];
  #complaints: string[] = [];
  #setup!: Setup;
  #play!: Play;
  #isNewBest = false;
  #screen: Screen | undefined;
  #wiring: AbortController | undefined;
  readonly #bests = new Map<string, number>();
  #wiredFor: string | undefined;
  readonly #steering = new Steering(this);
  readonly #shell = new Shell(this, (intent) => this.#steering.act(intent));

  get game(): Game {
    return this.#current().game;
  }

  get phase(): Phase {
    return this.#current().phase;
  }

  /** The game so far: its rules, seed and turns. */
  get record(): GameRecord {
    return this.#current().record;
  }

  /** Starts or resumes. */
  start(): void {
    if (this.isConnected) this.#current().start();
  }

  pause(): void {
    this.#current().pause();
  }

  /** Makes a new game, ready to start, with a new seed unless one was given. */
  restart(): void {
    this.#current();
    this.#newGame();
  }

  /** Queues a turn. False if it changes nothing. */
  turn(direction: Direction, player = 0): boolean {
    this.#screen?.stage?.wake();
    return this.#current().turn(direction, player);
  }

  /** Holds or lets go of boost, in a preset that has it. */
  boost(held: boolean): void {
    this.#current().boosting = held;
  }

  connectedCallback(): void {
    this.requestUpdate();
    if (this.autofocus) queueMicrotask(() => this.focus());
  }

  disconnectedCallback(): void {
    this.pause();
    this.#unwire();
  }

  protected update(): void {
    const play = this.#current();
    const language = chooseLanguage([
      this.closest<HTMLElement>('[lang]')?.lang ?? '',
      ...navigator.languages,
    ]);
    const buttons = this.buttons ?? (play.controls.buttons ? 'always' : 'auto');
    const rests = buttons === 'auto' && play.phase === 'running' && this.#steering.isSwiping;
    this.#shell.update({
      play,
      language,
      text: gameTexts[language],
      best: Math.max(this.#bests.get(this.#setup.key) ?? 0, play.game.snakes[0].score),
      isNewBest: this.#isNewBest,
      buttons: rests ? 'auto resting' : buttons,
      ownsPage: this.capture === 'page',
    });
    if (this.#wiredFor !== this.capture) this.#unwire();
    if (!this.#wiring) {
      this.#wiring = new AbortController();
      this.#wiredFor = this.capture;
      this.#screen = new Screen(this.#shell, this.#wiring.signal);
      this.#steering.listen(this.#wiring.signal);
    }
    this.#screen?.show(play, standard);
    this.#screen?.stage?.wake();
  }

  #unwire(): void {
    this.#wiring?.abort();
    this.#wiring = this.#screen = undefined;
  }

  /** The game for the properties as they are now, even if they were set a moment ago. */
  #current(): Play {
    const { preset, difficulty, seed, options } = this;
    const asked = [preset, difficulty, seed, options];
    if (asked.some((value, index) => value !== this.#asked[index]) || !this.#play) {
      this.#asked = asked;
      const attributes = Object.entries({ preset, difficulty, seed: numberOrText(seed) });
      const parts = attributes.map(([name, value]) => ({ [name]: value }));
      const errors: unknown[] = [];
      const setup = readSetup([...parts, options ?? {}], (error) => errors.push(error));
      // A bad value is reported when it is set, not again with each later change.
      for (const error of errors) if (!this.#complaints.includes(`${error}`)) this.#report(error);
      this.#complaints = errors.map(String);
      if (setup.key !== this.#setup?.key) {
        this.#setup = setup;
        this.#newGame();
      }
    }
    return this.#play;
  }

  #newGame(): void {
    const { rules, seed, preset } = this.#setup;
    this.#screen?.stage?.close();
    const play = new Play(newRecord({ ...rules, seed }), preset.controls, (event) => {
      if (play === this.#play) this.#announce(event);
    });
    this.#play = play;
    this.#isNewBest = false;
    this.requestUpdate();
  }

  #announce({ type, player }: PlayEvent): void {
    const { status, winner, snakes } = this.#play.game;
    const { score, crash } = snakes[player];
    this.requestUpdate();
    if (type !== 'over') {
      emit(this, `snake-${type}`, { score, player });
      return;
    }
    const isNewBest = score > (this.#bests.get(this.#setup.key) ?? 0);
    if (isNewBest) this.#bests.set(this.#setup.key, score);
    this.#isNewBest = isNewBest;
    emit(this, 'snake-over', { score, player, status, cause: crash, winner, isNewBest });
  }

  /** Waits a moment, so that whoever set the bad value can listen for the error. */
  #report(error: unknown): void {
    const cause = error instanceof Error ? error.message : String(error);
    console.error(`<snake-game>: ${cause}`);
    queueMicrotask(() => emit(this, 'snake-error', { cause }));
  }
}
