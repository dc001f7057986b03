// Reads the element's properties. A value that makes no sense is left out, so there is always a game.
import {
  checkInteger,
  checkModes,
  checkName,
  checkOneOf,
  createGame,
  type GameOptions,
  MAX_PLAYERS,
  type Mode,
  type PresetName,
  type Rules,
  respawnsIn,
  throwInvalid,
} from '../engine/index.js';
import { type Level, optionsOf, readLevel } from '../formats/level.js';
import { hasJustStarted } from '../formats/work.js';
import { isKeyCode, type KeyBindings, keyActions } from '../input/keyboard.js';
import { checkLooks, type ModeLook } from '../looks/look.js';
import { checkRecord, type GameRecord, matchRules, WINS_IN_A_MATCH } from '../match/index.js';
import { Session } from '../session/index.js';
import { gameTexts } from '../text/index.js';
import { messageOf } from './events.js';
import { type PropName, type Seat, type SnakeGameProps, seatNames } from './properties.js';

const MAX_PACE = 5000;

/** Collects what is wrong while values are read. */
class Problems {
  readonly messages: string[] = [];

  /** What `read` returns, or `undefined` if it throws. */
  attempt<T>(read: () => T, prefix = ''): T | undefined {
    try {
      return read();
    } catch (error) {
      this.messages.push(prefix + messageOf(error));
      return undefined;
    }
  }
}

/** Which game is on. */
export interface Setup {
  readonly preset: PresetName;
  readonly rules: Rules;
  /** Only if one was given. */
  readonly seed: number | undefined;
  readonly level: Level | undefined;
  readonly replay: GameRecord | undefined;
  readonly remote: Session | undefined;
  readonly storageKey: string | undefined;
  readonly scoreboard: string | undefined;
  readonly saveSlot: string | undefined;
  readonly problems: readonly string[];
}

/** The properties that `readSetup` reads. */
export const setupProps: readonly PropName[] = [
  'preset',
  'difficulty',
  'stepwise',
  'seed',
  'map',
  'level',
  'options',
  'modes',
  'looks',
  'seats',
  'replay',
  'remote',
  'storageKey',
  'scoreboard',
  'saveSlot',
];

const listOf = <T>(list: T | string): T | string[] =>
  typeof list === 'string' ? list.trim().split(/\s+/) : list;

/** Text that is no whole number stays as it is, for the error to show. */
const integerOf = (value: unknown): unknown =>
  typeof value === 'string' && /^\s*-?\d+\s*$/.test(value) ? Number(value) : value;

/** A gap stays in the list, so that the seats after it keep their places. */
function seatsIn(given: unknown): unknown[] {
  const list = listOf(given);
  return Array.isArray(list) ? [...list] : [list];
}

type GameSetup = Pick<Setup, 'preset' | 'rules' | 'seed'>;

/** Lays each part over the ones before it. Throws if they make no game. */
function combine(parts: object[], known: GameSetup | undefined): GameSetup {
  const given = parts.flatMap(Object.entries).filter(([, value]) => value !== undefined);
  const options: GameOptions = Object.fromEntries(given);
  const setup = {
    preset: options.preset ?? 'standard',
    rules: matchRules(options),
    seed: options.seed,
  };
  // Only a game finds every fault, but on a large board it is slow to make.
  const isKnown = known && known.seed === setup.seed && isEqual(known.rules, setup.rules);
  if (!isKnown && !hasJustStarted(setup.rules, setup.seed)) createGame(options);
  return setup;
}

