// Q-learning: a snake that knows nothing teaches itself to eat, from the board as a typed array.
// Run it:  node examples/bots/learn.js
import { createGame } from 'snake-arcade';
import { boardArray, cellCodes } from 'snake-arcade/bot';

const SIZE = 8;
const [ROUNDS, GAMES_A_ROUND, MAX_MOVES] = [6, 500, 1000];
const [LEARNING_RATE, DISCOUNT] = [0.1, 0.9];
const WAYS = [
  { name: 'up', x: 0, y: -1 },
  { name: 'right', x: 1, y: 0 },
  { name: 'down', x: 0, y: 1 },
  { name: 'left', x: -1, y: 0 },
];

const board = new Uint8Array(SIZE * SIZE);
/** For each state and way, the reward to come, as far as it has been learned. */
const table = Array.from({ length: 2 ** 8 }, () => new Float32Array(WAYS.length));

/** Two bits for each way: whether it is blocked, and whether it leads nearer to the food. */
function stateOf(game) {
  boardArray(game, 0, board);
  const [head, food] = [cellCodes.head, cellCodes.food]
    .map((code) => board.indexOf(code))
    .map((index) => ({ x: index % SIZE, y: Math.floor(index / SIZE) }));
  return WAYS.reduce((state, way) => {
    const [x, y] = [head.x + way.x, head.y + way.y];
    const code = x >= 0 && x < SIZE ? board[y * SIZE + x] : undefined;
    const isBlocked = code !== cellCodes.free && code !== cellCodes.food;
    const isNearer = (food.x - head.x) * way.x + (food.y - head.y) * way.y > 0;
    return state * 4 + isBlocked * 2 + isNearer;
  }, 0);
}

/** Plays one game and learns from each move. `curiosity` is the chance of a random one. */
function play(seed, curiosity) {
  const game = createGame({ width: SIZE, height: SIZE, seed });
  let worths = table[stateOf(game)];
  while (game.status === 'playing' && game.moves < MAX_MOVES) {
    const isCurious = Math.random() < curiosity;
    const way = isCurious ? Math.floor(Math.random() * 4) : worths.indexOf(Math.max(...worths));
    game.turn(WAYS[way].name);
    game.step();
    const hasEaten = game.events.some(({ type }) => type === 'eat');
    const next = table[stateOf(game)];
    const target = game.status === 'lost' ? -1 : Number(hasEaten) + DISCOUNT * Math.max(...next);
    worths[way] += LEARNING_RATE * (target - worths[way]);
    worths = next;
  }
  return game.snakes[0].meals;
}

for (let round = 0; round < ROUNDS; round++) {
  let meals = 0;
  for (let game = 0; game < GAMES_A_ROUND; game++) {
    meals += play(round * GAMES_A_ROUND + game, 0.3 ** round);
  }
  console.log(`round ${round + 1}: ${(meals / GAMES_A_ROUND).toFixed(1)} foods a game`);
}
