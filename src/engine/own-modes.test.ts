// Modes from outside get all that the built-in ones get.
import { describe, expect, test } from 'vitest';
import coupons from '../../examples/modes/coupons.js';
import geysers from '../../examples/modes/geysers.js';
import lives from '../../examples/modes/lives.js';
import { rivals } from '../bots/index.js';
import { readReplay, resultOf, writeReplay } from '../challenges/public.js';
import { checkMode } from '../checks/index.js';
import { readLevel } from '../formats/level.js';
import { Match, newRecord } from '../match/index.js';
import {
  createGame,
  defineMode,
  ModeError,
  OptionError,
  resolveRules,
  restoreGame,
} from './index.js';

const modeWith = (hooks) => defineMode({ name: 'odd', version: 1, ...hooks });
const asJson = (data) => JSON.parse(JSON.stringify(data));

function playBot(options, moves, bot = rivals.normal) {
  const match = new Match(newRecord(options));
  for (const player of match.game.snakes.keys()) match.setBot(player, bot);
  while (match.game.moves < moves && match.step());
  return match;
}

test('a mode that fails in a move that a bot tries is blamed, and not the bot', () => {
  const broken = modeWith({
    afterMeal() {
      throw new Error('oops');
    },
  });
  expect(() => playBot({ modes: [broken], seed: 1 }, 100, rivals.hard)).toThrow(ModeError);
});

test.each([
  ['has no hook', modeWith({})],
  ['only scores', modeWith({ points: (_game, _snake, points) => 3 * points })],
  ['says that it changes nothing', coupons],
])('the autopilot fills the board in a mode that %s', (_name, mode) => {
  for (let seed = 1; seed <= 5; seed++) {
    const { game } = playBot({ modes: [mode], width: 8, height: 8, seed }, 5000, rivals.hard);
    expect(game.endReason).toBe('fullBoard');
  }
});

describe('the examples', () => {
  test.each([coupons, geysers, lives])('$name passes the checks', (mode) => {
    expect(checkMode(mode)).toEqual([]);
  });

  test('a coupon comes with the tenth food, and doubles points for ten seconds', () => {
    const eager = defineMode({
      ...coupons.definition,
      bots: { targets: ({ items }) => items },
    });
    const game = createGame({ modes: [eager], width: 12, height: 12, speed: 100, seed: 1 });
    const pilot = rivals.hard(game);
    const meals = [];
    let takenAtMs = -Infinity;
    while (game.snakes[0].meals < 19) {
      game.turn(pilot.next());
      game.step();
      for (const { type, kind, points } of game.events) {
        if (type === 'spawn' && kind === 'coupon') expect(meals).toHaveLength(10);
        if (type === 'moment') takenAtMs = game.elapsedMs;
        if (type === 'eat') meals.push([points, game.elapsedMs - takenAtMs <= 10_000 ? 2 : 1]);
      }
      expect(game.status).toBe('playing');
    }
    expect(meals.map(([points]) => points)).toEqual(meals.map(([, wanted]) => wanted));
    expect(meals.filter(([points]) => points === 2).length).toBeGreaterThan(2);
  });

  test('a geyser from a map is a wall with a name, and its steam shows before it scalds', () => {
    const hit = createGame({ modes: [geysers], map: ['..>.G...', '*.......'] });
    hit.step();
    expect(hit.isSafe('right')).toBe(false);
    hit.step();
    expect(hit.snakes[0]).toMatchObject({ crash: 'wall', stoppedBy: 'geyser' });

    const map = ['..>....', '...G...', '.......', '*......'];
    const game = createGame({ modes: [geysers], map, edges: 'wrap' });
    const seen = new Set();
    while (game.status === 'playing') {
      const isSafe = game.isSafe('right');
      for (const { kind } of game.items) seen.add(kind);
      game.step();
      expect(game.snakes[0].alive).toBe(isSafe);
    }
    expect([game.snakes[0].crash, [...seen]]).toEqual(['scalded', ['geyser', 'bubbles', 'steam']]);
  });

  test('a setting is kept in files, and a bad one is refused', () => {
    const movesWith = (mode) => {
      const rules = resolveRules({ modes: [mode] });
      return resultOf(asJson({ rules, seed: 1, turns: [], moves: 999 }), { modes: [lives] }).moves;
    };
    expect(movesWith(lives.with(3)) - movesWith(lives)).toBe(
      movesWith(lives) - movesWith(lives.with(1)),
    );
    expect(movesWith(lives.with(3))).toBeGreaterThan(movesWith(lives));
    expect(() => lives.with(0)).toThrow('above 0');
  });

  test('bots that know nothing of geysers keep out of their steam', () => {
    for (let seed = 0; seed < 5; seed++) {
      const { game } = playBot({ modes: [geysers], width: 12, height: 12, seed }, 150, rivals.hard);
      expect([game.snakes[0].alive, game.snakes[0].meals > 8]).toEqual([true, true]);
    }
  });
});