function isEqual(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  // A long replay is slow to write out, and cannot equal none.
  if (one === undefined || other === undefined) return false;
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Those that a level or a record may name. What is wrong with these properties is told where they are read. */
export function knownModes({ modes, options, looks }: SnakeGameProps): Mode[] {
  const quiet = new Problems();
  const lists = [
    quiet.attempt(() => checkModes(modes)),
    quiet.attempt(() => checkModes(options?.modes)),
    quiet.attempt(() => checkLooks(looks).map(({ mode }) => mode)),
  ];
  return [...new Set(lists.flatMap((list) => list ?? []))];
}

/** A level's own modes keep their settings, and the page's are added to them. */
function joinModes(ofLevel: readonly Mode[], ofPage: readonly Mode[]): Mode[] {
  const added = [ofPage].flat().filter((mode) => ofLevel.every(({ name }) => name !== mode?.name));
  return [...ofLevel, ...added];
}

export function readSetup(props: SnakeGameProps, previous?: Setup): Setup {
  const problems = new Problems();
  const { preset, difficulty, seed, map, seats, options, storageKey, scoreboard, saveSlot } = props;
  const known = knownModes(props);
  const given =
    props.level === undefined ? undefined : problems.attempt(() => readLevel(props.level, known));
  // An equal level stays the same object.
  const level = isEqual(given, previous?.level) ? previous?.level : given;
  const replay = readRecord(props, 'replay', problems);
  const remote = props.remote instanceof Session ? props.remote : undefined;
  const parts = [
    // First, so that a map can have their signs.
    { modes: props.modes },
    { preset },
    { difficulty },
    { stepwise: props.stepwise },
    { seed: integerOf(seed) },
    { map: listOf(map) },
    level ? optionsOf(level) : {},
    level?.modes && props.modes ? { modes: joinModes(level.modes, props.modes) } : {},
    options ?? {},
  ];
  const seatCount = seats === undefined ? undefined : seatsIn(seats).length;
  // The options win over `seats`, as over every attribute.
  const withSeats = (chosen: object[]): object[] => [{ players: seatCount }, ...chosen];

  // Parts may make sense only together, so they are tried one by one only if the whole fails.
  let game = new Problems().attempt(() => combine(withSeats(parts), previous));
  if (!game) {
    const good: object[] = [];
    for (const part of parts) {
      if (problems.attempt(() => combine([...good, part], previous))) good.push(part);
    }
    game =
      problems.attempt(() => combine(withSeats(good), previous), 'seats: ') ??
      combine(good, previous);
  }
  return {
    ...game,
    level,
    replay,
    remote,
    storageKey,
    scoreboard,
    saveSlot,
    problems: problems.messages,
  };
}

/** Otherwise a new game begins. */
export function isSameGame(one: Setup, other: Setup): boolean {
  const parts = [
    'preset',
    'rules',
    'seed',
    'replay',
    'storageKey',
    'scoreboard',
    'saveSlot',
  ] as const;
  if (one.remote || other.remote) return one.remote === other.remote;
  if (one.replay) return isEqual(one.replay, other.replay) && one.storageKey === other.storageKey;
  return parts.every((part) => isEqual(one[part], other[part]));
}

/** What can change in the middle of a game. */
export interface Settings {
  /** Who steers each snake, from the first. Any more are people's. */
  readonly seats: readonly Seat[];
  readonly names: readonly (string | undefined)[];
  readonly pace: number;
  readonly rounds: number;
  readonly follow: number | 'none' | undefined;
  readonly ghost: GameRecord | undefined;
  readonly looks: readonly ModeLook[];
  readonly best: number;
  readonly buttons: 'auto' | 'always' | 'never' | undefined;
  readonly keyBindings: KeyBindings;
  readonly isRelative: boolean;
  readonly problems: readonly string[];
}

/** A level's rivals take their seats for one round, and bots fill an arena, unless the properties say otherwise. */
export function readSettings(props: SnakeGameProps, previous?: Settings, setup?: Setup): Settings {
  const problems = new Problems();
  const rivals = setup?.level?.rivals ?? [];
  const {
    pace = 1,
    rounds = rivals.length > 0 ? 1 : WINS_IN_A_MATCH,
    best = 0,
    buttons,
    capture = 'page',
    texts = {},
  } = props;
  const ghost = readRecord(props, 'ghost', problems);
  problems.attempt(() => checkOneOf('capture', capture, ['page']));
  for (const name of Object.keys(texts)) {
    problems.attempt(() => checkName('the name of a text', name, Object.keys(gameTexts.en)));
  }
  const seats = [...readSeats(props, problems), ...(props.seats === undefined ? rivals : [])];
  const crowd = setup && respawnsIn(setup.rules) ? setup.rules.starts.slice(seats.length) : [];
  return {
    seats: seats.concat(crowd.map(() => 'crowd')),
    follow: problems.attempt(() => readFollow(props.follow)),
    names: readList('names', props.names, (error) => problems.messages.push(messageOf(error))),
    pace: problems.attempt(() => readPace(pace)) ?? 1,
    rounds:
      problems.attempt(() => checkInteger('rounds', integerOf(rounds), 1, 9)) ?? WINS_IN_A_MATCH,
    // An equal ghost stays the same object, so that it is not played again from its start.
    ghost: isEqual(ghost, previous?.ghost) ? previous?.ghost : ghost,
    looks: problems.attempt(() => checkLooks(props.looks)) ?? [],
    best: problems.attempt(() => checkInteger('best', integerOf(best), 0, 1e15)) ?? 0,
    buttons:
      buttons &&
      problems.attempt(() => checkOneOf('buttons', buttons, ['auto', 'always', 'never'] as const)),
    keyBindings: readKeyBindings(props, problems),
    isRelative:
      problems.attempt(() =>
        checkOneOf('steering', props.steering ?? 'absolute', ['absolute', 'relative']),
      ) === 'relative',
    problems: problems.messages,
  };
}

/** A long record is slow to check, and is read again with every other property. */
const checkedRecords = new WeakMap<GameRecord, GameRecord>();

function readRecord(
  props: SnakeGameProps,
  name: 'ghost' | 'replay',
  problems: Problems,
): GameRecord | undefined {
  const given = props[name];
  if (given === undefined) return undefined;
  if (checkedRecords.has(given)) return checkedRecords.get(given);
  return problems.attempt(() => {
    const record = checkRecord(given, knownModes(props));
    const { rules, seed } = record;
    if (!hasJustStarted(rules, seed)) createGame({ ...rules, seed });
    checkedRecords.set(given, record);
    return record;
  }, `${name}: `);
}

function readSeats({ seats, autopilot = false }: SnakeGameProps, problems: Problems): Seat[] {
  const readSeat = (seat: unknown): Seat => {
    if (typeof seat === 'function') return seat as Seat;
    if (seats !== undefined) return checkOneOf('a seat', seat, seatNames);
    const isOn = checkOneOf('autopilot, unless it is a bot,', seat, [true, false]);
    return isOn ? 'autopilot' : 'person';
  };
  return seatsIn(seats ?? autopilot).map(
    (seat) => problems.attempt(() => readSeat(seat)) ?? 'person',
  );
}

function readKeyBindings({ keyBindings = {} }: SnakeGameProps, problems: Problems): KeyBindings {
  const entries = Object.entries(keyBindings).filter(([action, keys]) =>
    problems.attempt(() => {
      checkName('an action of keyBindings', action, keyActions);
      if (keys === undefined || [keys].flat().every(isKeyCode)) return true;
      const problem = { code: 'wrongType', option: `keyBindings.${action}` } as const;
      return throwInvalid(problem, 'a code such as "KeyW", or a list of them', keys);
    }),
  );
  return Object.fromEntries(entries);
}

/** A list by player, of texts and gaps. A bad entry becomes a gap. */
export function readList<T extends string>(
  name: string,
  list: readonly (T | undefined)[] = [],
  onError: (error: unknown) => void,
): (T | undefined)[] {
  const refuse = (option: string, expected: string, value: unknown): undefined => {
    try {
      throwInvalid({ code: 'wrongType', option }, expected, value);
    } catch (error) {
      onError(error);
    }
  };
  if (!Array.isArray(list)) return refuse(name, 'a list of texts', list) ?? [];
  return Array.from(list, (item: T | undefined, player) =>
    typeof (item ?? '') === 'string' ? item : refuse(`${name}[${player}]`, 'a text', item),
  );
}

function readFollow(follow: SnakeGameProps['follow']): Settings['follow'] {
  if (follow === undefined || follow === 'none') return follow;
  return checkInteger('follow, unless it is "none",', integerOf(follow), 0, MAX_PLAYERS - 1);
}

function readPace(pace: number | string): number {
  if (Number(pace) > 0 && Number(pace) <= MAX_PACE) return Number(pace);
  const problem = { code: 'notInRange', option: 'pace', min: 0, max: MAX_PACE } as const;
  return throwInvalid(problem, `above 0 and at most ${MAX_PACE}`, pace);
}
