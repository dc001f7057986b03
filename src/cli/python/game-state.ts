// A game as `host.py` reads it.
import { type Cell, directions, type GameView, offsets, opposite } from '../../engine/index.js';
import { sightOf } from '../../env/agent-bot.js';
import type { ObservationOptions } from '../../env/index.js';
import { wallsOf } from '../battlesnake/request.js';

/** The order of `game.safe`, as a person would list them. */
const LISTED = ['up', 'down', 'left', 'right'] as const;

const pair = ({ x, y }: Cell): number[] => [x, y];

/** The steps that do not lead to the next cell, so that Python need not know edges and portals. */
function jumpsOf(game: GameView): unknown[] {
  const { width, height } = game;
  const isInside = ({ x, y }: Cell): boolean => x >= 0 && y >= 0 && x < width && y < height;
  const beside = ({ x, y }: Cell, offset: Cell): Cell => ({ x: x + offset.x, y: y + offset.y });
  const outside = [
    ...Array.from({ length: width }, (_, x) => [-1, height].map((y) => ({ x, y }))),
    ...Array.from({ length: height }, (_, y) => [-1, width].map((x) => ({ x, y }))),
  ];
  return [...(game.edges === 'wrap' ? outside : []), ...game.portals].flat().flatMap((cell) =>
    directions.flatMap((direction) => {
      const from = beside(cell, offsets[opposite(direction)]);
      if (!isInside(from)) return [];
      const to = game.next(from, direction);
      return [[pair(from), direction, to ? pair(to) : null]];
    }),
  );
}

/** Returns a function that describes the game before each move. What has not changed is left out. */
export function describerFor(game: GameView, player: number): () => object {
  let lastWalls: string | undefined;
  return () => {
    const isFirst = lastWalls === undefined;
    const { width, height, edges, tail, activeModes: modes, food } = game;
    // Only a mode changes walls.
    const walls = isFirst || modes.length > 0 ? wallsOf(game).map(pair) : undefined;
    const hasNewWalls = walls && `${walls}` !== lastWalls;
    if (hasNewWalls) lastWalls = `${walls}`;
    return {
      player,
      board: isFirst ? { width, height, edges, tail, modes } : undefined,
      jumps: isFirst ? jumpsOf(game) : undefined,
      walls: hasNewWalls ? walls : undefined,
      moves: game.moves,
      food: food.map(pair),
      items: [...food, ...game.items],
      conditions: game.conditions,
      snakes: game.snakes.map((snake) => {
        const { heading, alive, score } = snake;
        return { body: snake.cells().map(pair), heading, alive, score };
      }),
      safe: LISTED.filter((direction) => game.isSafe(direction, player)),
    };
  };
}

/** The same for a trained agent, which sees what the environment would show it. */
export function sightDescriberFor(
  game: GameView,
  player: number,
  options: ObservationOptions,
): () => object {
  const look = sightOf(game, player, options);
  return () => {
    const { observation, mask, heading, shape } = look();
    return {
      observation: Buffer.from(observation.buffer).toString('base64'),
      type: observation instanceof Float32Array ? 'float32' : 'uint8',
      shape,
      mask: [...mask],
      heading,
    };
  };
}
