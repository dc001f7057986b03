// The lessons in which a bot thinks ahead.
import { botWith, cheapestWay, eats, WAYS } from './bot-parts.js';
import { type Lesson, type Say, words } from './lesson.js';

const VISIT = `if (found.has(key(next))) continue;
      found.set(key(next), { ...next, steps: cell.steps + 1 });`;

/** A breadth-first search. `visit` is what it does with a neighbour that is open. */
const search = (
  say: Say,
  visit = VISIT,
): string => `${WAYS}const key = (cell) => cell.x + ',' + cell.y;

// ${say('All cells that can be reached from a start, with their steps.', '从起点出发能走到的所有格子，以及各要走几步。')}
function search(game, start) {
  const found = new Map();
  found.set(key(start), { ...start, steps: 0 });
  // ${say('This loop also visits the cells that are added on the way.', '途中新加进去的格子，这个循环也会走到。')}
  for (const cell of found.values()) {
    for (const way of ways) {
      const next = game.next(cell, way);
      if (!next) continue;
      const there = game.at(next);
      if (there === 'wall' || there === 'snake') continue;
      ${visit}
    }
  }
  return found;
}
`;

const STEPS = 'fromFood.get(key(cell))?.steps ?? 100';

/** A bot that knows each cell's steps to the food. */
const searchingBot = (say: Say, cost: string, more = ''): string =>
  botWith(
    `const me = game.snakes[player];
const fromFood = search(game, game.food[0]);

${cheapestWay(say, cost)}`,
    more,
  );

const showSteps = (say: Say): string => `
  // ${say('The workshop draws these on the board.', '工坊会把这些标记画在棋盘上。')}
  marks() {
    const cells = [...search(game, game.food[0]).values()];
    return cells.map(({ x, y, steps }) => ({ x, y, text: steps }));
  },`;

const finding = (say: Say, visit?: string): string =>
  `${search(say, visit)}
${searchingBot(say, `// ${say('?. and ?? make a cell that was not found cost 100.', '有了 ?. 和 ??，没找到的格子代价就算作 100。')}\nconst cost = ${STEPS};`, showSteps(say))}`;

const way: Lesson = {
  id: 'way',
  kind: 'bot',
  title: words('Find a way', '找到一条路'),
  paragraphs: [
    words(
      'With walls on the board, the nearest cell is not always the right one. Pour water on the food instead: it reaches the neighbours in 1 step, their neighbours in 2, and so on round every wall. This is a breadth-first search. The snake then goes to the smallest number.',
      '棋盘上有了墙，离食物最近的格子就不一定是对的。换个思路，想象往食物上倒水：1 步流到相邻的格子，2 步流到它们的邻格，就这样绕过每一堵墙。这叫广度优先搜索。蛇只要一直往数字最小的格子走就行。',
    ),
    words(
      '`found` is a `Map` of the cells that the water has reached. `found.has(key(next))` asks whether `next` is in it, and `found.set` adds a cell, as on line 7, where `...start` copies its `x` and `y`. `marks()` writes the steps on the board: so far there is only the 0.',
      '`found` 是一个 `Map`，记着水已经流到的格子。`found.has(key(next))` 用来问 `next` 在不在里面，`found.set` 用来加入一格，第 7 行就是例子，其中的 `...start` 会把它的 `x` 和 `y` 抄过来。`marks()` 会把步数写在棋盘上，现在还只有一个 0。',
    ),
  ],
  task: words(
    'Finish `search`. Eat 6 foods within 400 moves, in at least 8 of 10 games.',
    '补全 `search`。10 局里至少有 8 局在 400 步之内吃到 6 份食物。',
  ),
  hint: words(
    'It takes two lines. First `continue` if `found` has `next` already. Then copy line 7, with `next` in place of `start`, and `cell.steps + 1` in place of 0.',
    '只要两行。第一行：如果 `found` 里已经有 `next`，就 `continue`。第二行：照抄第 7 行，把 `start` 换成 `next`，把 0 换成 `cell.steps + 1`。',
  ),
  start: (say) =>
    finding(
      say,
      `// ${say('Your turn: if next is new, add it to found,', '轮到你了：如果 next 还没找到过，就把它加进 found，')}\n      // ${say('with one step more than cell has.', '步数比 cell 多 1。')}`,
    ),
  solution: finding,
  options: {
    map: [
      '..............',
      '..............',
      '..##########..',
      '..#...........',
      '..#...........',
      '..#..#######..',
      '..#........#..',
      '..#........#..',
      '..#######..#..',
      '...........#..',
      '...........#..',
      '..##########..',
      '...>..........',
      '..............',
    ],
  },
  games: 10,
  gamesToPass: 8,
  maxMoves: 400,
  judge: eats(6),
};

