// The rules with arrays of points and no thought for speed: what the engine is held to.
// It does not choose food. It is told where the engine put it, and says whether that is allowed.

const steps = { right: [1, 0], down: [0, 1], left: [-1, 0], up: [0, -1] };
const back = { right: 'left', left: 'right', up: 'down', down: 'up' };
const same = (a, b) => Boolean(a && b) && a.x === b.x && a.y === b.y;
export const holds = (cells, cell) => cells.some((other) => same(other, cell));

export function createModel({ map, starts, startLength, edges, tail, points }) {
  const width = map[0].length;
  const height = map.length;
  const all = map.flatMap((row, y) => [...row].map((sign, x) => ({ x, y, sign })));

  function beside({ x, y }, direction) {
    const [dx, dy] = steps[direction];
    if (edges === 'wrap') return { x: (x + dx + width) % width, y: (y + dy + height) % height };
    return map[y + dy]?.[x + dx] ? { x: x + dx, y: y + dy } : undefined;
  }

  function next(cell, direction) {
    const onto = beside(cell, direction);
    if (!onto || !/\d/.test(map[onto.y][onto.x])) return onto;
    const exit = all.find((other) => other.sign === map[onto.y][onto.x] && !same(other, onto));
    return beside(exit, direction);
  }

  const open = starts.map(({ x, y }) => ({ x, y }));
  for (const cell of open) {
    for (const direction of Object.keys(steps)) {
      const to = next(cell, direction);
      if (to && map[to.y][to.x] === '.' && !holds(open, to)) open.push(to);
    }
  }

  const snakes = starts.map(({ x, y, heading }) => {
    const body = [{ x, y }];
    while (body.length < startLength) body.push(beside(body.at(-1), back[heading]));
    return { body, heading, facing: heading, score: 0, crash: undefined };
  });
  const living = () => snakes.filter((snake) => !snake.crash);

  function crashOf(snake, food) {
    const target = (one) => next(one.body[0], one.facing);
    const to = target(snake);
    const rivals = living().filter((other) => other !== snake);
    const solidPart = (one) =>
      tail === 'yields' && !holds(food, target(one)) ? one.body.slice(0, -1) : one.body;
    if (!to) return 'edge';
    if (map[to.y][to.x] === '#') return 'wall';
    if (rivals.some((r) => same(to, r.body[0]) && same(target(r), snake.body[0]))) return 'head-on';
    if (holds(solidPart(snake), to)) return 'self';
    if (rivals.some((r) => holds(solidPart(r), to))) return 'rival';
    if (rivals.some((r) => same(target(r), to) && r.body.length >= snake.body.length)) {
      return 'head-on';
    }
    return undefined;
  }

  const freeCells = () => open.filter((cell) => !living().some(({ body }) => holds(body, cell)));

  function result() {
    const alive = living();
    if (alive.length === 0) return { status: snakes.length === 1 ? 'lost' : 'draw' };
    const lastOne = snakes.length > 1 && alive.length === 1;
    if (!lastOne && freeCells().length > 0) return { status: 'playing' };
    const [first, second] = alive.toSorted((a, b) => b.body.length - a.body.length);
    if (first.body.length === second?.body.length) return { status: 'draw' };
    return { status: 'won', winner: snakes.indexOf(first) };
  }

  return {
    snakes,
    next,
    result,
    freeCells,
    turn(direction, player) {
      const snake = snakes[player];
      const allowed = !snake.crash && direction !== back[snake.heading];
      if (allowed) snake.facing = direction;
      return allowed;
    },
    step(food) {
      const judged = living().map((snake) => [snake, crashOf(snake, food)]);
      for (const [snake, crash] of judged) {
        snake.crash = crash;
        if (crash) continue;
        snake.body.unshift(next(snake.body[0], snake.facing));
        snake.heading = snake.facing;
        if (holds(food, snake.body[0])) snake.score += points;
        else snake.body.pop();
      }
    },
  };
}
