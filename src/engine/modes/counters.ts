// A number for each player, as a mode's state holds it.
import type { SnakeState } from '../snake.js';
import type { GameState } from '../state.js';
import type { Condition } from '../types.js';

export type Counters = readonly number[];

export const countersFor = ({ rules }: GameState, value = 0): Counters =>
  rules.starts.map(() => value);

export const areCounters = ({ snakes }: GameState, counters: Counters): boolean =>
  counters.length === snakes.length &&
  counters.every((count) => Number.isInteger(count) && count >= 0);

export const withCount = (counters: Counters, { player }: SnakeState, count: number): Counters =>
  counters.map((old, index) => (index === player ? count : old));

/** One less for each snake that has moved, down to 0. */
export function countDown({ snakes }: GameState, counters: Counters): Counters {
  if (counters.every((count) => count === 0)) return counters;
  return counters.map((count, player) =>
    count > 0 && snakes[player].hasMoved ? count - 1 : count,
  );
}

/** A condition for each player whose count is above 0. */
export function conditionsOf(kind: string, counters: Counters, most: number): Condition[] {
  return counters.flatMap((amount, player) =>
    amount > 0 ? { player, kind, amount, left: Math.min(1, amount / most) } : [],
  );
}
