import type { BotAdvice, GameView, Grid } from '../engine/index.js';

/** When and where the modes of a position kill a head. That may be later than the search of moves goes. */
export class Dangers {
  private readonly grid: Grid;
  private readonly advice: NonNullable<BotAdvice['dangers']>[];
  /** By move from now: the cells in which a head dies. */
  private readonly cellsByMove: (number[] | undefined)[] = [];

  constructor(game: GameView, grid: Grid) {
    this.grid = grid;
    this.advice = game.botAdvice.flatMap(({ dangers }) => dangers ?? []);
  }

  update(game: GameView): void {
    if (this.advice.length === 0) return;
    this.cellsByMove.length = 0;
    for (const danger of this.advice.flatMap((dangersOf) => dangersOf(game))) {
      this.cellsByMove[danger.inMoves] ??= [];
      this.cellsByMove[danger.inMoves]?.push(this.grid.indexOf(danger));
    }
  }

  hits(cell: number, move: number): boolean {
    return move < this.cellsByMove.length && (this.cellsByMove[move]?.includes(cell) ?? false);
  }
}
