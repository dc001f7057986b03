// Which modes a game's options turn on, and whether they go together.
import {
  checkFlag,
  checkInteger,
  checkList,
  checkObject,
  checkOneOf,
  OptionError,
  throwInvalid,
} from './errors.js';
import { type ActiveMode, errorOfMode, type ModeSet, modeSetOf, noModes } from './hooks.js';
import { checkWord, type Mode, type ModeReference, type PieceRule } from './mode.js';
import { builtInModes, type RespawningName } from './modes/index.js';
import type { BasicRules, Start } from './options.js';

type BuiltIn = typeof builtInModes;
type OptionOf<One> = One extends Mode<infer Option> ? Option : never;

type Switch = {
  [Name in keyof BuiltIn]: OptionOf<BuiltIn[Name]> extends true ? Name : never;
}[keyof BuiltIn];

/** The name of a built-in mode that is simply on or off, and is added to a game. One that respawns makes a game of its own. */
export type ModeName = Exclude<Switch, RespawningName>;

/** Each built-in mode is an option of its own. */
export type ModeOptions = {
  readonly [Name in keyof BuiltIn]?:
    | (Name extends Switch ? boolean : OptionOf<BuiltIn[Name]>)
    | undefined;
} & {
  /** Modes from `defineMode`. Their hooks run after those of the built-in ones, in this order. */
  readonly modes?: readonly Mode[] | undefined;
};

const MAX_OWN_MODES = 32;
const builtIn: readonly Mode[] = Object.values(builtInModes);
const optionIn = (options: ModeOptions, { name }: Mode): unknown => options[name as keyof BuiltIn];

export const builtInNames = builtIn.map(({ name }) => name);

/** By field of a food or an item: the built-in mode that would take it for its own. */
export const fieldOwners: ReadonlyMap<string, string> = new Map(
  builtIn.flatMap(({ name, definition: { fields = {} } }) =>
    Object.entries(fields).flatMap(([field, type]) =>
      type === 'shared' ? [] : [[field, name] as const],
    ),
  ),
);

export const modeNames = builtIn
  .filter(({ definition }) => !definition.readOption && !definition.respawns)
  .map(({ name }) => name) as readonly ModeName[];

/** The mode that a match is played with, so that every round ends. */
export const matchMode = modeNames.find(
  (name) => builtInModes[name].definition.endsEveryGame,
) as ModeName;

const isMode = (value: unknown): value is Mode =>
  typeof (value as Mode | undefined)?.definition === 'object';

const describeMode = ({ name, version }: ModeReference): string => `"${name}", version ${version}`;

function checkReference(given: unknown, path: string): ModeReference {
  const reference = checkObject(path, given) as ModeReference;
  checkWord(`${path}.name`, reference.name);
  checkInteger(`${path}.version`, reference.version, 1, 1e6);
  return reference;
}

function throwMissing(wanted: ModeReference, reason: string): never {
  const problem = { code: 'missingMode', option: 'modes', value: wanted.name } as const;
  throw new OptionError(`this needs the mode ${describeMode(wanted)}, ${reason}`, problem);
}

export function checkModes(modes: readonly Mode[] | undefined): Mode[] {
  return checkList('modes', modes ?? [], 0, MAX_OWN_MODES, (mode: unknown, path) => {
    if (isMode(mode)) return mode;
    const isReference = Object.values(Object(mode)).every((value) => typeof value !== 'function');
    if (typeof mode === 'object' && isReference)
      throwMissing(checkReference(mode, path), 'which was not given');
    return throwInvalid({ code: 'wrongType', option: path }, 'what defineMode gives', mode);
  });
}

