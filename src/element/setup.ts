import {
  createGame,
  type GameOptions,
  type Preset,
  presets,
  type Rules,
  resolveRules,
} from '../engine/index.js';

/** The game that the attributes and `options` ask for. */
export interface Setup {
  readonly preset: Preset;
  readonly rules: Rules;
  /** Only if one was given. */
  readonly seed: number | undefined;
  /** Equal for equal rules. */
  readonly rulesKey: string;
  /** Equal for equal games. */
  readonly key: string;
}

/** An attribute that should be a number. Anything else stays as it is, for the error to show. */
export function numberOrText(text: string | number | undefined): unknown {
  return /^\s*-?\d+\s*$/.test(`${text}`) ? Number(text) : text;
}

/** Lays each part over the ones before it. A part that makes no sense is reported and left out. */
export function readSetup(parts: object[], report: (error: unknown) => void): Setup {
  const merge = (some: object[]): GameOptions =>
    Object.fromEntries(some.flatMap(Object.entries).filter(([, value]) => value !== undefined));
  const errorOf = (some: object[]): unknown => {
    try {
      createGame(merge(some));
      return undefined;
    } catch (error) {
      return error;
    }
  };
  const good = errorOf(parts) ? [] : [...parts];
  for (const part of good.length ? [] : parts) {
    const error = errorOf([...good, part]);
    if (error) report(error);
    else good.push(part);
  }
  const options = merge(good);
  const { seed, preset = 'standard' } = options;
  const rules = resolveRules(options);
  const rulesKey = JSON.stringify(rules);
  return { preset: presets[preset], rules, seed, rulesKey, key: `${preset} ${seed} ${rulesKey}` };
}
