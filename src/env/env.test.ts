import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardArray, rivals } from '../bots/index.js';
import { createGame, directions } from '../engine/index.js';
import { anyDice, anyOptions, anyOptionsWithModes } from '../engine/testing/arbitraries.js';
import { readReplay, writeReplay } from '../formats/replay.js';
import { agentBot, cellCodes, createEnv, planeNames } from './index.js';

const [RIGHT, DOWN, LEFT, UP] = [0, 1, 2, 3];
const isPlayable = (options) => createGame(options).status === 'playing';
const partOf = (array, agent, size) => [...array.subarray(agent * size, (agent + 1) * size)];
const plain = (step) =>
  Object.fromEntries(Object.entries(step).map(([name, array]) => [name, [...array]]));

/** Mostly safe, so that games last. */
const actionsFor = ({ masks, headings }, dice) =>
  Array.from(headings, (_, agent) => {
    const safe = [0, 1, 2, 3].filter((action) => masks[agent * 4 + action]);
    return dice % 23 === 0 || safe.length === 0
      ? dice % 4
      : safe[((dice >> 5) + agent) % safe.length];
  });

function started(settings) {
  const env = createEnv({ seed: 1, ...settings });
  return { env, first: plain(env.reset()) };
}

test('an episode is the engine’s own game, with its masks, scores and ends, in any modes', () => {
  fc.assert(
    fc.property(anyOptionsWithModes.filter(isPlayable), anyDice, ({ seed, ...options }, dice) => {
      const env = createEnv({ options, seed, maxMovesWithoutPoints: Infinity });
      const game = createGame({ ...options, seed });
      let step = env.reset();
      for (const roll of dice) {
        const wasAlive = game.snakes.map(({ alive }) => alive || game.respawns);
        const actions = actionsFor(step, roll);
        for (const [player, action] of actions.entries()) game.turn(directions[action], player);
        game.step();
        step = env.step(actions);
        const isOver = game.status !== 'playing';
        expect(plain(step)).toMatchObject({
          scores: game.snakes.map(({ score }) => score),
          acted: wasAlive.map(Number),
          terminated: game.snakes.map(({ alive }, player) =>
            Number(wasAlive[player] && (isOver || (!alive && !game.respawns))),
          ),
          masks: game.snakes.flatMap((_, player) =>
            directions.map((way) => Number(!isOver && game.isSafe(way, player))),
          ),
        });
        if (isOver) break;
      }
      const { record } = readReplay(JSON.parse(writeReplay(env.record())));
      expect([record.seed, record.moves]).toEqual([seed, game.moves]);
    }),
    { numRuns: 60 },
  );
});

test('the board is `boardArray`’s, for each snake of each game, from one episode to the next', () => {
  const options = anyOptions
    .map((options) => ({ ...options, preset: 'standard' }))
    .filter(isPlayable);
  fc.assert(
    fc.property(options, anyDice, ({ seed, ...options }, dice) => {
      const env = createEnv({ count: 2, options, seed });
      let step = env.reset();
      for (const roll of dice.slice(0, 60)) {
        step = env.step(actionsFor(step, roll));
        const boards = [0, 1].flatMap((index) => {
          const game = env.game(index);
          return game.snakes.map((_, player) => boardArray(game, player).join());
        });
        expect(step.observations.join()).toBe(boards.join());
      }
    }),
    { numRuns: 60 },
  );
});

test('a saved agent sees just what it was trained on, in any modes', () => {
  const anyObservation = fc.record({
    observation: fc.constantFrom('board', 'planes', 'window'),
    radius: fc.constantFrom(1, 5, 13),
    items: fc.constantFrom([], ['mine', 'key']),
  });
  fc.assert(
    fc.property(
      anyOptionsWithModes.filter(isPlayable),
      anyObservation,
      anyDice,
      (options, observation, dice) => {
        const env = createEnv({ options, ...observation });
        let step = env.reset();
        for (const roll of dice.slice(0, 25)) step = env.step(actionsFor(step, roll));
        const agent = env.agents - 1;
        const seen = [];
        const policy = (observation, mask, heading) => {
          seen.push([...observation], [...mask], heading);
          return UP;
        };
        expect(agentBot(policy, observation)(env.game(), agent).next()).toBe('up');
        expect(seen).toEqual([
          partOf(step.observations, agent, env.size),
          partOf(step.masks, agent, 4),
          step.headings[agent],
        ]);
      },
    ),
    { numRuns: 100 },
  );
});