describe('a file names its modes', () => {
  const modes = [coupons, geysers];
  const { record, game } = playBot({ modes, mines: true, players: 2, foodCount: 5, seed: 3 }, 80);
  const file = writeReplay(record);
  const snapshot = asJson(readReplay(file, { modes }).game.snapshot());
  const level = {
    format: 'snake-level/1',
    name: '',
    map: ['..>..G'.padEnd(9, '.'), '.........'],
    modes: asJson(modes),
  };
  const readers = {
    replay: (given) => readReplay(file, { modes: given }),
    snapshot: (given) => restoreGame(snapshot, { modes: given }),
    level: (given) => readLevel(JSON.stringify(level), given),
    record: (given) => resultOf(asJson(record), { modes: given }),
  };

  test('and plays the same with them, in whatever order they are given', () => {
    expect(JSON.parse(file).rules.modes).toEqual([
      { name: 'coupons', version: 1 },
      { name: 'geysers', version: 1 },
    ]);
    const given = [lives, geysers, coupons];
    const scores = ({ snakes }) => snakes.map(({ score, head }) => [score, head]);
    expect(scores(readers.replay(given).game)).toEqual(scores(game));
    expect(readers.snapshot(given).snapshot()).toEqual(snapshot);
    expect(readers.level(given).modes).toEqual(modes);
    expect(readers.record(given).score).toBe(game.snakes[0].score);
  });

  test.each(Object.keys(readers))(
    'a %s is refused by name without one, or with another version',
    (kind) => {
      const newer = defineMode({ ...geysers.definition, version: 2 });
      expect(() => readers[kind](undefined)).toThrow(
        'the mode "coupons", version 1, which was not given',
      );
      expect(() => readers[kind]([coupons, newer])).toThrow(
        '"geysers", version 1, but was given version 2',
      );
      expect(() => readers[kind]([coupons, newer, geysers])).not.toThrow();
    },
  );
});

test('a copy has its own state, however deep', () => {
  const mode = modeWith({
    state: () => ({ seen: { heads: [] } }),
    afterStep: (game, snake) => void game.state.seen.heads.push(snake.head),
  });
  const game = createGame({ modes: [mode] });
  game.step();
  game.clone().step();
  expect(game.snapshot().modes.odd.seen.heads).toEqual([{ x: 6, y: 10 }]);
});

test('chance in a question is the same for isSafe and for the move', () => {
  const drunk = modeWith({
    causes: ['tripped'],
    steer: (game) =>
      game.random(3) === 0 ? ['up', 'down', 'left', 'right'][game.random(4)] : undefined,
    judge: (game, snake) => (snake.moveNumber > 4 && game.random(30) === 0 ? 'tripped' : undefined),
  });
  const checks = checkMode(drunk, { blends: [{}, { poison: true }] }).map(({ check }) => check);
  expect(checks.filter((check) => check !== 'start')).toEqual([]);
});

test('a solid item can move, and takes its wall along', () => {
  const mode = modeWith({
    start: (game) => game.addItem({ x: 0, y: 0 }, { kind: 'crab', isSolid: true, claws: [1, 2] }),
    afterStep: (game) => game.moveItem(game.items[0], { x: game.moves, y: 0 }),
  });
  const game = createGame({ modes: [mode], foodScript: [{ x: 0, y: 5 }] });
  game.step();
  const copy = restoreGame(game.snapshot(), { modes: [mode] });
  expect([copy.at({ x: 0, y: 0 }), copy.at({ x: 1, y: 0 }), copy.items]).toEqual([
    'free',
    'wall',
    [{ x: 1, y: 0, kind: 'crab', isSolid: true, claws: [1, 2] }],
  ]);
});

test.each([
  [
    'afterStep',
    () => {
      throw new Error('oops');
    },
    'oops',
  ],
  ['afterStep', (game, snake) => game.addWall(snake.head), 'is not open ground'],
  [
    'afterStep',
    (game, snake) => game.addItem(snake.head, { kind: 'rock', isSolid: true }),
    'is taken',
  ],
  ['afterStep', (game, snake) => game.addFood(snake.head), 'is not free'],
  ['afterStep', (game, snake) => game.removeFood(snake.head), 'being eaten'],
  ['afterStep', (game) => game.addItem({ x: 99, y: 0 }, { kind: 'rock' }), 'on the board'],
  ['afterStep', (game) => game.addItem({ x: 0.5, y: 0 }, { kind: 'rock' }), 'on the board'],
  ['afterStep', (game) => game.addItem({ x: 0, y: 0 }, {}), 'kind must be'],
  ['afterStep', (game) => game.removeWall({ x: 0, y: 0 }), 'no wall'],
  ['afterStep', (game, snake) => game.addPoints(snake, 0.5), 'whole number'],
  ['afterStep', (_game, snake) => Object.assign(snake, { score: 5 }), 'score'],
  ['judge', (game) => game.addWall({ x: 0, y: 0 }), 'may only answer'],
  ['judge', () => 'undeclared', 'one of its causes'],
  ['steer', () => 'north', 'a direction'],
  ['points', (_game, _snake, points) => points * 1.5, 'a whole number'],
  ['points', () => undefined, 'a whole number'],
  ['points', async () => 1, 'a promise'],
])('%s that goes wrong names its mode, and the game stays stopped: %#', (hook, run, message) => {
  const game = createGame({
    modes: [coupons, modeWith({ [hook]: run })],
    foodScript: [{ x: 6, y: 10 }],
  });
  for (let tries = 0; tries < 2; tries++) {
    expect(() => game.step()).toThrow(ModeError);
    expect(() => game.step()).toThrow(new RegExp(`the mode "odd" failed in ${hook}: .*${message}`));
  }
  expect(game.moves).toBe(1);
});

