// Moves of a game whose seed is elsewhere, made before they are known.
import type { BoardGame } from './game.js';
import type { Direction } from './geometry.js';
import { countMove, stages } from './stages.js';
import type { Game, GameEvent, GameView } from './types.js';

/** Runs stages on a copy. `undefined` if something appeared there by chance, which only the seed knows. */
function withoutSurprises(game: Game, run: (copy: BoardGame) => void): BoardGame | undefined {
  const copy = game.clone() as BoardGame;
  const known = copy.events.length;
  let hasRolled = false;
  copy.events = [...copy.events];
  copy.dice = (roll) => {
    hasRolled = true;
    return roll;
  };
  run(copy);
  copy.dice = undefined;
  const hasAdded = copy.events.slice(known).some(({ type }) => type === 'spawn' || type === 'wall');
  return hasRolled && hasAdded ? undefined : copy;
}

/**
 * The game after a move in which nobody crashes and nothing appears by chance. A snake that would
 * crash waits instead, the others before `player`'s. `undefined` if the move would end the game.
 */
export function guessMove(
  game: Game,
  turns: readonly Direction[],
  player: number,
  waiting: readonly number[] = [],
): Game | undefined {
  const start = game.clone() as BoardGame;
  for (const [snake, turn] of turns.entries()) start.turn(turn, snake);
  for (const snake of waiting) start.snakes[snake].restMoves = 1;
  countMove(start);
  const moved = withoutSurprises(start, (copy) => {
    for (const stage of stages.slice(0, -1)) stage(copy);
  });
  if (!moved) return undefined;

  const crashed = moved.events.flatMap((event) => (event.type === 'crash' ? event.player : []));
  if (crashed.some((snake) => waiting.includes(snake))) return undefined;
  if (crashed.length > 0) {
    const others = crashed.filter((snake) => snake !== player);
    return guessMove(game, turns, player, [...waiting, ...(others.length > 0 ? others : crashed)]);
  }
  if (moved.status !== 'playing') return undefined;
  return withoutSurprises(moved, stages[stages.length - 1]) ?? moved;
}

/** A copy of a guess to show: its scores and events are only those that are known. */
export function withKnownFacts(guess: Game, known: GameView, events: readonly GameEvent[]): Game {
  const shown = guess.clone() as BoardGame;
  for (const snake of shown.snakes) snake.score = known.snakes[snake.player].score;
  shown.events = events as GameEvent[];
  return shown;
}
