import { blastCells, type GameView } from '../../engine/index.js';
import { cellToIndex } from '../grid.js';

/** When and where the lit mines of a position go off. A fuse outlasts the search of moves. */
export class Blasts {
  private readonly hasMines: boolean;
  /** By move from now: the cells in which a head dies. */
  private readonly cellsByMove: (number[] | undefined)[] = [];

  constructor(game: GameView) {
    this.hasMines = game.activeModes.includes('mines');
  }

  update(game: GameView): void {
    if (!this.hasMines) return;
    this.cellsByMove.length = 0;
    for (const item of game.items) {
      if (item.kind !== 'mine' || item.until === undefined) continue;
      const move = item.until - game.moves;
      const cells = blastCells(item)
        .filter((cell) => game.at(cell) !== 'edge')
        .map((cell) => cellToIndex(game, cell));
      this.cellsByMove[move] = cells.concat(this.cellsByMove[move] ?? []);
    }
  }

  hits(cell: number, move: number): boolean {
    return move < this.cellsByMove.length && (this.cellsByMove[move]?.includes(cell) ?? false);
  }
}