/** Rules or a level as a file holds them, with each mode that they name in place of its name. */
export function withModes<Options extends object>(
  options: Options,
  given?: readonly Mode[],
): Options {
  const known = checkModes(given);
  const named = (options as ModeOptions | undefined)?.modes;
  if (!Array.isArray(named)) return options;
  const modes = checkList('modes', named, 0, MAX_OWN_MODES, (one, path) => {
    if (isMode(one)) return one;
    const wanted = checkReference(one, path);
    const versions = known.filter(({ name }) => name === wanted.name);
    const mode = versions.find(({ version }) => version === wanted.version);
    if (!mode) {
      const others = versions.map(({ version }) => version).join(', ');
      throwMissing(wanted, others ? `but was given version ${others}` : 'which was not given');
    }
    return mode.definition.readOption ? mode.with(wanted.option) : mode;
  });
  return { ...options, modes };
}

/** The signs that a map can have, with these modes beside the built-in ones. */
export function piecesWith(own: readonly Mode[] = []): PieceRule[] {
  return [...builtIn, ...own].flatMap(({ definition }) => definition.pieces ?? []);
}

export const builtInPieces: readonly PieceRule[] = piecesWith();

/** No two modes may share a name, a sign or a kind of piece. */
export function readOwnModes(given: ModeOptions['modes']): Mode[] {
  const own = checkModes(given);
  return own.map((mode, index) => {
    const { name, definition } = mode;
    for (const other of [...builtIn, ...own.slice(0, index)]) {
      const theirs = other.definition.pieces ?? [];
      const shared = definition.pieces?.find(({ sign, kind }) =>
        theirs.some((piece) => piece.sign === sign || piece.kind === kind),
      );
      if (other.name !== name && !shared) continue;
      const what = other.name === name ? 'its name' : `the sign or the kind of its ${shared?.kind}`;
      const problem = { code: 'modesClash', option: other.name, value: name } as const;
      throw new OptionError(
        `the mode "${name}" shares ${what} with the mode "${other.name}"`,
        problem,
      );
    }
    // So that a file holds the setting, even if the default changes later.
    return definition.readOption && !('option' in mode) ? mode.with(undefined) : mode;
  });
}

/** The modes that these options turn on by name. */
const modesOnIn = (options: ModeOptions, own: readonly Mode[] = options.modes ?? []): Mode[] =>
  builtIn.filter((mode) => optionIn(options, mode)).concat(own);

/** `GameView.respawns`, for a game that has not been made. */
export const respawnsIn = (options: ModeOptions): boolean =>
  modesOnIn(options).some(({ definition }) => definition?.respawns);

/** What the modes that are on put in place of the preset's options. */
export function defaultsOfModes(
  options: ModeOptions,
  own: readonly Mode[],
  players: number,
): object {
  const all = modesOnIn(options, own).map(({ name, definition }) => {
    try {
      return definition.defaults?.(players);
    } catch (error) {
      throw errorOfMode(name, 'defaults', error);
    }
  });
  return Object.assign({}, ...all);
}

const clash = (one: Mode, other: Mode): boolean =>
  one.definition.clashesWith?.includes(other.name) === true ||
  other.definition.clashesWith?.includes(one.name) === true;

/** The built-in modes' options as rules hold them. Throws unless they, and the `own` modes, can be played together. */
export function readModeOptions(
  options: ModeOptions,
  own: readonly Mode[],
  players: number,
): ModeOptions {
  // The rules as JSON are the key of a best score, and the first and the third mode have always led in it.
  const values: Record<string, unknown> = {
    [builtIn[0].name]: undefined,
    [builtIn[2].name]: undefined,
  };
  const chosen = builtIn.filter((mode) => {
    const { name, definition } = mode;
    const given = optionIn(options, mode);
    if (given === undefined) return false;
    const value = definition.readOption
      ? definition.readOption(given, name)
      : checkFlag(name, given);
    if (value !== undefined) values[name] = value;
    return value !== undefined;
  });
  const respawns = chosen.concat(own).some(({ definition }) => definition.respawns);
  for (const [index, mode] of chosen.concat(own).entries()) {
    const { name, definition } = mode;
    const isWaived = respawns && definition.isForOnePlayer === 'unlessRespawning';
    if (definition.isForOnePlayer && !isWaived && players > 1)
      throwInvalid({ code: 'onePlayerOnly', option: name }, `1 with ${name}`, players, 'players');
    const other = chosen
      .concat(own)
      .find((one, before) => before < index && clash(one, mode))?.name;
    if (other) {
      const problem = { code: 'modesClash', option: other, value: name } as const;
      throw new OptionError(`${other} cannot be played with ${name}`, problem);
    }
  }
  return values;
}

