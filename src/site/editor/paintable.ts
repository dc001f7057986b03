// A level file may say in options what the editor says in its map. Painting must still have the last word.
import { resolveRules } from '../../engine/index.js';
import { type Level, optionsOf } from '../../formats/level.js';
import { headsIn, withHead, withoutHeads } from './drawing.js';

function withWallsDrawn(level: Level): string[] {
  const { map } = resolveRules(optionsOf(level));
  return level.map.map((row, y) =>
    row.replace(/./g, (sign, x: number) => (map[y][x] === '#' ? '#' : sign)),
  );
}

/** The same game, with its size, its ring of walls and a lone snake's start given by the map alone. */
export function paintable(level: Level): Level {
  const { width: _width, height: _height, walled, starts, ...rest } = level;
  const map = walled ? withWallsDrawn(level) : level.map;
  if (!starts) return { ...rest, map };
  // A map seats its heads in reading order, which need not be the order of `starts`.
  if (starts.length > 1) return { ...rest, map: withoutHeads(map), starts };
  return { ...rest, map: withHead(map, starts[0]) };
}

/** Once a head is painted or erased, the map alone says who starts where. */
export function repainted(level: Level, map: Level['map']): Level {
  const { starts: _starts, players: _players, ...rest } = level;
  return { ...(headsIn(map) === headsIn(level.map) ? level : rest), map };
}
