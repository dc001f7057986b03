// What `createEnv` is given, checked and with its defaults.
import {
  type Bot,
  checkFields,
  checkInteger,
  checkList,
  checkName,
  checkNumber,
  checkObject,
  checkSeed,
  type GameOptions,
  type Rules,
  randomSeed,
  resolveRules,
  throwInvalid,
} from '../engine/index.js';
import { type ObservationOptions, observationNames } from './observations.js';

export interface Rewards {
  /** For the points of one plain food. What is worth more points gives more. By default 1. */
  readonly food: number;
  /** By default 1. */
  readonly win: number;
  /** For a crash, or any other end with no win or draw. By default -1. */
  readonly loss: number;
  /** For every move. By default 0. */
  readonly move: number;
}

export interface EnvOptions extends ObservationOptions {
  /** How many games one step moves. By default 1. */
  readonly count?: number | undefined;
  /** Those of `createGame`. With a `seed` among them, every episode has that one. */
  readonly options?: GameOptions | undefined;
  /** The first episode of game `n` has the seed `seed + n`, and the later ones follow from that. */
  readonly seed?: number | undefined;
  /** Bots for the last snakes of each game. The others are agents. */
  readonly opponents?: readonly Bot[] | undefined;
  readonly rewards?: Partial<Rewards> | undefined;
  /** An episode is truncated after so many moves. By default there is no such limit. */
  readonly maxMoves?: number | undefined;
  /** The same, for moves in a row in which no agent scores. By default 100 and two for each cell. */
  readonly maxMovesWithoutPoints?: number | undefined;
}

export interface Settings {
  readonly count: number;
  readonly rules: Rules;
  readonly seed: number;
  readonly fixedSeed: number | undefined;
  /** In one game. */
  readonly agents: number;
  readonly opponents: readonly Bot[];
  readonly rewards: Rewards;
  readonly maxMoves: number;
  readonly maxMovesWithoutPoints: number;
}

const MAX_COUNT = 100_000;

const defaultRewards: Rewards = { food: 1, win: 1, loss: -1, move: 0 };

const optionNames = [
  ...['count', 'options', 'seed', 'opponents', 'rewards', 'maxMoves', 'maxMovesWithoutPoints'],
  ...observationNames,
];

function readRewards(given: Partial<Rewards>): Rewards {
  const rewards = { ...defaultRewards };
  for (const [name, value] of Object.entries(checkObject('rewards', given))) {
    checkName('a reward', name, Object.keys(defaultRewards), 'rewards.');
    if (value !== undefined)
      rewards[name as keyof Rewards] = checkNumber(`rewards.${name}`, value, -1e9, 1e9);
  }
  return rewards;
}

/** Opponents bring their own snakes, unless the options have more than one. */
function readRules(options: GameOptions, opponents: number): Rules {
  const rules = resolveRules(options);
  if (rules.starts.length > opponents) return rules;
  if (options.players === undefined) return resolveRules({ ...options, players: opponents + 1 });
  const problem = { code: 'mismatch', option: 'players' } as const;
  return throwInvalid(problem, 'more than there are opponents', options.players);
}

const readLimit = (name: string, moves: number): number =>
  moves === Infinity ? moves : checkInteger(name, moves, 1, Number.MAX_SAFE_INTEGER);

export function readSettings(given: EnvOptions): Settings {
  checkFields(
    'an option of createEnv',
    checkObject('the options of createEnv', given),
    optionNames,
  );
  const { count = 1, options = {}, seed = randomSeed(), rewards = {}, maxMoves = Infinity } = given;
  const opponents = checkList('opponents', given.opponents ?? [], 0, Infinity, (bot, option) =>
    typeof bot === 'function' ? bot : throwInvalid({ code: 'wrongType', option }, 'a bot', bot),
  );
  const rules = readRules(options, opponents.length);
  const { maxMovesWithoutPoints = 100 + 2 * rules.map.length * rules.map[0].length } = given;
  return {
    count: checkInteger('count', count, 1, MAX_COUNT),
    rules,
    seed: checkSeed(seed),
    fixedSeed: options.seed === undefined ? undefined : checkSeed(options.seed),
    agents: rules.starts.length - opponents.length,
    opponents,
    rewards: readRewards(rewards),
    maxMoves: readLimit('maxMoves', maxMoves),
    maxMovesWithoutPoints: readLimit('maxMovesWithoutPoints', maxMovesWithoutPoints),
  };
}
