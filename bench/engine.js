import { createGame, restoreGame } from 'snake-arcade';
import { createArraySnake } from './array-snake.js';
import { cycleOf } from './cycle.js';
import { median, table, target } from './report.js';

function engineGame(side, cycle, seed) {
  const starts = [{ x: 0, y: 0, heading: 'right' }];
  const game = createGame({
    width: side,
    height: side,
    starts,
    startLength: 1,
    tail: 'solid',
    seed,
  });
  const snake = game.snakes[0];
  while (game.status === 'playing') {
    const { x, y } = snake.head;
    game.turn(cycle[y * side + x]);
    game.step();
  }
  if (game.status !== 'won') throw new Error('The cycle must fill the board.');
  return game.moves;
}

/** Stops at the deadline, which flatters it: a whole game at 100×100 takes minutes. */
function arrayGame(side, cycle, _seed, deadline) {
  const game = createArraySnake(side);
  let moves = 0;
  while (game.status === 'playing' && (++moves % 4096 || performance.now() < deadline)) {
    const { x, y } = game.body[0];
    game.step(cycle[y * side + x]);
  }
  return moves;
}

function millionMovesASecond(play, side) {
  const cycle = cycleOf(side);
  const start = performance.now();
  let moves = 0;
  for (let seed = 0; performance.now() < start + 700; seed++) {
    moves += play(side, cycle, seed, start + 1500);
  }
  return moves / (performance.now() - start) / 1000;
}

function createHugeGame(players) {
  const bytes = () => process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  const [before, start] = [bytes(), performance.now()];
  const game = createGame({ width: 1000, height: 1000, players });
  return { ms: performance.now() - start, MB: (bytes() - before) / 2 ** 20, game };
}

const huge = [8, 1].map(createHugeGame);
table(
  'Creating a 1,000×1,000 game, garbage included',
  huge.map(({ ms, MB, game }) => ({ snakes: game.snakes.length, ms, MB })),
);
target('time to create', huge[0].ms, '<=', 500, ' ms');
target('memory', huge[0].MB, '<=', 64, ' MB');

const rows = {};
for (const side of [10, 30, 100]) {
  const runs = [1, 2, 3, 4, 5].map(() =>
    [engineGame, arrayGame].map((play) => millionMovesASecond(play, side)),
  );
  const [engine, array] = [0, 1].map((column) => median(runs.map((run) => run[column])));
  rows[`${side}×${side}`] = { engine, array, ratio: engine / array };
}
table('Million moves a second along a cycle until the board is full, median of 5', rows);
target('engine ÷ array at 30×30', rows['30×30'].ratio, '>=', 20);
target('cost a move, 100×100 ÷ 10×10', rows['10×10'].engine / rows['100×100'].engine, '<=', 1);

/** The median ns that `work` takes, over 5 runs of so many calls. */
function nsEach(calls, work) {
  const run = () => {
    const start = performance.now();
    for (let call = 0; call < calls; call++) work();
    return ((performance.now() - start) * 1e6) / calls;
  };
  return median([1, 2, 3, 4, 5].map(run));
}

const cycle = cycleOf(20);
const copies = {};
for (const length of [3, 300]) {
  const game = createGame({ starts: [{ x: 2, y: 0, heading: 'right' }], seed: 1 });
  const [snake] = game.snakes;
  while (snake.length < length) {
    game.turn(cycle[snake.head.y * 20 + snake.head.x]);
    game.step();
  }
  const snapshot = game.snapshot();
  copies[`${length} cells`] = {
    clone: nsEach(100_000, () => game.clone()),
    fork: nsEach(100_000, () => game.fork(1)),
    snapshot: nsEach(1000, () => game.snapshot()),
    restoreGame: nsEach(1000, () => restoreGame(snapshot)),
  };
}
table('Copying a 20×20 game, ns', copies);
target('a clone, in moves', (copies['300 cells'].clone * rows['30×30'].engine) / 1000, '<=', 100);
