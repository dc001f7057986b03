// The lessons that need no more than `if` and `for`.
import { type Direction, offsets } from '../../engine/index.js';
import { botWith, cheapestWay, eats, WAYS } from './bot-parts.js';
import { type Code, type Lesson, type Say, words } from './lesson.js';

const LAP_MOVES = 100;

const turning = (say: Say, rest: string): string =>
  botWith(`const me = game.snakes[player];
const { x, y } = me.head;
console.log(x, y, me.heading);

// ${say('At the right edge, turn down.', '到了右边，就向下转。')}
if (me.heading === 'right' && x === game.width - 1) {
  return 'down';
}
${rest}

// ${say('Otherwise go straight on.', '其他时候一直往前走。')}
return me.heading;`);

const turn: Lesson = {
  id: 'turn',
  kind: 'bot',
  title: words('Turn at the edge', '到边就转弯'),
  paragraphs: [
    words(
      "In a tutorial your keys steer the snake. Here your code does. Before each move the game calls `next()`, which returns `'up'`, `'down'`, `'left'` or `'right'`.",
      "教程里的蛇靠按键转向，这里的蛇靠你的代码。每走一步之前，游戏都会调用 `next()`，它要返回 `'up'`、`'down'`、`'left'` 或 `'right'`。",
    ),
    words(
      'Line 4 takes `x` and `y` out of `me.head`. The top left cell has `x` 0 and `y` 0. `x` grows to the right, up to `game.width - 1`, and `y` grows downwards, up to `game.height - 1`.',
      '第 4 行从蛇头 `me.head` 里取出 `x` 和 `y`。左上角那一格的 `x` 和 `y` 都是 0。`x` 向右增大，最大是 `game.width - 1`；`y` 向下增大，最大是 `game.height - 1`。',
    ),
    words(
      'Press Run, and see where it crashes. You can go back move by move, and read what `console.log` printed. Then mend the code, and press Check.',
      '先点“运行”，看看它撞在哪里。你可以一步步倒回去，还能看到 `console.log` 打印的内容。改好代码后，再点“检查”。',
    ),
  ],
  task: words(
    `Turn at all four edges, and last ${LAP_MOVES} moves.`,
    `在四条边都及时转弯，坚持走满 ${LAP_MOVES} 步。`,
  ),
  hint: words(
    "Copy the `if` three times. Going `'down'`, turn `'left'` when `y === game.height - 1`. Going left, the edge is at `x === 0`. Going up, it is at `y === 0`.",
    "把那个 `if` 再抄三遍。向下（`'down'`）走到 `y === game.height - 1` 时转向 `'left'`；向左走时，边在 `x === 0`；向上走时，边在 `y === 0`。",
  ),
  start: (say) =>
    turning(say, `// ${say('Your turn: the other three edges.', '轮到你了：还有另外三条边。')}`),
  solution: (say) =>
    turning(
      say,
      `if (me.heading === 'down' && y === game.height - 1) {
  return 'left';
}
if (me.heading === 'left' && x === 0) {
  return 'up';
}
if (me.heading === 'up' && y === 0) {
  return 'right';
}`,
    ),
  options: { width: 12, height: 12 },
  games: 5,
  gamesToPass: 5,
  maxMoves: LAP_MOVES,
  judge(game) {
    /** The ways in which it has run up to an edge. */
    const edges = new Set<Direction>();
    return {
      afterMove() {
        const [{ head, heading, alive }] = game.snakes;
        if (!game.next(head, heading)) edges.add(heading);
        return game.moves === LAP_MOVES && alive && edges.size === 4 ? 'passed' : undefined;
      },
      shortfall: () =>
        game.snakes[0].alive
          ? words(
              `It lasted, but must go right up to each edge before it turns. It reached ${edges.size} of the 4.`,
              `它活下来了，可是要贴到边上再转弯才算。四条边里它走到了 ${edges.size} 条。`,
            )
          : words(`It crashed on move ${game.moves}.`, `它在第 ${game.moves} 步撞上了。`),
    };
  },
};

const chasing = (rest: string): string =>
  botWith(`const me = game.snakes[player];
const food = game.food[0];

if (food.x > me.head.x) return 'right';
${rest}

return me.heading;`);