test('a window is the board round the head: wall past a solid edge, and the far side past a wrapping one', () => {
  fc.assert(
    fc.property(anyOptions.filter(isPlayable), fc.constantFrom(1, 3, 4, 12), (options, radius) => {
      const { env, first } = started({ options, observation: 'window', radius });
      const board = started({ options }).first.observations;
      const { width, height, edges, snakes } = env.game();
      const lines = (centre, length) =>
        Array.from({ length: 2 * radius + 1 }, (_, index) => centre + index - radius).map((line) =>
          edges === 'wrap' ? (line + radius * length) % length : line,
        );
      const at = (x, y) =>
        x < 0 || y < 0 || x >= width || y >= height ? cellCodes.wall : board[y * width + x];
      const { x, y } = snakes[0].head;
      expect(first.observations.slice(0, env.size)).toEqual(
        lines(y, height).flatMap((row) => lines(x, width).map((column) => at(column, row))),
      );
    }),
  );
});

test('planes show the body, its ends and its order, the food and the walls', () => {
  const options = { map: ['...>.*', '#.....'], startLength: 4 };
  const { env, first } = started({ options, observation: 'planes' });
  const plane = (name) => first.observations.slice(planeNames.indexOf(name) * 12).slice(0, 7);
  expect(env.shape).toEqual([10, 2, 6]);
  expect(['body', 'head', 'tail', 'order', 'food', 'wall'].map(plane)).toEqual([
    [1, 1, 1, 1, 0, 0, 0],
    [0, 0, 0, 1, 0, 0, 0],
    [1, 0, 0, 0, 0, 0, 0],
    [0.25, 0.5, 0.75, 1, 0, 0, 0],
    [0, 0, 0, 0, 0, 1, 0],
    [0, 0, 0, 0, 0, 0, 1],
  ]);
});

test('a mode’s item has the code of an item, or its own if it is named', () => {
  const codeOfKey = (items) => {
    const { env, first } = started({ options: { width: 10, height: 10, locks: true }, items });
    const { x, y } = env.game().items.find(({ kind }) => kind === 'key');
    return first.observations[y * 10 + x];
  };
  expect([codeOfKey([]), codeOfKey(['mine', 'key'])]).toEqual([8, 10]);
});