const ROOM = `let cost = ${STEPS};
const room = search(game, cell).size;
if (room < me.length) cost += 1000 - room;`;

const ROOM_FOODS = 40;

const room: Lesson = {
  id: 'room',
  kind: 'bot',
  title: words('Avoid dead ends', '别钻死胡同'),
  paragraphs: [
    words(
      'A long snake that takes the shortest way soon walls itself in. Run this one at a high speed, and go back from its crash: the mistake came many moves earlier.',
      '蛇一长，总走最短的路很快就会把自己围死。把速度调快运行一局，再从撞上的地方往回倒：真正走错的那一步，其实早得多。',
    ),
    words(
      'The same search can measure room. `search(game, cell).size` is how many cells can be reached from `cell`. If that is less than `me.length`, the snake may not fit in there. This is called a flood fill.',
      '同一个搜索还能用来量空间。`search(game, cell).size` 是从 `cell` 出发能走到的格子数。如果它比 `me.length` 还小，那里多半装不下这条蛇。这个办法叫洪水填充。',
    ),
  ],
  task: words(
    `Make tight places cost more. Eat ${ROOM_FOODS} foods, in at least 10 of 12 games.`,
    `让狭窄的地方代价更高。12 局里至少有 10 局吃到 ${ROOM_FOODS} 份食物。`,
  ),
  hint: words(
    'Put the size in a `const room`. If `room < me.length`, add `1000 - room` to `cost`. So any roomy way beats a tight one, and among tight ones the largest wins.',
    '把格子数存进 `const room`。如果 `room < me.length`，就给 `cost` 加上 `1000 - room`。这样宽敞的方向总比狭窄的好；都很狭窄时，就选最大的那个。',
  ),
  start: (say) =>
    `${search(say)}\n${searchingBot(say, `let cost = ${STEPS};\n// ${say('Your turn: add to cost if there is too little room.', '轮到你了：空间不够时，把 cost 加大。')}\n`)}`,
  solution: (say) => `${search(say)}\n${searchingBot(say, ROOM)}`,
  options: { width: 10, height: 10, edges: 'wrap' },
  games: 12,
  gamesToPass: 10,
  maxMoves: 2000,
  judge: eats(ROOM_FOODS),
};

const cycling = (
  say: Say,
  rest: string,
): string => `// ${say('The way to go from each cell.', '在每一格该往哪边走。')}
function wayAt(x, y, game) {
  // ${say('The left column leads back to the top.', '最左边一列是回到顶上的路。')}
  if (x === 0) return y === 0 ? 'right' : 'up';

  // ${say('Rows 0, 2, 4 and 6 go right, and down at their end.', '第 0、2、4、6 行向右走，走到头就向下。')}
  // ${say('y % 2 is the remainder of y divided by 2.', 'y % 2 是 y 除以 2 的余数。')}
  if (y % 2 === 0) {
    return x === game.width - 1 ? 'down' : 'right';
  }

${rest}
}

const arrows = { up: '↑', down: '↓', left: '←', right: '→' };

${botWith(
  `const { x, y } = game.snakes[player].head;
return wayAt(x, y, game);`,
  `
  marks() {
    const marks = [];
    for (let y = 0; y < game.height; y++) {
      for (let x = 0; x < game.width; x++) {
        marks.push({ x, y, text: arrows[wayAt(x, y, game)] });
      }
    }
    return marks;
  },`,
)}`;

