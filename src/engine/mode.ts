// What a mode is. The built-in modes are written against this file, as anyone's are.
import { checkFields, checkInteger, checkObject, throwInvalid } from './errors.js';
import type { Cell, Direction } from './geometry.js';
import type { ModeGame, ModeSnake } from './mode-game.js';
import type { BasicOptions, BasicRules, MapPiece, Start } from './options.js';
import { type BotAdvice, type Condition, type Item, reservedCauses } from './types.js';

/** The moments at which a mode has a say, in the order of a move. `Game` is the `ModeGame` that each is given. */
export interface Hooks<Game = ModeGame> {
  /** Once, when the snakes and the map's pieces are on the board, and before the first food. */
  start?(game: Game): void;

  /** A snake's player has been replaced by a new one, as online. */
  join?(game: Game, snake: ModeSnake): void;
  /** A living snake's player has pressed boost. With this hook, a game has that key and its button. */
  boost?(game: Game, snake: ModeSnake): void;
  /** The players have chosen their turns, and no snake has stepped yet. */
  beforeMove?(game: Game): void;

  // `isSafe` asks these three too, about a move that is never made. So they only answer, and change nothing.
  /** A direction that the snake must take, whatever its player wants. */
  steer?(game: Game, snake: ModeSnake): Direction | undefined;
  /** How the step onto the cell `to` differs from a plain one. */
  aim?(game: Game, snake: ModeSnake, to: Cell): Aim | undefined;
  /** One of the mode's `causes`, if the head cannot survive on `to`. It also names a solid food that is hit. */
  judge?(game: Game, snake: ModeSnake, to: Cell): string | undefined;

  /** True if a snake that is about to crash waits instead. For a mode that `isForOnePlayer`. */
  rescue?(game: Game, snake: ModeSnake): boolean;
  /** For each snake that has moved, before it eats. */
  afterStep?(game: Game, snake: ModeSnake): void;
  /** What the food that this snake is eating is worth. */
  points?(game: Game, snake: ModeSnake, points: number): number;
  /** For each snake that has moved, once all have eaten. */
  afterFeed?(game: Game, snake: ModeSnake): void;
  /** For each snake that has crashed in this move. It has left the board, but still has its `cells`. */
  afterCrash?(game: Game, snake: ModeSnake): void;
  /** The moment to end the game: no new food has appeared yet. */
  finish?(game: Game): void;
  /** Whether new food should go here. On a crowded board it goes anywhere. */
  allowsFood?(game: Game, cell: Cell): boolean;
  /** For each new food. `number` counts them from 0. */
  afterFood?(game: Game, cell: Cell, number: number): void;
  /** For each food eaten, once the next has appeared. `count` is that of all snakes' meals, from 1. */
  afterMeal?(game: Game, snake: ModeSnake, count: number): void;
  /** Last of all, in every move and at the start. */
  afterMove?(game: Game): void;

  /** For a snake that any mode has put on the board anew: the moment to forget what held it. */
  afterRespawn?(game: Game, snake: ModeSnake): void;
  /** For a food or an item that has left the board in whatever way, or else has moved `to` another cell. */
  afterLeaving?(game: Game, item: Item, to: Cell | undefined): void;
  /** What players see on the board, beside what the mode has put there. These block nothing. */
  items?(game: Game): Item[];
  /** What players see of the mode's hold on the snakes. */
  conditions?(game: Game): Condition[];
}

export const hookNames = [
  'start',
  'join',
  'boost',
  'beforeMove',
  'steer',
  'aim',
  'judge',
  'rescue',
  'afterStep',
  'points',
  'afterFeed',
  'afterCrash',
  'finish',
  'allowsFood',
  'afterFood',
  'afterMeal',
  'afterMove',
  'afterRespawn',
  'afterLeaving',
  'items',
  'conditions',
] as const satisfies readonly (keyof Hooks)[];

export interface Aim {
  /** The head lands here instead. */
  readonly to?: Cell;
  /** The food there is not eaten. `afterStep` must move or remove it. */
  readonly pushesFood?: boolean;
  readonly passesBodies?: boolean;
}

