// Client-side prediction: the moves that the server has not told yet, made without its seed.
import {
  type Direction,
  type Game,
  type GameEvent,
  type GameView,
  stepWith,
} from '../engine/index.js';
import type { TurnQueue } from '../match/index.js';
import type { ConfirmedRound, Timed } from './confirmed-round.js';
import { straightIfSafe } from './dodge.js';

/** The moves after a confirmed game, and the player's queue after the last of them. */
export interface Guess {
  readonly moves: readonly Timed<Game>[];
  /** The last of those, or else the confirmed game. */
  readonly last: Timed<Game>;
  readonly queue: TurnQueue;
}

/** Plays on from the confirmed game for as long as its moves are due by `time`, and can be guessed. */
export function guessUntil(confirmed: ConfirmedRound, player: number, time: number): Guess {
  const { movedAt, dueAt } = confirmed;
  const moves: Timed<Game>[] = [];
  let last = { game: confirmed.game.fork(0), movedAt, dueAt };
  let queue = confirmed.queueFor(last.game);
  while (last.dueAt <= time) {
    const { game } = last;
    const rest = queue.copyFor(game);
    const turns = game.snakes.map((_, snake) =>
      snake === player ? rest.take() : straightIfSafe(game, snake),
    );
    const next = guessMove(rest.takeBoost() ? withBoost(game, player) : game, turns, player);
    if (!next) break;
    queue = rest.copyFor(next);
    queue.afterMove(turns[player]);
    last = { game: next, movedAt: last.dueAt, dueAt: last.dueAt + game.tickMs };
    moves.push(last);
  }
  return { moves, last, queue };
}

function withBoost(game: Game, player: number): Game {
  const copy = game.clone();
  copy.act('boost', player);
  return copy;
}

/**
 * The game after a move in which nobody crashes. A snake that would crash waits instead, the others
 * before `player`'s. `undefined` if the move would end the game, or cannot be known.
 */
function guessMove(
  game: Game,
  turns: readonly Direction[],
  player: number,
  waiting: readonly number[] = [],
): Game | undefined {
  const moved = tryMove(game, turns, waiting, true) ?? tryMove(game, turns, waiting, false);
  if (!moved) return undefined;
  const crashed = moved.events.flatMap((event) => (event.type === 'crash' ? event.player : []));
  if (crashed.length === 0) return moved.status === 'playing' ? moved : undefined;
  if (crashed.some((snake) => waiting.includes(snake))) return undefined;
  const others = crashed.filter((snake) => snake !== player);
  return guessMove(game, turns, player, [...waiting, ...(others.length > 0 ? others : crashed)]);
}

/** Makes the move on a copy. `undefined` if something appeared by chance, which only the seed knows. */
function tryMove(
  game: Game,
  turns: readonly Direction[],
  waiting: readonly number[],
  spawns: boolean,
): Game | undefined {
  const copy = game.clone();
  for (const [snake, turn] of turns.entries()) copy.turn(turn, snake);
  let hasRolled = false;
  const dice = (roll: number): number => {
    hasRolled = true;
    return roll;
  };
  stepWith(copy, { dice, waiting, spawns });
  const hasAdded = copy.events.some(({ type }) => ['spawn', 'wall', 'respawn'].includes(type));
  return hasRolled && hasAdded ? undefined : copy;
}

/** A copy of a guessed game to show: its scores and events are only those that the server has confirmed. */
export function withKnownFacts(guess: Game, known: GameView, events: readonly GameEvent[]): Game {
  const shown = guess.clone();
  for (const [player, snake] of shown.snakes.entries())
    Object.assign(snake, { score: known.snakes[player].score });
  return Object.assign(shown, { events });
}
