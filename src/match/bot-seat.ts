import {
  type AsyncBot,
  type Cell,
  type Controller,
  checkOneOf,
  type Direction,
  directions,
  type GameView,
  ModeError,
  throwInvalid,
} from '../engine/index.js';

/** True of any promise, also one from another frame or from a library. */
export function isPromise(answer: unknown): answer is PromiseLike<Direction> {
  return typeof (answer as PromiseLike<Direction> | undefined)?.then === 'function';
}

/** Calls someone's bot for a new round. Throws if what it returns cannot steer. */
export function createController(bot: AsyncBot, game: GameView, player: number): Controller {
  const controller = bot(game, player);
  if (typeof controller?.next === 'function') return controller;
  const problem = { code: 'wrongType', option: 'what a bot returns' } as const;
  return throwInvalid(problem, 'an object with a method next()', controller);
}

/** A bot threw, or gave an answer that is no direction. `cause` is what it threw or answered. */
export class BotError extends Error {
  override name = 'BotError';
  readonly player: number;
  readonly code: 'threw' | 'nonsense';

  constructor(player: number, code: BotError['code'], cause: unknown, reason: unknown = cause) {
    const text = reason instanceof Error ? reason.message : String(reason);
    super(`the bot of player ${player + 1} failed: ${text}`, { cause });
    this.player = player;
    this.code = code;
  }
}

/** One bot in one round. It is asked once for each move, however long it takes to answer. */
export class BotSeat {
  /** While the bot is thinking. It never rejects: `poll` throws instead. */
  thinking: Promise<void> | undefined;
  /** Whether it presses boost with its present answer. */
  boosts = false;
  readonly #createController: () => Controller;
  readonly #player: number;
  #controller: Controller | undefined;
  readonly #game: GameView;
  #answer: Direction | BotError | ModeError | undefined;

  constructor(bot: AsyncBot, game: GameView, player: number) {
    this.#player = player;
    this.#game = game;
    this.#createController = () => createController(bot, game, player);
  }

  /** The direction for the coming move, or `undefined` while the bot is thinking. */
  poll(): Direction | undefined {
    if (this.#answer === undefined && !this.thinking) this.#ask();
    if (this.#answer instanceof Error) throw this.#answer;
    return this.#answer;
  }

  /** Call once the move is made. */
  clearAnswer(): void {
    this.#answer = undefined;
    this.boosts = false;
  }

  /** A plan is only a picture, so one that fails is left out. */
  plan(): Cell[] {
    try {
      return [...(this.#controller?.plan?.() ?? [])];
    } catch {
      return [];
    }
  }

  #ask(): void {
    try {
      this.#controller ??= this.#createController();
      const answer = this.#controller.next();
      if (isPromise(answer)) this.thinking = this.#await(answer);
      else this.#accept(answer);
    } catch (error) {
      this.#fail(error);
    }
  }

  async #await(answer: PromiseLike<Direction>): Promise<void> {
    try {
      this.#accept(await answer);
    } catch (error) {
      this.#fail(error);
    }
    this.thinking = undefined;
  }

  /** A bot that tries moves is the first to run into a fault of the game's modes, which is not its own. */
  #fail(error: unknown): void {
    const isOfMode = error instanceof ModeError && this.#game.activeModes.includes(error.mode);
    this.#answer = isOfMode ? error : new BotError(this.#player, 'threw', error);
  }

  #accept(answer: unknown): void {
    this.boosts = this.#game.hasBoost && this.#controller?.boosts?.() === true;
    try {
      this.#answer = checkOneOf('its answer', answer, directions);
    } catch (error) {
      this.#answer = new BotError(this.#player, 'nonsense', answer, error);
    }
  }
}