describe('rewards and ends', () => {
  const play = ({ options, ...settings }, actions) => {
    const { env } = started({ options: { ...options, startLength: 1 }, ...settings });
    return actions.map((action) => {
      const { rewards, terminated, truncated, acted } = env.step([action].flat());
      return [rewards, terminated, truncated, acted].map((array) => array.join()).join(' ');
    });
  };
  const map = ['>*.', '...', '...'];

  test('a meal gives 1 and a crash -1, and the step after an end only begins the next episode', () => {
    expect(play({ options: { map, points: 10 } }, [RIGHT, UP, UP, RIGHT])).toEqual([
      '1 0 0 1',
      '-1 1 0 1',
      '0 0 0 0',
      '1 0 0 1',
    ]);
  });

  test('each reward can be set', () => {
    const rewards = { food: 4, win: 16, loss: -8, move: -0.5 };
    expect(play({ options: { map, goal: 1 }, rewards }, [RIGHT, RIGHT, UP])).toEqual([
      '19.5 1 0 1',
      '0 0 0 0',
      '-8.5 1 0 1',
    ]);
  });

  test('a limit truncates, unless the game has ended by its own rules', () => {
    expect(play({ options: { map }, maxMoves: 2 }, [DOWN, DOWN, DOWN, DOWN, LEFT])).toEqual([
      '0 0 0 1',
      '0 0 1 1',
      '0 0 0 0',
      '0 0 0 1',
      '-1 1 0 1',
    ]);
  });

  test('by default an agent that only circles is cut short', () => {
    const circle = Array.from({ length: 118 }, (_, move) => [RIGHT, DOWN, LEFT, UP][move % 4]);
    const steps = play({ options: { map: ['>..', '...', '..*'] } }, circle);
    expect(steps.indexOf('0 0 1 1')).toBe(117);
  });

  test('a crashed snake waits for the others, and the last one wins', () => {
    const options = { map: ['>....', '.....', '>....', '.....', '>...*'], players: 3 };
    const steps = play({ options }, [
      [UP, RIGHT, RIGHT],
      [UP, RIGHT, DOWN],
      [UP, UP, UP],
    ]);
    expect(steps).toEqual([
      '-1,0,0 1,0,0 0,0,0 1,1,1',
      '0,1,-1 0,1,1 0,0,0 0,1,1',
      '0,0,0 0,0,0 0,0,0 0,0,0',
    ]);
  });
});

test('opponents steer the last snakes, and are in the replay', () => {
  const { env } = started({ options: { preset: 'standard' }, opponents: [rivals.baseline] });
  const game = createGame({ preset: 'standard', players: 2, seed: 1 });
  const opponent = rivals.baseline(game, 1);
  expect(env.agents).toBe(1);
  while (game.status === 'playing') {
    game.turn(opponent.next(), 1);
    game.step();
    env.step([directions.indexOf(game.snakes[0].heading)]);
  }
  expect(env.game().snakes[1].cells()).toEqual(game.snakes[1].cells());
  expect(env.record().turns.length).toBeGreaterThan(0);
});

test('seeds repeat, and a game does not depend on how many are beside it', () => {
  const run = (env, seed, agent) => {
    let step = env.reset(seed);
    return Array.from({ length: 300 }, (_, move) => {
      step = env.step(new Uint8Array(env.agents).fill(((move * move) % 7) % 4));
      return partOf(step.observations, agent, env.size).join('');
    });
  };
  const options = { width: 5, height: 5 };
  const many = createEnv({ count: 4, options, seed: 7 });
  const third = run(many, undefined, 2);
  expect(run(many, 7, 2)).toEqual(third);
  expect(run(createEnv({ options }), 9, 0)).toEqual(third);
  expect(run(many, undefined, 2)).not.toEqual(third);
});

test('a step’s arrays last through the next step', () => {
  const { env } = started({});
  const step = env.step([DOWN]);
  const copy = plain(step);
  env.step([DOWN]);
  expect(plain(step)).toEqual(copy);
});

test.each([
  [{ cout: 2 }, /count.*cout/],
  [{ count: 0 }, /count/],
  [{ count: 100_000, options: { width: 1000, height: 1000 } }, /at most 50/],
  [{ observation: 'pixels' }, /board.*planes.*window/],
  [{ rewards: { eat: 1 } }, /eat/],
  [{ options: { widht: 5 } }, /widht/],
  [{ opponents: ['hard'] }, /opponents\[0\].*a bot/],
  [{ options: { players: 1 }, opponents: [rivals.easy] }, /more than there are opponents/],
])('bad settings are named: %j', (settings, message) => {
  expect(() => createEnv(settings)).toThrow(message);
});

test('bad actions are named, and move no game', () => {
  expect(() => createEnv().step([0])).toThrow('call reset() first');
  const { env } = started({ count: 2 });
  expect(() => env.step([0])).toThrow('a list of 2');
  for (const action of [4, -1, 0.5, 'up', Number.NaN])
    expect(() => env.step([0, action])).toThrow('actions[1]');
  expect(env.game(0).moves).toBe(0);
});
