// The lessons in which the learner changes the rules.
import { createGame, type GameView } from '../../engine/index.js';
import { type Code, type Lesson, type Say, type Words, words } from './lesson.js';

/** A whole mode and its look. */
const modeWith = (rule: string, look: string): string => `import { defineMode } from 'snake-arcade';
import { defineLook } from 'snake-arcade/canvas';

const mode = defineMode({
${rule}
});
export default mode;

export const look = defineLook({
  mode,
${look}
});
`;

const modeLesson = {
  kind: 'mode',
  options: { width: 14, height: 14 },
  games: 5,
  gamesToPass: 5,
  maxMoves: 1000,
} as const;

const tooFewMeals = ({ moves, snakes }: GameView, meals: number): Words =>
  words(
    `After ${moves} moves our bot had eaten only ${snakes[0].meals}. It must be able to eat ${meals}.`,
    `走了 ${moves} 步，我们的机器人只吃到 ${snakes[0].meals} 份食物。至少要让它能吃到 ${meals} 份。`,
  );

const GOLD_MEALS = 9;

const golden = (say: Say, body: string): string =>
  modeWith(
    `  name: 'gold',
  version: 1,

  afterFood(game, cell, number) {
    console.log('${say('food', '食物')}', number, cell);
${body}
  },`,
    `  text: { en: { name: '${say('Gold', '金币')}' } },
  foods: {
    // ${say('A canvas pen, as in the tutorials. A cell is 1 wide.', '和教程里一样的 canvas 画笔，一格的宽度是 1。')}
    gold(pen) {
      pen.fillStyle = 'gold';
      pen.strokeStyle = 'saddlebrown';
      pen.lineWidth = 0.1;
      pen.beginPath();
      pen.arc(0, 0, 0.4, 0, 2 * Math.PI);
      pen.fill();
      pen.stroke();
    },
  },`,
  );

const gold: Lesson = {
  ...modeLesson,
  id: 'gold',
  title: words('A food of your own', '自己的食物'),
  paragraphs: [
    words(
      'Now change the game itself. A mode is a set of hooks: functions that the game calls at certain moments. `afterFood` is called for each new food, with its `cell` and its `number`, which counts from 0.',
      '现在来改游戏本身。一个模式就是一组钩子，也就是游戏在特定时刻会调用的函数。每出现一份新食物，游戏就调用 `afterFood`，告诉你它所在的格子 `cell` 和编号 `number`（从 0 数起）。',
    ),
    words(
      "`game.changeFood(cell, { kind: 'gold', points: 5 })` turns that food into gold. The `look` below says how gold is drawn. A bot of ours plays your mode, or choose I play beside the board.",
      "`game.changeFood(cell, { kind: 'gold', points: 5 })` 会把那份食物变成金币，下面的 `look` 决定金币怎么画。我们的机器人会来试玩；想自己玩，就在棋盘上方选“我来玩”。",
    ),
  ],
  task: words(
    'Make every third food gold, and worth 5 points: the third, the sixth, and so on.',
    '每三份食物里，让最后一份（第 3 份、第 6 份……）变成值 5 分的金币。',
  ),
  hint: words(
    'Those foods have the numbers 2, 5, 8 and so on. `%` gives the remainder of a division, so for them `number % 3 === 2`.',
    '这些食物的编号是 2、5、8……`%` 用来求余数，所以它们都满足 `number % 3 === 2`。',
  ),
  start: (say) =>
    golden(
      say,
      `    // ${say('Your turn: make every third food gold.', '轮到你了：把第 3、6、9……份食物变成金币。')}`,
    ),
  solution: (say) =>
    golden(
      say,
      "    if (number % 3 === 2) {\n      game.changeFood(cell, { kind: 'gold', points: 5 });\n    }",
    ),
  judge: (game) => ({
    afterMove() {
      const { meals } = game.snakes[0];
      const meal = game.events.find((event) => event.type === 'eat');
      if (!meal) return undefined;
      const isGold = meals % 3 === 0;
      if (meal.points !== (isGold ? 5 : 1))
        return words(
          `Meal ${meals} scored ${meal.points}, but should score ${isGold ? 5 : 1}.`,
          `吃到的第 ${meals} 份食物得了 ${meal.points} 分，应该是 ${isGold ? 5 : 1} 分。`,
        );
      if (isGold && meal.kind !== 'gold')
        return words(
          `Meal ${meals} should have \`kind: 'gold'\`.`,
          `吃到的第 ${meals} 份食物应该带有 \`kind: 'gold'\`。`,
        );
      return meals === GOLD_MEALS ? 'passed' : undefined;
    },
    shortfall: () => tooFewMeals(game, GOLD_MEALS),
  }),
};

