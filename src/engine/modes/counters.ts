// A number for each player, as a mode's state holds it.
import type { ModeGame } from '../mode-game.js';
import type { Condition } from '../types.js';

export const countersFor = ({ snakes }: ModeGame, value = 0): number[] => snakes.map(() => value);

export const areCounters = ({ snakes }: ModeGame, counters: readonly number[]): boolean =>
  counters.length === snakes.length &&
  counters.every((count) => Number.isInteger(count) && count >= 0);

/** One less, down to 0. */
export function countDown(counters: number[], player: number): void {
  if (counters[player] > 0) counters[player]--;
}

/** A condition for each player whose count is above 0. */
export function conditionsOf(kind: string, counters: readonly number[], max: number): Condition[] {
  const conditions: Condition[] = [];
  counters.forEach((amount, player) => {
    if (amount > 0) conditions.push({ player, kind, amount, left: Math.min(1, amount / max) });
  });
  return conditions;
}
