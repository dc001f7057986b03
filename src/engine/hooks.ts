// The modes that are on in a game, and the calling of their hooks.
import { type Hooks, hookNames, type ModeDefinition, ModeError } from './mode.js';
import type { ModeGame } from './mode-game.js';
import type { BotAdvice } from './types.js';

export interface ActiveMode {
  readonly definition: ModeDefinition;
  readonly option: unknown;
  readonly isBuiltIn: boolean;
}

type HookName = keyof Hooks;

/** One hook of the mode with this index. */
export interface Hook<Name extends HookName = HookName> {
  readonly mode: string;
  readonly index: number;
  readonly name: Name;
  readonly run: NonNullable<Hooks[Name]>;
}

/** For each hook, the modes that have it, so that a move spends nothing on the others. */
export type HookLists = { readonly [Name in HookName]: readonly Hook<Name>[] };

/** It never changes, so all copies of a game share it. */
export interface ModeSet {
  readonly modes: readonly ActiveMode[];
  readonly hooks: HookLists;
  readonly causes: readonly string[];
  readonly reportedAs: ReadonlyMap<string, string>;
  readonly foodFactor: number;
  readonly respawns: boolean;
  readonly botAdvice: readonly BotAdvice[];
}

const scoringHooks: readonly HookName[] = ['points', 'items', 'conditions'];

/** A mode that only scores and shows things changes nothing for a snake, and need not say so. */
function adviceOf(definition: ModeDefinition): BotAdvice {
  const onlyScores =
    !definition.pieces &&
    hookNames.every((name) => !definition[name] || scoringHooks.includes(name));
  return definition.bots ?? (onlyScores ? { changes: 'nothing' } : {});
}

export function modeSetOf(modes: readonly ActiveMode[]): ModeSet {
  const definitions = modes.map(({ definition }) => definition);
  const listOf = (name: HookName): Hook[] =>
    definitions.flatMap(({ name: mode, [name]: run }, index) =>
      run ? { mode, index, name, run } : [],
    );
  return {
    modes,
    hooks: Object.fromEntries(hookNames.map((name) => [name, listOf(name)])) as object as HookLists,
    causes: definitions.flatMap(({ causes = [] }) => causes),
    reportedAs: new Map(definitions.flatMap(({ reportedAs = {} }) => Object.entries(reportedAs))),
    botAdvice: definitions.map(adviceOf),
    foodFactor: definitions.reduce((all, { foodFactor = 1 }) => all * foodFactor, 1),
    respawns: definitions.some(({ respawns }) => respawns),
  };
}

export const noModes = modeSetOf([]);

type Arguments<Name extends HookName> = Parameters<Hook<Name>['run']>;

/** One hook may set off another mode's, and the error names the one that failed. */
export const errorOfMode = (mode: string, hook: string, error: unknown): ModeError =>
  error instanceof ModeError ? error : new ModeError(mode, hook, error);

/** `games` are the game as each mode has it. Throws a `ModeError`. */
export function callHook<Name extends HookName>(
  games: readonly ModeGame[],
  hook: Hook<Name>,
  first?: Arguments<Name>[1],
  second?: Arguments<Name>[2],
): ReturnType<Hook<Name>['run']> {
  const run = hook.run as (...values: unknown[]) => ReturnType<Hook<Name>['run']>;
  try {
    return run(games[hook.index], first, second);
  } catch (error) {
    throw errorOfMode(hook.mode, hook.name, error);
  }
}

/** For an answer that makes no sense. */
export function refuseAnswer({ mode, name }: Hook, expected: string, answer: unknown): never {
  const given = answer instanceof Promise ? 'a promise' : `${JSON.stringify(answer) ?? answer}`;
  throw new ModeError(mode, name, `it must return ${expected}, not ${given.slice(0, 60)}`);
}

/** A copy that shares nothing that can change. Throws for what a snapshot could not hold. */
export function copyPlainData<T>(value: T): T {
  if (typeof value === 'object' && value !== null) {
    if (Array.isArray(value)) return value.map(copyPlainData) as T;
    if (Object.getPrototypeOf(value) === Object.prototype) {
      const copy = { ...value };
      for (const name in copy) copy[name] = copyPlainData(copy[name]);
      return copy;
    }
  } else if (typeof value === 'number' ? Number.isFinite(value) : typeof value !== 'function') {
    return value;
  }
  const kind = typeof value === 'number' ? value : `a ${value?.constructor?.name}`;
  throw new TypeError(
    `only finite numbers, text, lists and plain objects can be kept, not ${kind}`,
  );
}
