import { type Direction, directions, type GameView } from '../engine/index.js';

// Levels of `hungryLaps`.
const TAKES_RISKS = 4;
const WANDERS = 6;
const GIVES_UP = 16;

/**
 * Keeps a bot from circling for ever, whatever the reason. While no snake eats, it first takes a food
 * even in a trap, then walks at random, and at last stops avoiding a crash.
 */
export class Patience {
  /** Since any snake last ate. */
  hungryMoves = 0;
  /** The same, in laps of the board. */
  hungryLaps = 0;
  private readonly game: GameView;
  private meals = 0;
  private lastMealMove: number;

  constructor(game: GameView) {
    this.game = game;
    this.lastMealMove = game.moves;
  }

  /** Call before each move. */
  update(): void {
    const { game } = this;
    const meals = game.snakes.reduce((sum, snake) => sum + snake.meals, 0);
    if (meals !== this.meals) {
      this.meals = meals;
      this.lastMealMove = game.moves;
    }
    this.hungryMoves = game.moves - this.lastMealMove;
    this.hungryLaps = this.hungryMoves / (game.width * game.height);
  }

  get takesRisks(): boolean {
    return this.hungryLaps > TAKES_RISKS;
  }

  get wanders(): boolean {
    return this.hungryLaps > WANDERS;
  }

  get givesUp(): boolean {
    return this.hungryLaps > GIVES_UP;
  }
}

export const anyTurn = (
  random: () => number,
  turns: readonly Direction[] = directions,
): Direction => turns[Math.floor(random() * turns.length)];