const food: Lesson = {
  id: 'food',
  kind: 'bot',
  title: words('Steer to the food', '朝食物前进'),
  paragraphs: [
    words(
      '`game.food[0]` is the food, and it has an `x` and a `y`, as the head does. Compare the two, and you know which way to go.',
      '`game.food[0]` 就是食物，它和蛇头一样有 `x` 和 `y`。比一比两者的坐标，就知道该往哪边走。',
    ),
    words(
      'This board has no edges: the snake comes back on the other side. A snake cannot turn straight back. If you ask for that, it goes straight on.',
      '这个棋盘没有边界，蛇从一边出去，会从另一边回来。蛇不能原地掉头，如果你让它掉头，它会继续往前走。',
    ),
  ],
  task: words(
    'Turn towards the food. Eat 4 within 120 moves, in each of 10 games.',
    '朝着食物转向。连玩 10 局，每局都在 120 步之内吃到 4 份食物。',
  ),
  hint: words(
    "Add three more lines like the first: for `'left'`, `'down'` and `'up'`. The food is further down if `food.y > me.head.y`.",
    "照着第一个 `if` 再写三行，分别返回 `'left'`、`'down'` 和 `'up'`。`food.y > me.head.y` 说明食物在下方。",
  ),
  start: (say) =>
    chasing(`// ${say('Your turn: left, down and up.', '轮到你了：向左、向下和向上。')}`),
  solution: () =>
    chasing(`if (food.x < me.head.x) return 'left';
if (food.y > me.head.y) return 'down';
if (food.y < me.head.y) return 'up';`),
  options: { width: 12, height: 12, edges: 'wrap', startLength: 1 },
  games: 10,
  gamesToPass: 10,
  maxMoves: 120,
  // With no edges, a snake that turns the wrong way gets there too.
  judge(game) {
    const eating = eats(4)(game);
    const [snake] = game.snakes;
    let before = { head: snake.head, heading: snake.heading, food: game.food[0] };
    return {
      ...eating,
      afterMove() {
        const { head, heading, food } = before;
        before = { head: snake.head, heading: snake.heading, food: game.food[0] };
        const { x, y } = offsets[snake.heading];
        const ahead = (food.x - head.x) * x + (food.y - head.y) * y;
        const hasTurnedAway = snake.heading !== heading && ahead < 0 && -ahead < game.width / 2;
        if (!hasTurnedAway) return eating.afterMove();
        return words(
          `On move ${game.moves} it turned \`'${snake.heading}'\`, away from the food.`,
          `它在第 ${game.moves} 步转向了 \`'${snake.heading}'\`，离食物反而更远了。`,
        );
      },
    };
  },
};

/** Takes the safe step that gets nearest to the food. A blank bot begins as this. */
export const greedyBot: Code = (say) =>
  `${WAYS}
${botWith(`const me = game.snakes[player];
const food = game.food[0];

${cheapestWay(
  say,
  `// ${say('How far is the food from that cell?', '从那一格到食物有多远？')}
const cost =
  Math.abs(cell.x - food.x) + Math.abs(cell.y - food.y);`,
)}`)}`;

const alive: Lesson = {
  id: 'alive',
  kind: 'bot',
  title: words('Stay alive', '先活下来'),
  paragraphs: [
    words(
      'Now the edges are hard, and the snake gets long enough to bite itself. This bot tries each of the four ways. `game.next(me.head, way)` is the cell that a way leads to, and the bot takes the one nearest to the food.',
      '现在边界撞不得，蛇也会长到能咬到自己。这个机器人把四个方向挨个试一遍：`game.next(me.head, way)` 是朝某个方向走一步到达的格子，它会选离食物最近的那一格。',
    ),
    words(
      'But it never looks where it steps. `game.isSafe(way, player)` is `true` if the snake survives that move. `!` before it means “not”. In a loop, `continue` skips to the next round.',
      '可它从来不看脚下。如果朝某个方向走一步不会撞上，`game.isSafe(way, player)` 就是 `true`。在它前面加上 `!`，意思就反过来。在循环里，`continue` 会直接跳到下一轮。',
    ),
  ],
  task: words('Eat 12 foods, in at least 8 of 10 games.', '10 局里至少有 8 局吃到 12 份食物。'),
  hint: words(
    'Skip each way that is not safe. The line begins with `if (!game.isSafe(`, and ends with `continue;`.',
    '跳过不安全的方向。这一行以 `if (!game.isSafe(` 开头，以 `continue;` 结尾。',
  ),
  start: (say) =>
    greedyBot(say)
      .replace(
        /if \(!game.isSafe.*/,
        `// ${say('Your turn: skip a way that is not safe.', '轮到你了：跳过不安全的方向。')}\n`,
      )
      .replace(
        /const cell = .*/,
        `$&\n      if (!cell) continue; // ${say('past the edge', '出界了')}`,
      ),
  solution: greedyBot,
  options: { width: 14, height: 14 },
  games: 10,
  gamesToPass: 8,
  maxMoves: 1000,
  judge: eats(12),
};

export const firstSteps = [turn, food, alive];
