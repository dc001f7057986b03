const steps = { right: [1, 0], down: [0, 1], left: [-1, 0], up: [0, -1] };

/** The baseline: a snake as tutorials write it, an array of points searched on every move. */
export function createArraySnake(side) {
  const body = [{ x: 0, y: 0 }];
  const isOnSnake = (x, y) => body.some((part) => part.x === x && part.y === y);
  const randomPlace = () => Math.floor(Math.random() * side);
  function placeFood() {
    for (;;) {
      const cell = { x: randomPlace(), y: randomPlace() };
      if (!isOnSnake(cell.x, cell.y)) return cell;
    }
  }
  let food = placeFood();
  return {
    body,
    status: 'playing',
    step(direction) {
      const [dx, dy] = steps[direction];
      const head = { x: body[0].x + dx, y: body[0].y + dy };
      const isOutside = head.x < 0 || head.y < 0 || head.x >= side || head.y >= side;
      if (isOutside || isOnSnake(head.x, head.y)) this.status = 'lost';
      body.unshift(head);
      if (head.x !== food.x || head.y !== food.y) body.pop();
      else if (body.length === side * side) this.status = 'won';
      else food = placeFood();
    },
  };
}