/** A built-in mode that is on in these options, and cannot be played with the one of this name. */
export function findClash(name: string, options: ModeOptions): keyof BuiltIn | undefined {
  const mode = builtIn.find((one) => one.name === name);
  const other = mode && builtIn.find((one) => optionIn(options, one) && clash(one, mode));
  return other?.name as keyof BuiltIn | undefined;
}

export function withoutOnePlayerModes<Options extends ModeOptions>(options: Options): Options {
  const alone = builtIn.filter(({ definition }) => definition.isForOnePlayer);
  return { ...options, ...Object.fromEntries(alone.map(({ name }) => [name, undefined])) };
}

function activeModesOf(rules: BasicRules & ModeOptions): ActiveMode[] {
  const kinds = new Set(rules.pieces?.map(({ kind }) => kind));
  const active: ActiveMode[] = [];
  for (const mode of builtIn) {
    const { definition } = mode;
    const option = optionIn(rules, mode);
    if (option !== undefined || definition.pieces?.some(({ kind }) => kinds.has(kind)))
      active.push({ definition, option, isBuiltIn: true });
  }
  for (const { definition, option = true } of rules.modes ?? [])
    active.push({ definition, option, isBuiltIn: false });
  return active;
}

export function modeSetFor(rules: BasicRules & ModeOptions): ModeSet {
  const active = activeModesOf(rules);
  return active.length > 0 ? modeSetOf(active) : noModes;
}

/** The fixes that a new game with these rules needs. */
export function fixesFor(rules: BasicRules & ModeOptions, isStartGiven: boolean): string[] {
  const active = activeModesOf(rules).map(({ definition }) => definition);
  const needed = active.flatMap(({ name, fixes = {} }) => {
    const others = active.map((other) => other.name).filter((other) => other !== name);
    try {
      return Object.keys(fixes).filter((fix) =>
        fixes[fix].affects({ rules, others, isStartGiven }),
      );
    } catch (error) {
      throw errorOfMode(name, 'fixes', error);
    }
  });
  return [...new Set(needed)].sort();
}

const fixNamesOf = (modes: readonly Mode[]): string[] => [
  ...new Set(modes.flatMap(({ definition }) => Object.keys(definition.fixes ?? {}))),
];

export const fixNames: readonly string[] = fixNamesOf(builtIn);

export function readFixes(given: readonly string[] | undefined, own: readonly Mode[]): string[] {
  if (given === undefined) return [];
  const known = fixNamesOf([...builtIn, ...own]);
  return checkList('fixes', given, 0, 100, (fix, path) => {
    // Under this code a file is told apart as a newer one.
    if (typeof fix === 'string' && !known.includes(fix))
      throwInvalid({ code: 'unknownName', option: fix.slice(0, 40) }, 'a known fix', fix, path);
    return checkOneOf(path, fix, known);
  }).sort();
}

/** Where the snakes are laid. `rules.starts` stays as it was before any fix, since scores are filed by it. */
export function startsOf(rules: BasicRules, { modes }: ModeSet): readonly Start[] {
  const fixes = modes.flatMap(({ definition }) =>
    (rules.fixes ?? []).flatMap((name) => definition.fixes?.[name] ?? []),
  );
  return fixes.reduce((starts, fix) => fix.starts?.({ ...rules, starts }) ?? starts, rules.starts);
}
