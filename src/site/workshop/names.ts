// Our names, as the editor completes them and the page lists them.
import type { GameView, ModeGame, Pilot, Snake } from '../../engine/index.js';
import type { Hooks } from '../../engine/mode.js';
import { type Words, words } from '../../workshop/lessons/lesson.js';

export interface Name {
  /** Its parameters, if it is a function. */
  readonly parameters?: string;
  readonly meaning: Words;
}

/** Each is checked against the engine's types. */
type NamesOf<T> = Partial<Record<keyof T, Name>>;

const field = (en: string, zh: string): Name => ({ meaning: words(en, zh) });
const method = (parameters: string, en: string, zh: string): Name => ({
  parameters,
  meaning: words(en, zh),
});

const anyGame = {
  width: field('How many cells across.', '棋盘横向有多少格。'),
  height: field('How many cells down.', '棋盘纵向有多少格。'),
  snakes: field('All the snakes, by player.', '所有的蛇，按玩家编号排列。'),
  food: field('A list of the foods, each with x and y.', '食物列表，每一份都有 x 和 y。'),
  items: field('A list of what modes have put on the board.', '模式放到棋盘上的道具列表。'),
  moves: field('How many moves have been made.', '已经走了多少步。'),
  at: method(
    'cell',
    "What is there: 'free', 'food', 'snake', 'wall', 'portal' or 'edge'.",
    "那一格上有什么：'free'、'food'、'snake'、'wall'、'portal' 或 'edge'。",
  ),
  next: method(
    'cell, way',
    'The cell that a step leads to, or undefined past the edge.',
    '朝这个方向走一步到达的格子；出界时是 undefined。',
  ),
} satisfies NamesOf<GameView | ModeGame>;

export const botGame = {
  ...anyGame,
  isSafe: method(
    'way, player',
    'Whether this move survives, if no rival interferes.',
    '只要对手不来捣乱，这一步会不会安全。',
  ),
  fork: method(
    'seed',
    'A copy to try moves on, with its turn(way, player) and step().',
    '复制一局用来试走，可以调用它的 turn(way, player) 和 step()。',
  ),
  openCells: field('The length that fills the board.', '填满棋盘所需的长度。'),
  edges: field(
    "'solid', or 'wrap' if a snake comes back on the other side.",
    "'solid'；如果蛇能从另一边回来，就是 'wrap'。",
  ),
  status: field("'playing', 'won', 'lost' or 'draw'.", "'playing'、'won'、'lost' 或 'draw'。"),
} satisfies NamesOf<GameView>;

export const modeGame = {
  ...anyGame,
  state: field(
    'What your mode remembers: the object that its state() returned.',
    '模式自己记住的数据，也就是 state() 返回的对象。',
  ),
  elapsedMs: field('The time played, in milliseconds.', '已经玩了多少毫秒。'),
  random: method(
    'limit',
    'A whole number from 0 up to just below limit.',
    '从 0 到 limit - 1 的随机整数。',
  ),
  randomCell: method(
    '',
    'A random empty cell, or undefined.',
    '随机的一个空格；没有就是 undefined。',
  ),
  isNearHead: method(
    'cell, steps',
    'Whether a snake could be there within so many steps.',
    '有没有蛇能在这么多步之内走到那一格。',
  ),
  itemAt: method('cell', 'The item there, or undefined.', '那一格上的道具；没有就是 undefined。'),
  foodAt: method('cell', 'The food there, or undefined.', '那一格上的食物；没有就是 undefined。'),
  placeItem: method(
    '{ kind, isSolid, lifetime }',
    'Puts an item on a fair random cell.',
    '把道具放到一个公平的随机位置。',
  ),
  addItem: method('cell, { kind }', 'Puts an item on this cell.', '把道具放到指定的格子上。'),
  moveItem: method('from, to', 'Moves an item.', '移动一件道具。'),
  removeItem: method('cell', 'Takes an item away.', '拿走一件道具。'),
  addFood: method('cell', 'Puts one more food on a free cell.', '在空格上多放一份食物。'),
  changeFood: method('cell, { kind, points, growth }', 'Changes a food.', '修改一份食物。'),
  moveFood: method('from, to', 'Moves a food.', '移动一份食物。'),
  addWall: method('cell', 'Builds a wall there.', '在那一格砌一堵墙。'),
  addPoints: method(
    'snake, points',
    'Gives points, or takes them if below 0.',
    '加分；负数就是扣分。',
  ),
  grow: method(
    'snake, cells',
    'Makes it longer, or shorter if below 0.',
    '让蛇变长；负数就是变短。',
  ),
  rest: method('snake, moves', 'It stands still for so many moves.', '让蛇原地停几步。'),
  reverse: method('snake', 'Its tail becomes its head.', '让蛇头尾互换。'),
  scaleTime: method(
    'factor',
    'The next move takes so many times as long.',
    '让下一步的用时变成原来的几倍。',
  ),
  end: method(
    "'goal', [snake]",
    'Ends the game with a win for this snake.',
    '结束游戏，判这条蛇获胜。',
  ),
} satisfies NamesOf<ModeGame>;

export const snake = {
  head: field('The cell of its head, with x and y.', '蛇头所在的格子，有 x 和 y。'),
  heading: field("The way that it last moved, such as 'up'.", "上一步的方向，比如 'up'。"),
  length: field('How many cells long it is.', '蛇有多少格长。'),
  score: field('Its points.', '它的得分。'),
  meals: field('How many foods it has eaten.', '它吃了多少份食物。'),
  alive: field('False once it has crashed.', '撞上之后就是 false。'),
  cells: method('', 'A list of all its cells, head first.', '它占据的所有格子，蛇头在最前面。'),
} satisfies NamesOf<Snake>;

export const cell = {
  x: field('The column, from 0 at the left.', '第几列，最左边是 0。'),
  y: field('The row, from 0 at the top.', '第几行，最上面是 0。'),
};

export const botMethods = {
  next: method(
    '',
    "Returns 'up', 'down', 'left' or 'right', before each move.",
    "每走一步之前调用，返回 'up'、'down'、'left' 或 'right'。",
  ),
  marks: method(
    '',
    'Returns a list of { x, y, color, text } to draw on the board.',
    '返回 { x, y, color, text } 的列表，画在棋盘上。',
  ),
} satisfies NamesOf<Pilot>;

export const hooks = {
  start: method('game', 'Once, before the first food.', '开局时运行一次，在第一份食物出现之前。'),
  afterStep: method(
    'game, snake',
    'A snake has moved, and has not eaten yet.',
    '蛇刚走了一步，还没开始吃。',
  ),
  points: method(
    'game, snake, points',
    'Returns what the food being eaten is worth.',
    '返回正在吃的这份食物值多少分。',
  ),
  afterFood: method('game, cell, number', 'A new food has appeared.', '出现了一份新食物。'),
  afterMeal: method('game, snake, count', 'A food has been eaten.', '吃掉了一份食物。'),
  afterMove: method('game', 'Last in every move.', '每一步的最后。'),
} satisfies NamesOf<Hooks>;

export type Names = Readonly<Record<string, Name>>;

export const signatureOf = (name: string, { parameters }: Name): string =>
  parameters === undefined ? name : `${name}(${parameters})`;