const CACTUS_MEALS = 5;

const planting = (say: Say, body: string): string =>
  modeWith(
    `  name: 'cactus',
  version: 1,
  // ${say('The ways to crash that this mode adds.', '这个模式新增的撞法。')}
  causes: ['cactus'],

${body}`,
    `  items: { cactus: '🌵' },
  text: {
    en: {
      name: '${say('Cactus', '仙人掌')}',
      hint: '${say('Every meal plants one.', '每吃一口就长出一棵。')}',
      causes: { cactus: '${say('Ouch, a cactus!', '哎哟，撞上仙人掌了！')}' },
    },
  },`,
  );

const cactus: Lesson = {
  ...modeLesson,
  id: 'cactus',
  title: words('A hazard of your own', '自己的障碍'),
  paragraphs: [
    words(
      "Whatever lies on the board beside food is an item. `game.placeItem({ kind: 'cactus' })` puts one on a random cell, never right in front of a snake. With `isSolid: true` beside its `kind`, a snake crashes into it.",
      "棋盘上除了食物，别的东西都叫道具。`game.placeItem({ kind: 'cactus' })` 会把一件道具放到随机的格子上，而且绝不会紧挨着蛇头。在 `kind` 旁边加上 `isSolid: true`，蛇一碰到它，游戏就结束。",
    ),
    words(
      'The hook `start` runs once, so this mode plants one cactus, and a harmless one. The hook `afterMeal` runs each time that a food is eaten.',
      '钩子 `start` 只在开局时运行一次，所以这个模式只种了一棵仙人掌，而且不扎人。钩子 `afterMeal` 则在每吃掉一份食物后运行。',
    ),
  ],
  task: words(
    'Plant one solid cactus after every meal.',
    '每吃一份食物，就种下一棵撞不得的仙人掌。',
  ),
  hint: words(
    "Change `start` to `afterMeal`, and give the item `{ kind: 'cactus', isSolid: true }`.",
    "把 `start` 改成 `afterMeal`，再把道具写成 `{ kind: 'cactus', isSolid: true }`。",
  ),
  start: (say) =>
    planting(
      say,
      `  // ${say('Your turn: after every meal, and solid.', '轮到你了：每吃一口种一棵，而且撞不得。')}\n  start(game) {\n    game.placeItem({ kind: 'cactus' });\n  },`,
    ),
  solution: (say) =>
    planting(
      say,
      "  afterMeal(game) {\n    game.placeItem({ kind: 'cactus', isSolid: true });\n  },",
    ),
  judge(game) {
    const planted = (): number => game.items.filter(({ isSolid }) => isSolid).length;
    const atStart = planted();
    return {
      afterMove() {
        const { meals } = game.snakes[0];
        const added = planted() - atStart;
        if (added !== meals)
          return words(
            `Meals so far: ${meals}. Solid cacti planted since the start: ${added}. The two should be equal.`,
            `已经吃了 ${meals} 份食物，开局后却种下了 ${added} 棵撞不得的仙人掌。两个数应该相等。`,
          );
        return meals === CACTUS_MEALS ? 'passed' : undefined;
      },
      shortfall: () => tooFewMeals(game, CACTUS_MEALS),
    };
  },
};

/** A star to pick up. A blank mode begins as this. */
export const starMode: Code = (say) =>
  modeWith(
    `  name: 'stars',
  version: 1,

  // ${say('Each meal brings a star, for 40 moves.', '每吃一口就出现一颗星星，停留 40 步。')}
  afterMeal(game) {
    game.placeItem({ kind: 'star', lifetime: 40 });
  },

  // ${say('A snake that steps on it gets 3 points.', '蛇踩到星星就得 3 分。')}
  afterStep(game, snake) {
    if (game.itemAt(snake.head)?.kind !== 'star') return;
    game.removeItem(snake.head);
    game.addPoints(snake, 3);
  },`,
    `  items: { star: '⭐' },
  text: {
    en: {
      name: '${say('Stars', '摘星星')}',
      hint: '${say('Catch a star for 3 points.', '摘到一颗星星得 3 分。')}',
    },
  },`,
  );

