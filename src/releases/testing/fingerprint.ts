import { createHash } from 'node:crypto';

export const hashOf = (text) => createHash('sha1').update(text).digest('hex').slice(0, 12);

const place = ({ x, y }) => [x, y];

function stateOf(game) {
  const { status, winner, moves, tickMs, elapsedMs, openCells, food, bonus, snakes } = game;
  return [
    [status, winner, moves, tickMs, elapsedMs, openCells],
    food.map(place),
    bonus && [place(bonus), bonus.points, bonus.left],
    snakes.map((snake, player) => [
      [snake.heading, snake.facing, snake.length, snake.distance, snake.score, snake.crash],
      snake.cells().map(place),
      ['right', 'down', 'left', 'up'].map((direction) => game.isSafe(direction, player)),
    ]),
  ];
}

/** Plays a record on a new game. The hash covers the state after every move, and the last board. `more` adds to the state. */
export function fingerprint(game, { turns, moves }, more = () => []) {
  const states = [stateOf(game)];
  for (let move = 0, next = 0; move < moves; move++) {
    for (; turns[next]?.move === move; next++) game.turn(turns[next].direction, turns[next].player);
    game.step();
    states.push(stateOf(game), ...more(game));
  }
  for (let y = 0; y < game.height; y++) {
    for (let x = 0; x < game.width; x++) states.push(game.at({ x, y }));
  }
  return hashOf(JSON.stringify(states));
}
