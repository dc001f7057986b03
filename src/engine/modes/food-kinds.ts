import {
  checkFields,
  checkInteger,
  checkList,
  checkNumber,
  checkObject,
  throwInvalid,
} from '../errors.js';
import { defineMode } from '../mode.js';
import { streamsOf } from '../random.js';

export interface FoodKind {
  /** The `kind` of such a food, and of the event of eating it. */
  readonly name: string;
  /** By default, the game's `points`. */
  readonly points?: number | undefined;
  /** The cells that it adds, or with less than 0 takes off the tail. By default 1. */
  readonly growth?: number | undefined;
  /** How often it comes, against the weights of the other kinds. By default 1. */
  readonly weight?: number | undefined;
  /** The moves after which another food takes its place. By default it stays. */
  readonly lifetime?: number | undefined;
}

const STREAMS = streamsOf('foodKinds');
const MAX_KINDS = 32;
const MAX_NAME_LENGTH = 40;
const DICE_SIDES = 2 ** 30;

function readKind(given: FoodKind, path: string): FoodKind {
  const { name, points, growth = 1, weight = 1, lifetime } = checkObject(path, given);
  checkFields(
    `a field of ${path}`,
    given,
    ['name', 'points', 'growth', 'weight', 'lifetime'],
    `${path}.`,
  );
  if (typeof name !== 'string' || name === '' || name.length > MAX_NAME_LENGTH)
    throwInvalid(
      { code: 'wrongType', option: `${path}.name` },
      `text of 1 to ${MAX_NAME_LENGTH} characters`,
      name,
    );
  return {
    name,
    ...(points !== undefined && { points: checkInteger(`${path}.points`, points, 0, 1e6) }),
    growth: checkInteger(`${path}.growth`, growth, -1000, 1000),
    weight: checkNumber(`${path}.weight`, weight, 0.001, 1e6),
    ...(lifetime !== undefined && { lifetime: checkInteger(`${path}.lifetime`, lifetime, 1, 1e6) }),
  };
}

export const foodKinds = defineMode({
  name: 'foodKinds',
  version: 1,
  readOption(value, option): readonly FoodKind[] {
    const names = new Set<string>();
    return checkList(option, value as FoodKind[], 1, MAX_KINDS, (given, path) => {
      const kind = readKind(given, path);
      if (names.has(kind.name))
        throwInvalid(
          { code: 'repeatedName', option: `${path}.name` },
          'a name of its own',
          kind.name,
        );
      names.add(kind.name);
      return kind;
    });
  },

  afterFood(game, cell, number) {
    const { option: kinds = [] } = game;
    const total = kinds.reduce((sum, { weight = 1 }) => sum + weight, 0);
    let rest = (game.random(DICE_SIDES, STREAMS + number) / DICE_SIDES) * total;
    const chosen = kinds.find(({ weight = 1 }) => {
      rest -= weight;
      return rest < 0;
    });
    const { name, points = game.rules.points, growth = 1, lifetime } = chosen ?? kinds[0];
    game.changeFood(cell, { kind: name, points, growth, lifetime });
  },
});