test('state that a snapshot could not hold names its mode', () => {
  for (const value of [new Map(), Infinity, () => 1])
    expect(() => createGame({ modes: [modeWith({ state: () => ({ value }) })] })).toThrow(
      /"odd" failed in state/,
    );
});

test.each([
  [{ name: 'two words' }, 'name must be a word'],
  [{ version: undefined }, 'odd.version must be'],
  [{ onEat() {} }, 'a field of odd must be one of'],
  [{ points: 2 }, 'odd.points must be a function'],
  [{ causes: ['won'] }, 'does not use itself'],
  [{ pieces: [{ sign: '🌋', kind: 'volcano' }] }, 'no emoji'],
  [{ rescue: () => true }, 'isForOnePlayer'],
])('a definition with %o is refused', (fields, message) => {
  expect(() => modeWith(fields)).toThrow(OptionError);
  expect(() => modeWith(fields)).toThrow(message);
});

test.each([
  [
    { modes: [modeWith({ clashesWith: ['mines'] })], mines: true },
    'mines cannot be played with odd',
  ],
  [{ modes: [modeWith({ name: 'mines' })] }, 'shares its name'],
  [{ modes: [coupons, coupons] }, 'shares its name'],
  [{ modes: [modeWith({ pieces: [{ sign: 'M', kind: 'moth' }] })] }, 'with the mode "mines"'],
  [{ modes: [lives], players: 2 }, 'players must be 1 with lives'],
  [{ modes: [coupons.definition] }, 'what defineMode gives'],
  [{ modes: ['mines'] }, 'what defineMode gives'],
])('modes that do not go together are refused by name: %#', (options, message) => {
  expect(() => createGame(options)).toThrow(message);
});

let shared = 0;
test.each([
  ['runs', { afterMeal: (game) => game.state.nothing }],
  ['replay', { afterStep: (game, snake) => game.addPoints(snake, shared++ % 3) }],
  ['seats', { afterStep: (game, snake) => game.addPoints(snake, snake.player) }],
  [
    'start',
    { causes: ['pit'], judge: (_game, { facing }) => (facing === 'up' ? 'pit' : undefined) },
  ],
  ['food', { afterFood: (game, cell) => game.changeFood(cell, { isSolid: true }) }],
  [
    'warning',
    {
      afterMeal(game, snake) {
        const ahead = game.next(snake.head, snake.facing);
        if (game.isVacant(ahead)) game.addWall(ahead);
      },
    },
  ],
])('checkMode finds a fault in %s', (check, hooks) => {
  expect(checkMode(modeWith(hooks), { blends: [{}] }).map((fault) => fault.check)).toContain(check);
});

describe('fields of its own', () => {
  const placing = (fields) =>
    modeWith({ start: (game) => game.placeItem({ kind: 'chest', ...fields }) });

  test('a direction of any kind survives a snapshot beside arrows, whose own is still checked', () => {
    const modes = [placing({ direction: 1 })];
    const snapshot = asJson(createGame({ modes, map: ['..>..→', '......'], seed: 1 }).snapshot());
    expect(restoreGame(snapshot, { modes }).items.map(({ direction }) => direction)).toEqual([
      'right',
      1,
    ]);
    snapshot.items[0].direction = 1;
    expect(() => restoreGame(snapshot, { modes })).toThrow(/arrows/);
  });

  test.each(['key', 'partner', 'poison'])('%s is refused by name, also with no blend', (field) => {
    expect(() => createGame({ modes: [placing({ [field]: 'gold' })] })).toThrow(
      `the field "${field}" is that of the mode`,
    );
  });
});

test.each([() => Date.now(), () => new Date(), () => performance.now()])(
  'the checks find a mode that calls %s',
  (now) => {
    const clocks = [Date, performance];
    const timed = modeWith({ points: (_game, _snake, points) => (now() > 0 ? points : 0) });
    expect(checkMode(timed, { blends: [{}] })).toMatchObject([
      { check: 'runs', message: expect.stringMatching(/reads the clock/) },
    ]);
    expect([Date, performance].every((clock, index) => clock === clocks[index])).toBe(true);
  },
);

test('the record of a game whose mode has failed ends before that move', () => {
  const failing = modeWith({
    afterMove(game) {
      if (game.moves === 3) throw new Error('oops');
    },
  });
  const match = new Match(newRecord({ modes: [failing], seed: 1 }));
  match.step();
  match.step();
  match.queueOf(0).add('up');
  expect(() => match.step()).toThrow(ModeError);
  expect(match.record).toMatchObject({ moves: 2, turns: [] });
  expect(new Match(match.record).game.moves).toBe(2);
});
