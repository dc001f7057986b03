// What the modes of a game tell its bots.
import type { Cell, Condition, GameView, Threat } from '../engine/index.js';

/** Whether a shortest path on the grid is not enough to play the game. */
export const needsLookahead = ({ botAdvice }: GameView): boolean =>
  botAdvice.some(({ changes }) => changes === undefined);

/** The cells that are marked to close. It allocates, so call it once a move. */
export const warningsOf = (game: GameView): Threat[] =>
  game.botAdvice.flatMap(({ closing }) => closing?.(game) ?? []);

export const cellsAdvised = (game: GameView, what: 'targets' | 'detours'): Cell[] =>
  game.botAdvice.flatMap((advice) => advice[what]?.(game) ?? []);

const conditionOf = (game: GameView, player: number, kind: string): Condition | undefined =>
  game.conditions.find((condition) => condition.kind === kind && condition.player === player);

export const isHarmed = (game: GameView, player: number): boolean =>
  game.botAdvice.some(({ harm }) => harm !== undefined && conditionOf(game, player, harm));

/** `undefined` in a game where snakes have no health. */
export function healthOf(game: GameView, player: number): Condition | undefined {
  const kind = game.botAdvice.find(({ health }) => health)?.health?.kind;
  return kind === undefined ? undefined : conditionOf(game, player, kind);
}
