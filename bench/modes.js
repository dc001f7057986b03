// What each mode costs: a move in the engine, and a frame in the browser.
import { createGame, modeNames, resolveRules } from 'snake-arcade';
import { rivals } from 'snake-arcade/bot';
import { countFrames, mainThread, withBrowser } from './browser.js';
import { cycleOf } from './cycle.js';
import { median, table, target } from './report.js';

const foodKinds = [
  { name: 'gold', points: 5, growth: -2, lifetime: 40 },
  { name: 'apple', weight: 9 },
];
const variations = {
  plain: {},
  ...Object.fromEntries(modeNames.map((name) => [name, { [name]: true }])),
  foodKinds: { foodKinds },
};

/** A bot's game of up to so many moves, as its directions. */
function recordBot(options, moves, createBot = rivals.hard) {
  const game = createGame(options);
  const bot = createBot(game);
  const directions = [];
  while (game.status === 'playing' && game.moves < moves) {
    directions.push(bot.next());
    game.turn(directions.at(-1));
    game.step();
  }
  return directions;
}

/** Nanoseconds a move, meals included, on copies of the game's start. */
function timeMoves(options, directions) {
  const start = createGame(options);
  const times = Array.from({ length: 41 }, () => {
    const game = start.clone();
    const before = performance.now();
    for (const direction of directions) {
      game.turn(direction);
      game.step();
    }
    return ((performance.now() - before) * 1e6) / game.moves;
  });
  return median(times);
}

/** A snake of this length on the cycle of a 200×200 board, with its foods in the rows that it does not reach. */
function onCycle(options, length, foodCount) {
  const side = 200;
  const route = cycleOf(side);
  const steps = { right: 1, down: side, left: -1, up: -side };
  const cells = [0];
  while (cells.length < length + 90) cells.push(cells.at(-1) + steps[route[cells.at(-1)]]);
  const place = (cell) => ({ x: cell % side, y: Math.floor(cell / side) });
  const [head, ...body] = cells.slice(0, length).reverse().map(place);
  const starts = [{ ...head, heading: route[cells[length - 2]], body }];
  const foodScript = Array.from({ length: 2 * foodCount }, (_, index) =>
    place(side * 100 + index * 7),
  );
  const directions = cells.slice(length - 1, -1).map((cell) => route[cell]);
  return timeMoves(
    { ...options, width: side, height: side, seed: 1, starts, foodCount, foodScript },
    directions,
  );
}

const rows = {};
// The first round only warms the compiler up.
for (const [name, modes] of [...Object.entries(variations), ...Object.entries(variations)]) {
  const played = (side) => {
    const options = { ...modes, width: side, height: side, foodCount: 3, seed: 11 };
    return timeMoves(options, recordBot(options, 400));
  };
  rows[name] = { '10×10': played(10), '100×100': played(100) };
  // A maze would stand in the way of the cycle.
  if (name === 'maze') continue;
  const short = onCycle(modes, 5, 1);
  rows[name]['length 5,000 ÷ 5'] = onCycle(modes, 5000, 1) / short;
  rows[name]['1,000 foods ÷ 1'] = onCycle(modes, 5, 1000) / short;
}
table('A move: ns in a bot’s game, and the ratio with a long snake or many foods', rows);

/** Each mode's move in plain moves. The modes take turns, so that a drift in the machine's speed hits all alike. */
function costsInPlainMoves() {
  const games = Object.entries(variations).map(([name, modes]) => {
    const runs = [11, 12, 13].map((seed) => {
      const options = { ...modes, width: 30, height: 30, seed };
      return { options, directions: recordBot(options, 1000, rivals.baseline) };
    });
    return { name, runs, times: [] };
  });
  for (let round = 0; round < 7; round++) {
    for (const { runs, times } of games)
      times.push(
        runs.reduce((sum, run) => sum + timeMoves(run.options, run.directions), 0) / runs.length,
      );
  }
  const [plain, ...others] = games.map(({ name, times }) => [name, median(times)]);
  console.log(`\nA plain move at 30×30: ${plain[1].toFixed(0)} ns`);
  return Object.fromEntries(others.map(([name, ns]) => [name, ns / plain[1]]));
}

const costs = costsInPlainMoves();
table('A move with a mode on, in plain moves', costs);
target('the median mode', median(Object.values(costs)), '<=', 4);
const { flying: _flying, magnet: _magnet, ...still } = costs;
target('the dearest mode whose pieces stand still', Math.max(...Object.values(still)), '<=', 10);

await withBrowser(async (open) => {
  async function frame(modes, side) {
    const options = { ...modes, width: side, height: side, speed: 100, seed: 11 };
    const directions = recordBot(options, 60);
    const turns = directions.map((direction, move) => ({ move, player: 0, direction }));
    const replay = { rules: resolveRules(options), seed: 11, turns, moves: directions.length };
    const page = await open('bench/page.html', {}, countFrames);
    await page
      .locator('snake-game')
      .evaluate((element, replay) => Object.assign(element, { replay }) && 0, replay);
    await page.waitForTimeout(1200);
    const { msAPicture } = await mainThread(page, () => page.waitForTimeout(2500));
    await page.close();
    return msAPicture;
  }

  const frames = {};
  const plain = [];
  for (const [name, modes] of Object.entries(variations)) {
    frames[name] = { '20×20': await frame(modes, 20), '100×100': await frame(modes, 100) };
    // The machine's speed drifts, so the plain game is measured again and again.
    if (Object.keys(frames).length % 5 === 1) plain.push(await frame({}, 20));
  }
  table('A frame: main-thread ms', frames);
  const [worst, { '20×20': ms }] = Object.entries(frames).sort(
    ([, a], [, b]) => b['20×20'] - a['20×20'],
  )[0];
  target(`the dearest mode (${worst}) ÷ the plain game`, ms / median(plain), '<=', 1.5);
});