/** What a sign in a map stands for. It becomes an item of this kind, and turns its mode on. */
export interface PieceRule<Game = ModeGame> {
  /** One letter or symbol. */
  readonly sign: string;
  readonly kind: string;
  readonly direction?: Direction;
  readonly isSolid?: boolean;
  /** For a solid one that goes with no key or the like: the checks count on a way through it. */
  readonly givesWay?: boolean;
  /** Puts it on the board in another way. */
  lay?(game: Game, piece: MapPiece): void;
}

/**
 * What a field of an item holds, by which a snapshot is checked. Other modes may use a `shared` field
 * as they like, so `isValid` has to check it.
 */
export type FieldType = 'cell' | 'integer' | 'flag' | 'directions' | 'shared';

/** A change to a released rule. New games that it affects name it in their rules, and all others play as before. */
export interface Fix {
  /** `others` are the other modes' names. A start is given if the options or the map say where it is. */
  affects(game: { rules: BasicRules; others: readonly string[]; isStartGiven: boolean }): boolean;
  /** Where the snakes of such a game start. */
  starts?(rules: BasicRules): readonly Start[];
}

/** Only `state` and `readOption` say what these two types are. */
type GameOf<State, Option> = ModeGame<NoInfer<State>, NoInfer<Option>>;

export interface ModeDefinition<State = unknown, Option = unknown>
  extends Hooks<GameOf<State, Option>> {
  /** Letters, digits and hyphens. Files name the mode by this and its version. */
  readonly name: string;
  /** Raise it whenever a game would go otherwise. */
  readonly version: number;
  /** The first `game.state`: an object of plain data, as JSON holds it. Keep nothing anywhere else. */
  state?(game: GameOf<undefined, Option>): State;
  /** Checks a setting, and returns it as `game.option`. A mode without this is simply on or off. */
  readOption?(value: unknown, name: string): Option;
  /** Its own ways to crash: what `judge` returns, and the kinds of its solid items. */
  readonly causes?: readonly string[];
  /** By cause: the `crash` that a snake is given for it. The cause is then its `stoppedBy`. */
  readonly reportedAs?: Readonly<Record<string, string>>;
  readonly pieces?: readonly PieceRule<GameOf<State, Option>>[];
  readonly bots?: BotAdvice;
  /** With `unlessRespawning`, several can play it beside a mode that `respawns`. */
  readonly isForOnePlayer?: boolean | 'unlessRespawning';
  /** It brings crashed snakes back. Crashes then end no game, and the highest score wins, not the longest snake. */
  readonly respawns?: boolean;
  /** The options that a new game with it has, in place of the preset's, unless they are given. */
  defaults?(players: number): BasicOptions & { readonly timeLimitMs?: number };
  /** Every game of it comes to an end. Matches are played with the built-in mode that says so. */
  readonly endsEveryGame?: boolean;
  /** The names of the modes that it cannot be played with. */
  readonly clashesWith?: readonly string[];
  /** By how much it multiplies the number of foods. */
  readonly foodFactor?: number;
  readonly fixes?: Readonly<Record<string, Fix>>;
  /** For a snapshot from elsewhere: the fields that it gives to food and items, and whether its state makes sense. */
  readonly fields?: Readonly<Record<string, FieldType>>;
  isValid?(game: GameOf<State, Option>): boolean;
}

/** A mode as a file names it. */
export interface ModeReference {
  readonly name: string;
  readonly version: number;
  readonly option?: unknown;
}

/** As JSON it is only its `ModeReference`. */
export interface Mode<Option = unknown> extends ModeReference {
  readonly definition: ModeDefinition;
  /** The same mode with a setting, for one that has a `readOption`. */
  with(option: Option): Mode<Option>;
}

/** A mode's hook has thrown, or has asked for what cannot be. `cause` is what it threw. */
export class ModeError extends Error {
  override name = 'ModeError';
  readonly mode: string;
  readonly hook: string;

  constructor(mode: string, hook: string, cause: unknown) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    super(`the mode "${mode}" failed in ${hook}: ${reason}`, { cause });
    this.mode = mode;
    this.hook = hook;
  }
}

const functionNames = [...hookNames, 'state', 'readOption', 'isValid', 'defaults'] as const;

