// Someone's module, loaded: its bot or its mode, and where in its text it went wrong.
import * as botPackage from '../bots/index.js';
import { seedMathRandom } from '../bots/random.js';
import * as canvasPackage from '../canvas/index.js';
import {
  type AsyncBot,
  type Controller,
  type Mode,
  ModeError,
  OptionError,
} from '../engine/index.js';
import * as enginePackage from '../engine/public.js';
import type { ModeLook } from '../looks/look.js';
import { BotError, isPromise } from '../match/index.js';
import { compile, TICK } from './compile.js';
import { describeValue, lineOf, MAX_PRINTS } from './printing.js';
import { type Problem, ProgramError } from './problem.js';
import { likelyMeant } from './spelling.js';
import { MOVE_LIMIT_MS, now, TimeLimit } from './time-limit.js';

/** Runs an expression as a script of its own, which stack traces then name by `address`. */
export type Evaluate = (expression: string) => { value: unknown; address: string };

type Exports = Record<string, unknown>;
type Body = (...names: unknown[]) => Promise<void>;

const QUICK_LOAD_MS = 20;

const packages: Exports = {
  'snake-arcade': enginePackage,
  'snake-arcade/bot': botPackage,
  'snake-arcade/canvas': canvasPackage,
};

/** The engine wraps what a bot or a mode throws. */
const causeOf = (error: unknown): unknown =>
  (error instanceof BotError && error.code === 'threw') || error instanceof ModeError
    ? causeOf(error.cause)
    : error;

function inTime<T>(promise: PromiseLike<T>, findLine?: () => number | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new ProgramError('noAnswer', findLine?.())),
      MOVE_LIMIT_MS,
    );
    Promise.resolve(promise)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

export class Program {
  /** Without a listener, printing costs nothing and has no limit. */
  onPrint: ((line: string) => void) | undefined;
  /** How many times in a row the module's top level has been slow. */
  slowLoads = 0;
  readonly #code: string;
  readonly #evaluate: Evaluate;
  readonly #limit = new TimeLimit();
  #script: ReturnType<Evaluate> | undefined;
  #exports: Exports = {};
  #prints = 0;

  constructor(code: string, evaluate: Evaluate) {
    this.#code = code;
    this.#evaluate = evaluate;
  }

  /** Runs the module from its top. Each call forgets what the one before has kept. */
  async load(): Promise<void> {
    this.#script ??= this.#evaluate(
      `async function (module, exports, require, console, ${TICK}) {${compile(this.#code)}\n}`,
    );
    const module = { exports: {} as Exports };
    const print = (...values: unknown[]): void => this.#print(values);
    // Every method prints, also `table` and `warn`.
    const console = new Proxy({}, { get: () => print });
    const require = (name: string): unknown => {
      if (Object.hasOwn(packages, name)) return packages[name];
      throw new ProgramError('import', this.#lineIn(new Error()), `${name}`);
    };
    seedMathRandom(0);
    this.beginMove();
    const body = this.#script.value as Body;
    const startMs = now();
    await inTime(body(module, module.exports, require, console, this.#limit.tick));
    this.slowLoads = now() - startMs > QUICK_LOAD_MS ? this.slowLoads + 1 : 0;
    this.#exports = module.exports.__esModule ? module.exports : { default: module.exports };
  }

  /** Restarts the time limit and the count of prints. For a bot, `#ask` calls it. */
  beginMove(): void {
    this.#limit.restart();
    this.#prints = 0;
  }

  /** Throws a `ProgramError` if the module has no bot. */
  checkBot(): AsyncBot {
    const bot = this.#exports.default;
    if (typeof bot === 'function') return bot as AsyncBot;
    throw new ProgramError('noBot', this.#lineWith(/export\s+default/));
  }

  get bot(): AsyncBot {
    const bot = this.checkBot();
    return (game, player) => {
      this.beginMove();
      const controller: Controller = bot(game, player);
      if (typeof controller?.next !== 'function')
        throw new ProgramError('noNext', this.#lineWith(/export\s+default/));
      return {
        next: () => this.#ask(controller),
        boosts: () => controller.boosts?.() === true,
        plan: () => controller.plan?.() ?? [],
        marks: () => controller.marks?.() ?? [],
      };
    };
  }

  /** Throws a `ProgramError` if the module has none. */
  get mode(): Mode {
    const mode = this.#exports.default as Mode | undefined;
    if (!mode?.definition) throw new ProgramError('noMode', this.#lineWith(/export\s+default/));
    return mode;
  }

  /** Those that it exports, by any name. */
  get looks(): ModeLook[] {
    return Object.values(this.#exports as Record<string, ModeLook>).filter((one) => one?.isLook);
  }

  /** For anything that was thrown while it loaded or played. */
  problemOf(thrown: unknown): Problem {
    const error = causeOf(thrown);
    if (error instanceof ProgramError) return error.problem;
    if (error instanceof BotError) {
      const answer = describeValue(error.cause);
      const written = typeof error.cause === 'string' ? this.#lineWith(answer) : undefined;
      return new ProgramError('nonsense', written ?? this.#nextLine, answer).problem;
    }
    if (error instanceof OptionError && error.code === 'unknownName') {
      const { option: name, allowed = [] } = error;
      const line = /^\w+$/.test(name) ? this.#lineWith(definitionOf(name)) : undefined;
      const { problem } = new ProgramError('unknownName', line ?? this.#lineIn(error), name);
      const names = allowed.map(String);
      const meant = likelyMeant(name, names) ?? names.find((one) => one.startsWith(`${name}-`));
      return { ...problem, meant };
    }
    const hook = thrown instanceof ModeError ? /\w+$/.exec(thrown.hook)?.[0] : undefined;
    const line = this.#lineIn(error) ?? (hook ? this.#lineWith(definitionOf(hook)) : undefined);
    // Strips what means nothing to its author: Sucrase's prefixes for packages, and our class names.
    const detail =
      error instanceof Error
        ? error.message.replace(/\b_\w+\.| of (object )?'?#<\w+>'?/g, '')
        : describeValue(error);
    return new ProgramError(error instanceof OptionError ? 'refused' : 'threw', line, detail)
      .problem;
  }

  #ask(controller: Controller): ReturnType<Controller['next']> {
    this.beginMove();
    const answer = controller.next();
    if (this.#limit.error) throw this.#limit.error;
    return isPromise(answer) ? inTime(answer, () => this.#nextLine) : answer;
  }

  #print(values: unknown[]): void {
    if (!this.onPrint) return;
    if (++this.#prints > MAX_PRINTS) throw new ProgramError('flood', this.#lineIn(new Error()));
    this.onPrint(lineOf(values));
  }

  get #nextLine(): number | undefined {
    return this.#lineWith(NEXT);
  }

  #lineWith(pattern: RegExp | string): number | undefined {
    const at =
      typeof pattern === 'string' ? this.#code.indexOf(pattern) : this.#code.search(pattern);
    return at < 0 ? undefined : this.#code.slice(0, at).split('\n').length;
  }

  /** The innermost place of the stack that is in the program. */
  #lineIn(error: unknown): number | undefined {
    if (!this.#script || !(error instanceof Error)) return undefined;
    const place = error.stack?.split(`${this.#script.address}:`)[1];
    return place ? Number.parseInt(place, 10) || undefined : undefined;
  }
}

/** Where a method of this name is written, as opposed to called. */
const definitionOf = (name: string): RegExp => new RegExp(`(?<!\\.|//.*)\\b${name}\\s*[(:]`);

const NEXT = definitionOf('next');