const OWN_MEALS = 10;

/** All that a player would notice. */
function stateOf(game: GameView): string {
  const { snakes, food, items, conditions, tickMs, status, width, height } = game;
  const cells = Array.from({ length: width * height }, (_, index) =>
    game.at({ x: index % width, y: Math.floor(index / width) }),
  );
  return JSON.stringify([
    cells,
    snakes[0].head,
    snakes[0].score,
    food,
    items,
    conditions,
    tickMs,
    status,
  ]);
}

const own: Lesson = {
  ...modeLesson,
  id: 'own',
  title: words('A mode of your own', '自己的模式'),
  paragraphs: [
    words(
      'Invent a rule. A meal could make the snake three cells longer (`game.grow(snake, 3)`), or turn it round (`game.reverse(snake)`). Or it could bring points by a roll of the dice (`game.addPoints(snake, game.random(6))`). Type `game.` in a hook to see what else there is, or open Names below.',
      '来发明一条规则吧。比如吃一口就长三格（`game.grow(snake, 3)`），吃一口就头尾互换（`game.reverse(snake)`），或者掷骰子加分（`game.addPoints(snake, game.random(6))`）。在钩子里输入 `game.`，或者展开下面的“名称速查”，看看还能做什么。',
    ),
    words(
      'The same keys must always give the same game, or replays would break. So take chance from `game.random(6)`, never from `Math.random`. The rule must be fair too: food stays within reach, and nothing solid appears right in front of a snake. When it passes, press Share, and send a friend the link.',
      '同样的按键必须永远走出同样的一局，否则回放就对不上了。所以随机数要用 `game.random(6)`，不能用 `Math.random`。规则还要公平：食物得够得着，障碍物也不能突然出现在蛇的正前方。通过之后点“分享”，把链接发给朋友玩吧。',
    ),
  ],
  task: words(
    `Write a fair rule that changes the game within ${OWN_MEALS} meals. Give its look a name and a hint.`,
    `写一条公平的规则，让游戏在吃到 ${OWN_MEALS} 份食物之前就有所不同，并在 \`look\` 里写上名字和提示。`,
  ),
  hint: words(
    'The shortest rule is one line in `afterMeal`, such as `game.grow(snake, 2);`. Then fill in the two empty texts at the bottom. Something to pick up takes a second hook, `afterStep`, as the solution shows.',
    '最短的规则只要在 `afterMeal` 里写一行，比如 `game.grow(snake, 2);`。然后把最下面两处空着的文字填上。想做能捡起来的道具，还要用到第二个钩子 `afterStep`，可以看看参考答案。',
  ),
  start: (say) =>
    modeWith(
      `  name: 'my-mode',
  version: 1,

  afterMeal(game, snake, count) {
    // ${say('Your turn: what happens after a meal?', '轮到你了：吃完一口之后会发生什么？')}
  },`,
      `  // ${say('What a player reads above the board.', '玩家会在棋盘旁边看到这两句话。')}
  text: { en: { name: '', hint: '' } },`,
    ),
  solution: starMode,
  // A rule may be left to chance, and so need not show in every game.
  gamesToPass: 3,
  judge(game, { looks, setup }) {
    const plain = createGame({ ...setup.options, seed: setup.seed });
    const unchanged = words(
      'This game went just as it would without your mode.',
      '这一局和没有你的模式时一模一样。',
    );
    return {
      afterMove() {
        plain.turn(game.snakes[0].facing);
        plain.step();
        if (stateOf(plain) === stateOf(game))
          return game.snakes[0].meals >= OWN_MEALS ? unchanged : undefined;
        const texts = looks.flatMap(({ text }) => Object.values(text ?? {}));
        if (texts.some(({ name, hint }) => name?.trim() && hint?.trim())) return 'passed';
        return words(
          'The rule works. Now give the look a `name` and a `hint`, so that a player knows it.',
          '规则生效了。再给 `look` 填上 `name` 和 `hint`，让玩家知道怎么玩。',
        );
      },
      shortfall: () => unchanged,
    };
  },
};

export const modeLessons = [gold, cactus, own];
