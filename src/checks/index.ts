// What `import from 'snake-arcade/check'` gives: the checks that the built-in modes pass, for anyone's mode.
import {
  builtInModes,
  checkFields,
  checkInteger,
  checkModes,
  checkObject,
  createGame,
  type GameOptions,
  type Mode,
  ModeError,
  modeNames,
  OptionError,
  presetNames,
} from '../engine/index.js';
import { type Finding, findFault } from './play.js';

export interface ModeFault extends Finding {
  /** `createGame` with these makes the game, and `turns` lead to the fault. */
  readonly options: GameOptions;
}

export interface CheckOptions {
  /** Added to every game, such as a `map` with the mode's signs. Only the boards that suit them are played. */
  readonly options?: GameOptions | undefined;
  /** What else is on, one after the other. By default nothing, and then each built-in mode. */
  readonly blends?: readonly GameOptions[] | undefined;
  /** How many games are played on each board with each blend. By default 1. */
  readonly games?: number | undefined;
  /** The first seed. By default 1. */
  readonly seed?: number | undefined;
}

/** Small and crowded, so that every rule comes up often. */
const smallBoards: readonly GameOptions[] = [
  { width: 9, height: 8, foodCount: 2 },
  { width: 7, height: 7, foodCount: 5, edges: 'wrap', tail: 'solid' },
  { width: 11, height: 9, foodCount: 1 },
  {
    map: [
      '..........',
      '.1........',
      '....##....',
      '..........',
      '..........',
      '........1.',
      '..........',
    ],
    foodCount: 3,
  },
  { width: 10, height: 9, foodCount: 4, players: 2 },
  { width: 9, height: 9, foodCount: 8, players: 4, edges: 'wrap', startLength: 2 },
];
const SMALL_BOARD_MOVES = 120;

/** Of these, mostly the start is checked. */
const siteBoards: readonly GameOptions[] = presetNames.flatMap((preset) => [
  { preset },
  { preset, width: 10, height: 9 },
  { preset, width: 17, height: 15 },
  { preset, players: 2 },
]);
const SITE_BOARD_MOVES = 6;

/** Slow enough for a mode that waits for a minute to begin within a short game. */
const SLOW_MS = 4000;

export const builtInBlends: readonly GameOptions[] = modeNames.map((name) => ({
  [name]: true,
  ...(builtInModes[name].definition.endsEveryGame && { speed: SLOW_MS }),
}));

const MAX_FAULTS = 10;

/** Modes that say that they cannot be played together, or with so many snakes, have no fault in that. */
function isRefused(options: GameOptions): boolean {
  try {
    createGame(options);
    return false;
  } catch (error) {
    if (error instanceof ModeError) return false;
    if (error instanceof OptionError && ['modesClash', 'onePlayerOnly'].includes(error.code))
      return true;
    throw error;
  }
}

function boardsFor(given: GameOptions): { board: GameOptions; moves: number }[] {
  const hasOwnBoard = [given.map, given.width, given.height, given.starts].some((one) => one);
  if (hasOwnBoard) return [{ board: {}, moves: 2 * SMALL_BOARD_MOVES }];
  return [
    ...smallBoards.map((board) => ({ board, moves: SMALL_BOARD_MOVES })),
    ...siteBoards.map((board) => ({ board, moves: SITE_BOARD_MOVES })),
  ];
}

/**
 * Plays many short games with a mode, alone and with each built-in one, and lists the first fault of each
 * kind. `mode` may also be the options that turn built-in modes on. An empty list is a pass.
 */
export function checkMode(mode: Mode | GameOptions, settings: CheckOptions = {}): ModeFault[] {
  checkFields('an option of checkMode', checkObject('options', settings), [
    'options',
    'blends',
    'games',
    'seed',
  ]);
  const {
    options: given = {},
    blends = [{}, ...builtInBlends],
    games = 1,
    seed: firstSeed = 1,
  } = settings;
  checkInteger('games', games, 1, 1e6);
  const isOptions = !('name' in checkObject('mode', mode));
  const own: GameOptions = isOptions
    ? (mode as GameOptions)
    : { modes: checkModes([mode as Mode]) };
  const faults = new Map<string, ModeFault>();
  let seed = firstSeed;
  let played = 0;
  for (const blend of blends) {
    const modes = [blend, given, own].flatMap((part) => part.modes ?? []);
    const chosen = { ...blend, ...given, ...own, ...(modes.length > 0 && { modes }) };
    for (const { board, moves } of boardsFor(chosen)) {
      if (isRefused({ ...board, ...chosen, seed })) continue;
      for (let game = 0; game < games && faults.size < MAX_FAULTS; game++, played++) {
        const options = { ...board, ...chosen, seed: seed++ };
        const found = findFault(options, moves);
        if (found && !faults.has(found.check)) faults.set(found.check, { ...found, options });
      }
    }
  }
  // An empty list would pass for a check that was made. This throws the reason.
  if (played === 0) createGame({ ...blends[0], ...given, ...own });
  return [...faults.values()];
}