const fieldNames = [
  ...['name', 'version', ...functionNames, 'causes', 'reportedAs', 'pieces', 'bots'],
  ...[
    'isForOnePlayer',
    'respawns',
    'endsEveryGame',
    'clashesWith',
    'foodFactor',
    'fixes',
    'fields',
  ],
];

const pieceFields: (keyof PieceRule)[] = [
  'sign',
  'kind',
  'direction',
  'isSolid',
  'givesWay',
  'lay',
];
const adviceFields: (keyof BotAdvice)[] = [
  'changes',
  'isPlainToSee',
  'harm',
  'health',
  'targets',
  'detours',
  'movesToFood',
  'dangers',
  'closing',
];

/** For the names of modes, of kinds of items and of causes, which files and pages hold. */
export function checkWord(option: string, value: unknown): string {
  if (typeof value === 'string' && /^[a-z][a-z\d-]{0,39}$/i.test(value)) return value;
  const expected = 'a word of up to 40 English letters, digits and hyphens';
  return throwInvalid({ code: 'wrongType', option }, expected, value);
}

/** Level files trim and normalise their rows, and read `V` as `v`. */
const isFreeSign = (sign: unknown): boolean =>
  typeof sign === 'string' && /^[^\s\d.#*<>^vV]$/.test(sign) && sign.normalize('NFKC') === sign;

function checkDefinition(definition: ModeDefinition): void {
  const name = checkWord('name', checkObject('a mode', definition).name);
  const refuse = (field: string, expected: string, value: unknown): never =>
    throwInvalid({ code: 'wrongType', option: `${name}.${field}` }, expected, value);
  const listOf = <T>(field: string, list: readonly T[] = []): readonly T[] =>
    Array.isArray(list) ? list : refuse(field, 'a list', list);

  checkInteger(`${name}.version`, definition.version, 1, 1e6);
  checkInteger(`${name}.foodFactor`, definition.foodFactor ?? 1, 1, 10);
  checkFields(`a field of ${name}`, definition, fieldNames);
  for (const field of functionNames) {
    const hook = definition[field];
    if (hook !== undefined && typeof hook !== 'function') refuse(field, 'a function', hook);
  }
  checkFields(`a field of ${name}.bots`, definition.bots ?? {}, adviceFields);
  listOf('clashesWith', definition.clashesWith);
  for (const cause of listOf('causes', definition.causes)) {
    if (reservedCauses.includes(checkWord(`${name}.causes`, cause)))
      refuse('causes', 'names that the game does not use itself', cause);
  }
  for (const piece of listOf('pieces', definition.pieces)) {
    checkWord(`${name}.pieces: kind`, piece?.kind);
    checkFields(`a field of ${name}.pieces`, piece, pieceFields);
    if (!isFreeSign(piece.sign))
      refuse('pieces: sign', 'one letter or symbol that maps do not use, and no emoji', piece.sign);
  }
  // A snake that stops after all crashes were judged would lie where a rival was told there is room.
  if (definition.rescue && definition.isForOnePlayer !== true)
    refuse('isForOnePlayer', 'true in a mode with rescue', definition.isForOnePlayer);
}

function modeOf<Option>(definition: ModeDefinition, setting?: { option: unknown }): Mode<Option> {
  const { name, version, readOption } = definition;
  const withOption = (given: Option): Mode<Option> => {
    if (!readOption)
      throwInvalid({ code: 'wrongType', option: name }, 'used with no setting', given);
    return modeOf(definition, { option: readOption(given, name) });
  };
  // What is not enumerable stays out of JSON and of messages to workers.
  const mode = Object.defineProperties(
    { name, version, ...setting },
    { definition: { value: definition }, with: { value: withOption } },
  );
  return Object.freeze(mode) as Mode<Option>;
}

/** Makes a mode for the option `modes`. Throws an `OptionError` if the definition makes no sense. */
export function defineMode<State = undefined, Option = true>(
  definition: ModeDefinition<State, Option>,
): Mode<Option> {
  checkDefinition(definition as ModeDefinition);
  return modeOf({ ...definition } as ModeDefinition);
}
