import type { BotAdvice, GameView } from '../../engine/index.js';
import { cellToIndex } from '../grid.js';

/** When and where the modes of a position kill a head. That may be later than the search of moves goes. */
export class Dangers {
  private readonly advice: NonNullable<BotAdvice['dangers']>[];
  /** By move from now: the cells in which a head dies. */
  private readonly cellsByMove: (number[] | undefined)[] = [];

  constructor(game: GameView) {
    this.advice = game.botAdvice.flatMap(({ dangers }) => dangers ?? []);
  }

  update(game: GameView): void {
    if (this.advice.length === 0) return;
    this.cellsByMove.length = 0;
    for (const danger of this.advice.flatMap((dangersOf) => dangersOf(game))) {
      if (game.at(danger) === 'edge') continue;
      this.cellsByMove[danger.inMoves] ??= [];
      this.cellsByMove[danger.inMoves]?.push(cellToIndex(game, danger));
    }
  }

  hits(cell: number, move: number): boolean {
    return move < this.cellsByMove.length && (this.cellsByMove[move]?.includes(cell) ?? false);
  }
}
