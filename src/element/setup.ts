import {
  createGame,
  type GameOptions,
  oneOf,
  type PresetName,
  type Rules,
  refuse,
  resolveRules,
} from '../engine/index.js';
import type { SnakeGameProps } from './props.js';

/** The game that the attributes and `options` ask for. */
export interface Setup {
  readonly preset: PresetName;
  readonly rules: Rules;
  /** Only if one was given. */
  readonly seed: number | undefined;
  /** Equal for equal rules. */
  readonly rulesKey: string;
  /** Equal for equal games. */
  readonly key: string;
}

const MAX_PACE = 5000;

/** Nothing, for a pace that makes no sense. */
export function paceOf({ pace = 1 }: SnakeGameProps): number | undefined {
  return +pace > 0 && +pace <= MAX_PACE ? +pace : undefined;
}

const listed = <T>(list: T | string): T | string[] =>
  typeof list === 'string' ? list.trim().split(/\s+/) : list;

/** Who steers each snake, from the first. */
export const seatsOf = ({ seats, autopilot }: SnakeGameProps): readonly unknown[] =>
  [listed(seats) ?? (autopilot || 'person')].flat();

/** Lays each part over the ones before it. Throws if they make no game. */
function setupOf(parts: object[], known: Setup | undefined): Setup {
  const given = parts.flatMap(Object.entries).filter(([, value]) => value !== undefined);
  const options: GameOptions = Object.fromEntries(given);
  const { seed, preset = 'standard' } = options;
  const rules = resolveRules(options);
  const rulesKey = JSON.stringify(rules);
  const key = `${preset} ${seed} ${rulesKey}`;
  // Only a game finds every fault, but on a large board it is slow to make.
  if (key !== known?.key) createGame(options);
  return { preset, rules, seed, rulesKey, key };
}

/** A value that makes no sense is reported and left out, so that there is always a game. */
export function readSetup(
  props: SnakeGameProps,
  levelOptions: GameOptions | undefined,
  known: Setup | undefined,
  report: (error: unknown) => void,
): Setup {
  const {
    preset,
    difficulty,
    seed,
    map,
    options,
    buttons = 'auto',
    capture = 'page',
    seats,
  } = props;
  const attempt = <T>(work: () => T, onError = report): T | undefined => {
    try {
      return work();
    } catch (error) {
      onError(error);
      return undefined;
    }
  };
  attempt(() => oneOf('buttons', buttons, ['auto', 'always', 'never']));
  attempt(() => oneOf('capture', capture, ['page']));
  attempt(() => paceOf(props) || refuse('pace', `above 0 and at most ${MAX_PACE}`, props.pace));
  const parts = [
    { preset },
    { difficulty },
    // Text that is no whole number stays as it is, for the error to show.
    { seed: /^\s*-?\d+\s*$/.test(`${seed}`) ? Number(seed) : seed },
    { map: listed(map) },
    { players: seats && seatsOf(props).length },
    levelOptions ?? {},
    options ?? {},
  ];
  const whole = attempt(() => setupOf(parts, known), Boolean);
  if (whole) return whole;
  const good: object[] = [];
  for (const part of parts) if (attempt(() => setupOf([...good, part], known))) good.push(part);
  return setupOf(good, known);
}
