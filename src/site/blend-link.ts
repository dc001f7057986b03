// A game of free play as the part of a link after `?`, such as `modes=mines,warp&size=17x15`.
import {
  difficulties,
  findClash,
  fixNames,
  modeNames,
  presetNames,
  resolveRules,
} from '../engine/index.js';
import {
  boardSizes,
  type GameValues,
  hasRoomForFence,
  type ModeSwitch,
  type ModeValues,
  modeChoices,
  modeSwitches,
  moveMsLimits,
  noModes,
  optionsFor,
  shapes,
  sideLimits,
} from './free-play-options.js';

/** A value after `?` in the address that was left out. */
export interface BadParameter {
  readonly name: string;
  readonly value: string;
  /** What it could have been. A seed and a clash have no such list. */
  readonly allowed?: readonly string[];
  /** For a `mode` that exists, but cannot be played with an `other` before it in the link. */
  readonly clash?: { readonly mode: ModeSwitch; readonly other: ModeSwitch };
}

export const linkParameters = [
  'preset',
  'difficulty',
  'shape',
  'seed',
  'modes',
  'size',
  'edges',
  'foods',
  'speed',
  'fence',
  'fixes',
];

export function writeLink(values: GameValues): string {
  const { preset, difficulty, edges, foodCount, moveMs, fence, seed } = values;
  const options = optionsFor(values);
  const modes = modeSwitches.filter((name) =>
    name === 'timeAttack' ? values[name] : options[name],
  );
  const { fixes } = resolveRules(options);
  return [
    `preset=${preset}`,
    `difficulty=${difficulty}`,
    modes.length > 0 && `modes=${modes.join()}`,
    options.width && `size=${options.width}x${options.height}`,
    edges !== 'usual' && `edges=${edges}`,
    foodCount > 1 && `foods=${foodCount}`,
    moveMs > 0 && `speed=${moveMs}`,
    fence && hasRoomForFence(values) && 'fence',
    fixes && `fixes=${fixes.join()}`,
    seed !== undefined && `seed=${seed}`,
  ]
    .filter((part) => part)
    .join('&');
}

function readModes(list: string, bad: BadParameter[]): Partial<ModeValues> {
  const modes: Partial<Record<ModeSwitch, boolean>> = {};
  for (const value of list.split(/[\s,，]+/).filter((word) => word)) {
    const mode = modeSwitches.find((one) => one.toLowerCase() === value.toLowerCase());
    const other = mode && modeNames.find((one) => one === findClash(mode, modes));
    if (!mode) bad.push({ name: 'modes', value, allowed: modeSwitches });
    else if (other) bad.push({ name: 'modes', value, clash: { mode, other } });
    else modes[mode] = true;
  }
  return modes;
}

function readSize(value: string, bad: BadParameter[]): Partial<ModeValues> {
  const [width, height] = /^(\d+)[x×X](\d+)$/.exec(value)?.slice(1).map(Number) ?? [];
  const named = modeChoices.size.find(
    (name) =>
      name !== 'usual' &&
      name !== 'own' &&
      boardSizes[name].width === width &&
      boardSizes[name].height === height,
  );
  if (named) return { size: named };
  if (modeChoices.ownWidth.includes(width) && modeChoices.ownHeight.includes(height))
    return { size: 'own', ownWidth: width, ownHeight: height };
  const { min, max } = sideLimits;
  bad.push({ name: 'size', value, allowed: [`${min}x${min} … ${max}x${max}`] });
  return {};
}

function readBlend(query: URLSearchParams, bad: BadParameter[]): Partial<ModeValues> {
  function oneOf<Name extends keyof ModeValues>(
    parameter: string,
    name: Name,
    allowed?: string[],
  ): object {
    const given = query.get(parameter);
    const values: readonly unknown[] = modeChoices[name];
    const value = values.find((one) => `${one}` === given);
    if (given !== null && value === undefined)
      bad.push({ name: parameter, value: given, allowed: allowed ?? values.map(String) });
    return value === undefined ? {} : { [name]: value };
  }
  const size = query.get('size');
  return {
    ...readModes(query.getAll('modes').join(), bad),
    ...(size !== null && readSize(size, bad)),
    ...oneOf('edges', 'edges'),
    ...oneOf('foods', 'foodCount'),
    ...oneOf('speed', 'moveMs', [`${moveMsLimits.min} … ${moveMsLimits.max}`]),
    fence: query.has('fence'),
  };
}

/** The parameter's value, if it is one of the `allowed` ones. */
export function readName<Name extends string>(
  query: URLSearchParams,
  name: string,
  allowed: readonly Name[],
  bad: BadParameter[],
): Name | undefined {
  const value = query.get(name);
  const known = allowed.find((one) => one === value);
  if (value !== null && !known) bad.push({ name, value, allowed });
  return known;
}

function readSeed(value: string | null, bad: BadParameter[]): number | undefined {
  if (value === null) return undefined;
  if (/^-?\d+$/.test(value) && Number.isSafeInteger(Number(value))) return Number(value);
  bad.push({ name: 'seed', value });
  return undefined;
}

/**
 * A link that the site has written names its preset and its difficulty, and plays for ever with the fixes
 * that it names. One that was typed with less is a new game.
 */
function readFixes(query: URLSearchParams, bad: BadParameter[]): string[] | undefined {
  if (!query.has('fixes') && !(query.has('preset') && query.has('difficulty'))) return undefined;
  const named = (query.get('fixes') ?? '').split(',').filter((word) => word);
  for (const value of named)
    if (!fixNames.includes(value)) bad.push({ name: 'fixes', value, allowed: fixNames });
  return fixNames.filter((name) => named.includes(name));
}

/**
 * The game that an address asks for, if any. It takes nothing from the player's settings, so it is the
 * same for everyone. What makes no sense is left out, and added to `bad`.
 */
export function readLink(query: URLSearchParams, bad: BadParameter[]): GameValues | undefined {
  if (!linkParameters.some((name) => query.has(name))) return undefined;
  return {
    ...noModes,
    ...readBlend(query, bad),
    preset: readName(query, 'preset', presetNames, bad) ?? 'standard',
    difficulty: readName(query, 'difficulty', difficulties, bad) ?? 'normal',
    shape: readName(query, 'shape', shapes, bad) ?? 'square',
    seed: readSeed(query.get('seed'), bad),
    fixes: readFixes(query, bad),
  };
}
