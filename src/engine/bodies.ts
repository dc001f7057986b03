// Lays snakes and a map's pieces on the board, and checks that they have room.
import { FREE } from './board.js';
import { OptionError, rowAndColumn, throwAt } from './errors.js';
import { type Cell, directions, indexOfDirection, offsets } from './geometry.js';
import { errorOfMode } from './hooks.js';
import type { Start } from './options.js';
import { type BodyCell, SnakeState } from './snake.js';
import type { GameState } from './state.js';

/** Puts something on a cell, which must be free. */
export function claimCell(game: GameState, index: number, content: number, option: string): void {
  if (game.contents[index] !== FREE) {
    throwAt('cellTaken', option, game.grid.cellAt(index), 'must be a free cell');
  }
  game.contents[index] = content;
}

/** Each needs a free cell of its own. */
function checkPieces({ grid, contents, rules: { pieces = [] } }: GameState): void {
  const taken = new Set<number>();
  for (const piece of pieces) {
    const cell = grid.indexOf(piece);
    if (contents[cell] !== FREE || taken.has(cell))
      throwAt('cellTaken', 'pieces', piece, 'must be a free cell that a snake can reach');
    taken.add(cell);
  }
}

/** Mode by mode, and kind by kind. */
export function layPieces(game: GameState): void {
  const { pieces } = game.rules;
  if (!pieces) return;
  checkPieces(game);
  for (const [index, { definition }] of game.modeSet.modes.entries()) {
    const rules = new Map(definition.pieces?.map((rule) => [rule.kind, rule]));
    for (const { kind, isSolid, lay } of rules.values()) {
      for (const piece of pieces.filter((one) => one.kind === kind)) {
        try {
          if (lay) lay(game.modes[index], piece);
          else game.addItem(game.grid.indexOf(piece), { ...piece, ...(isSolid && { isSolid }) });
        } catch (error) {
          // With this error a mode says that the map is at fault.
          const isMapsFault = error instanceof OptionError && error.option === 'pieces';
          throw isMapsFault ? error : errorOfMode(definition.name, 'lay', error);
        }
      }
    }
  }
}

export function addSnake(game: GameState, start: Start): void {
  const player = game.snakes.length;
  const option = `starts[${player}]`;
  const { body, heading } = start;
  const segments = body
    ? joinCells(game, [start, ...body], indexOfDirection(heading), `${option}.body`)
    : straightBody(game, start);
  const snake = SnakeState.create(game.grid, player, segments);
  for (const { cell } of segments) claimCell(game, cell, snake.mark, option);
  if (!snake.mayTurn(indexOfDirection(heading))) {
    throwAt('brokenBody', `${option}.heading`, start, 'must not face its own body');
  }
  snake.nextDirection = indexOfDirection(heading);
  game.snakes.push(snake);
}

/** `startLength` cells behind the head. They may cross a wrapping edge, but not a portal. */
function straightBody({ grid, contents, rules }: GameState, head: Start): BodyCell[] {
  const { startLength, edges } = rules;
  const step = offsets[head.heading];
  const cells = new Set<number>();
  for (let { x, y } = head; cells.size < startLength; x -= step.x, y -= step.y) {
    if (edges === 'wrap') {
      x = (x + grid.width) % grid.width;
      y = (y + grid.height) % grid.height;
    }
    const cell = grid.indexOf({ x, y });
    if (contents[cell] !== FREE || cells.has(cell)) {
      const room = `there is room for ${cells.size} from the head at ${rowAndColumn(head)}`;
      throw new OptionError(`startLength ${startLength} does not fit: ${room}`, {
        code: 'noRoom',
        option: 'startLength',
        cell: { x: head.x, y: head.y },
      });
    }
    cells.add(cell);
  }
  return [...cells].map((cell) => ({ cell, direction: indexOfDirection(head.heading) }));
}

/** Finds the step into each cell from the one behind it. The tail is taken to have come straight. */
function joinCells(
  { grid }: GameState,
  cells: Cell[],
  heading: number,
  option: string,
): BodyCell[] {
  let direction = heading;
  return cells.map((place, index) => {
    const cell = grid.indexOf(place);
    const behind = cells.at(index + 1);
    if (!behind) return { cell, direction };
    // On a wrapping board two cells wide, two steps lead to one cell. Going straight comes first.
    const step = [direction, ...directions.keys()].find(
      (candidate) => grid.neighbour(grid.indexOf(behind), candidate) === cell,
    );
    direction = step ?? throwAt('brokenBody', option, behind, 'must be next to the cell before it');
    return { cell, direction };
  });
}
