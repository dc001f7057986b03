// What must be true of any position. Each check says what is wrong, or else `undefined`.
import {
  type Cell,
  crashes,
  directions,
  type Game,
  type GameView,
  opposite,
  reachOf,
  type Segment,
  type Snake,
} from '../engine/index.js';

export const describeCell = ({ x, y }: Cell): string => `x ${x}, y ${y}`;

const segmentsOf = (snake: Snake): Segment[] =>
  Array.from({ length: snake.length }, (_, index) => snake.segment(index));

export function findOverlap(game: GameView): string | undefined {
  const bodies = game.snakes
    .flatMap((snake) => (snake.alive ? segmentsOf(snake) : []))
    .filter(({ isGap }) => !isGap);
  const holders = [...bodies, ...game.food, ...game.items.filter(({ isSolid }) => isSolid)].map(
    describeCell,
  );
  if (new Set(holders).size < holders.length) return 'two things hold one cell';
  let held = 0;
  for (let y = 0; y < game.height; y++)
    for (let x = 0; x < game.width; x++) if (game.at({ x, y }) === 'snake') held++;
  const isTrue = held === bodies.length && bodies.every((cell) => game.at(cell) === 'snake');
  return isTrue ? undefined : 'the board and the bodies differ';
}

/** Alone, a turn is safe exactly if it survives. A snake that is rescued must then have waited. */
export function findWrongIsSafe(game: Game): string | undefined {
  if (game.snakes.length > 1) return undefined;
  const [before] = game.snakes;
  const wrong = directions.find((direction) => {
    const trial = game.clone();
    if (!trial.turn(direction)) return game.isSafe(direction);
    trial.step();
    const [{ alive, distance }] = trial.snakes;
    return (
      game.isSafe(direction) !== (alive && (before.restMoves > 0 || distance > before.distance))
    );
  });
  return wrong && `isSafe('${wrong}') is ${game.isSafe(wrong)}, but the move goes otherwise`;
}

export function findNoFood(game: GameView): string | undefined {
  const { isReachable } = reachOf(game, { heedsDangers: true });
  if (game.food.some(isReachable)) return undefined;
  return game.food.length === 0
    ? 'there is no food'
    : `the food at ${describeCell(game.food[0])} cannot be reached`;
}

/** So many moves straight on must be safe at the start, which is a player's time to react. */
const FIRST_MOVES = 2;
/** A mode's own danger is harder to see than a wall, and must leave so many. */
const FIRST_MOVES_OF_MODES = 4;

/** A first key is a trap if it crashes on a cell that is clear. Where rivals go is their own affair. */
export function findTrapAtStart(game: Game): string | undefined {
  for (const [player, { head, heading }] of game.snakes.entries()) {
    const trap = directions.find((turn) => {
      const cell = game.next(head, turn);
      const isClear = cell && ['free', 'food'].includes(game.at(cell));
      return isClear && turn !== opposite(heading) && !game.isSafe(turn, player);
    });
    if (trap) return `${trap} as the first key is a crash`;
  }
  const trial = game.clone();
  while (trial.moves < FIRST_MOVES_OF_MODES && trial.status === 'playing') {
    trial.step();
    for (const { crash, crashedInto, stoppedBy } of trial.snakes) {
      const isUnseen = !stoppedBy && !crashes.some((plain) => plain === crash);
      if (crash && crashedInto === undefined && (isUnseen || trial.moves <= FIRST_MOVES))
        return `a snake that goes straight on crashes on move ${trial.moves}: ${stoppedBy ?? crash}`;
    }
  }
  return undefined;
}

/** Nothing solid may appear right in front of a head. */
export function findAmbush(game: GameView): string | undefined {
  for (const event of game.events) {
    if (event.type !== 'spawn' && event.type !== 'wall' && event.type !== 'shift') continue;
    if (game.at(event.cell) !== 'wall') continue;
    const isAhead = game.snakes.some(({ alive, head, facing, restMoves }) => {
      const ahead = alive && restMoves === 0 && game.next(head, facing);
      return ahead && describeCell(ahead) === describeCell(event.cell);
    });
    if (isAhead)
      return `something solid has appeared right in front of a head, at ${describeCell(event.cell)}`;
  }
  return undefined;
}

/** A game may end for want of a way out only if there is none, or if a mode has a word of its own for it. */
export function findFalseEnd(game: GameView): string | undefined {
  const [{ head, heading, stoppedBy }] = game.snakes;
  const isUnderHead = game.items.some(
    (item) => item.kind === stoppedBy && describeCell(item) === describeCell(head),
  );
  const way = directions.find((turn) => {
    const cell = game.next(head, turn);
    return cell && turn !== opposite(heading) && game.at(cell) === 'free';
  });
  return game.endReason === 'stuck' && isUnderHead && way
    ? `the snake is held by the ${stoppedBy} under its head, though ${way} is free`
    : undefined;
}