const cycle: Lesson = {
  id: 'cycle',
  kind: 'bot',
  title: words('Follow a cycle', '沿着回路走'),
  paragraphs: [
    words(
      'There is a way never to lose. Go round one loop that passes every cell once, and ignore the food: you will come to it anyway, and your tail is always behind you. Such a loop is a Hamiltonian cycle.',
      '有一个永远不会输的办法：沿着一条恰好经过每一格的环路一直走，不用管食物。反正迟早会路过它，而尾巴永远跟在身后。这样的环路叫哈密顿回路。',
    ),
    words(
      'Ours goes to and fro like a lawn mower, and keeps the left column free for the way back. Run it, and follow the arrows to see where it turns too late, and so leaves rows out. `a ? b : c` gives `b` if `a` is true, and otherwise `c`.',
      '我们的回路像割草机一样来回扫，并把最左边一列留作回程。运行一下，顺着箭头看看它在哪里转弯太晚，漏掉了好几行。`a ? b : c` 的意思是：`a` 成立就取 `b`，否则取 `c`。',
    ),
  ],
  task: words(
    'Mend the rows that go left. Fill the whole board, in each of 5 games.',
    '让蛇向左走时在对的地方转弯。连玩 5 局，每局都填满整个棋盘。',
  ),
  hint: words(
    "A row that goes left must turn `'down'` at `x === 1`, so that it keeps out of the left column. Only the last row, where `y === game.height - 1`, goes all the way.",
    "向左走的行要在 `x === 1` 时转向 `'down'`，不能闯进最左边一列。只有最后一行（`y === game.height - 1`）才一直走到头。",
  ),
  start: (say) =>
    cycling(
      say,
      `  // ${say('Your turn: the other rows go left, but how far?', '轮到你了：其余几行向左走，可是该走到哪里？')}\n  return 'left';`,
    ),
  solution: (say) =>
    cycling(
      say,
      `  if (y === game.height - 1) return 'left';\n  return x === 1 ? 'down' : 'left';`,
    ),
  options: { width: 8, height: 8, starts: [{ x: 3, y: 0, heading: 'right' }] },
  games: 5,
  gamesToPass: 5,
  maxMoves: 64 * 64,
  judge: (game) => ({
    afterMove: () => (game.status === 'won' ? 'passed' : undefined),
    shortfall() {
      const { moves, openCells, snakes } = game;
      const [{ length, alive }] = snakes;
      return alive
        ? words(
            `After ${moves} moves it filled only ${length} of ${openCells} cells. Its loop misses the food.`,
            `走了 ${moves} 步，${openCells} 格只填了 ${length} 格。它的环路没有经过食物。`,
          )
        : words(`It crashed on move ${moves}.`, `它在第 ${moves} 步撞上了。`);
    },
  }),
};

const duelling = (say: Say, rest: string): string =>
  `${search(say)}\n${searchingBot(
    say,
    `${ROOM}

const rival = game.snakes[1 - player];
const gap =
  Math.abs(cell.x - rival.head.x) +
  Math.abs(cell.y - rival.head.y);
${rest}
`,
  )}`;

const rival: Lesson = {
  id: 'rival',
  kind: 'bot',
  title: words('Beat a rival', '打败对手'),
  paragraphs: [
    words(
      'Two snakes move at the same moment. `game.isSafe` cannot know what the other will do, so both may step on one cell. Then the longer one lives, and if they are equally long, both crash.',
      '两条蛇是同时走的。`game.isSafe` 猜不到对手的下一步，所以两个蛇头可能撞进同一格。这时长的那条活下来；一样长，就同归于尽。',
    ),
    words(
      'If `gap` is 1, the rival can reach that cell too. That is a danger while you are not the longer one, and a chance once you are. This rival pays no heed to it.',
      '`gap` 等于 1，说明对手下一步也能走到那一格。你不比它长的时候，这是危险；比它长的时候，这就是机会。而这个对手从来不考虑这一点。',
    ),
  ],
  task: words('Win at least 30 of 40 games.', '40 局里至少赢 30 局。'),
  hint: words(
    'If `gap === 1`, compare `me.length` with `rival.length`. If you are longer, take 50 off `cost` to attack. Otherwise add 500 to keep away.',
    '`gap === 1` 时，比较 `me.length` 和 `rival.length`。你更长，就把 `cost` 减去 50，主动出击；否则加上 500，躲远一点。',
  ),
  start: (say) =>
    duelling(
      say,
      `// ${say('Your turn: change cost where the heads can meet.', '轮到你了：在两个蛇头可能相遇的格子上调整 cost。')}`,
    ),
  solution: (say) =>
    duelling(say, 'if (gap === 1) {\n  cost += me.length > rival.length ? -50 : 500;\n}'),
  options: { width: 12, height: 12, players: 2 },
  rival: 'easy',
  games: 40,
  gamesToPass: 30,
  maxMoves: 2000,
  judge: (game) => ({
    afterMove: () => (game.winner === 0 ? 'passed' : undefined),
    shortfall: () =>
      game.winner === 1
        ? words(`It lost on move ${game.moves}.`, `它在第 ${game.moves} 步输了。`)
        : words(`After ${game.moves} moves it was a draw.`, `走了 ${game.moves} 步，打成平局。`),
  }),
};

export const searchLessons = [way, room, cycle, rival];
