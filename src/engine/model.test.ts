import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, directions, resolveRules } from './index.js';
import { anyDice, anyOptions, anyOptionsWithBasicModes, turnFor } from './testing/arbitraries.js';
import { createModel, holds } from './testing/model.js';

test('the engine agrees with the plain model on random rules, maps and turns', () => {
  const endings = new Set();
  fc.assert(
    fc.property(anyOptions, anyDice, (options, dice) => {
      const game = createGame(options);
      const model = createModel(resolveRules(options));
      for (let roll = 0; roll < dice.length - 8 && game.status === 'playing'; ) {
        const free = model.freeCells();
        expect(game.food.filter((cell) => !holds(free, cell))).toEqual([]);
        expect(new Set(game.food.map(JSON.stringify)).size).toBe(
          Math.min(options.foodCount, free.length),
        );
        for (const [player, snake] of game.snakes.entries()) {
          const direction = turnFor(game, player, dice[roll++]);
          expect(game.turn(direction, player)).toBe(model.turn(direction, player));
          expect(game.next(snake.head, direction)).toEqual(model.next(snake.head, direction));
        }
        const food = game.food;
        game.step();
        model.step(food);
        const seen = game.snakes.map((snake) => {
          const { heading, facing, score, crash } = snake;
          return { body: snake.cells(), heading, facing, score, crash };
        });
        expect(seen).toEqual(model.snakes);
        expect({ status: game.status, winner: game.winner }).toEqual(model.result());
        const uneaten = food.filter((cell) => holds(model.freeCells(), cell));
        expect(game.food.slice(0, uneaten.length)).toEqual(uneaten);
      }
      endings.add(game.status);
      for (const { crash } of game.snakes) if (crash) endings.add(crash);
    }),
    { numRuns: 1000 },
  );
  expect([...endings].sort().join(' ')).toBe('draw edge head-on lost playing rival self wall won');
});

test('isSafe tells a lone snake exactly which moves it survives', () => {
  const alone = anyOptions.filter(({ players }) => players === 1);
  fc.assert(
    fc.property(alone, anyDice, (options, dice) => {
      const game = createGame(options);
      for (const roll of dice) {
        if (game.status !== 'playing') break;
        const direction = turnFor(game, 0, roll);
        const safe = game.isSafe(direction);
        const accepted = game.turn(direction);
        game.step();
        expect(accepted && game.snakes[0].alive).toBe(safe);
      }
    }),
  );
});

test('resolved rules resolve to themselves, whatever the preset', () => {
  fc.assert(
    fc.property(anyOptions, (options) => {
      const rules = resolveRules(options);
      expect(JSON.stringify(resolveRules({ preset: 'dash', ...rules }))).toBe(
        JSON.stringify(rules),
      );
    }),
  );
});

test('the order of players never matters in the basic modes', () => {
  fc.assert(
    fc.property(anyOptionsWithBasicModes, anyDice, (options, dice) => {
      const rules = resolveRules(options);
      const game = createGame({ ...rules, seed: 1 });
      const mirror = createGame({ ...rules, starts: rules.starts.toReversed(), seed: 1 });
      const last = game.snakes.length - 1;
      for (const roll of dice.slice(0, 40)) {
        for (let player = 0; player <= last; player++) {
          const direction = turnFor(game, player, roll + player * directions.length * 8);
          game.turn(direction, player);
          mirror.turn(direction, last - player);
        }
        game.step();
        mirror.step();
      }
      const state = (snake) => [snake.cells(), snake.crash, snake.score];
      expect(mirror.snakes.map(state).reverse()).toEqual(game.snakes.map(state));
      expect([mirror.status, mirror.food, mirror.bonus, mirror.openCells]).toEqual([
        game.status,
        game.food,
        game.bonus,
        game.openCells,
      ]);
    }),
  );
});
