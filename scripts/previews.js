// Records the short games that the site's menus show. Each is the first seed in which its mode shows well.
import { writeFileSync } from 'node:fs';
import { createGame, modeNames, resolveRules } from 'snake-arcade';
import { rivals } from 'snake-arcade/bot';
import { writeReplay } from 'snake-arcade/replay';

const board = { width: 9, height: 7, startLength: 3 };
const eats = ({ type }) => type === 'eat';
const moment =
  (name) =>
  ({ type, kind }) =>
    type === 'moment' && kind === name;
const crossesEdge = (_event, { snakes: [snake] }) => {
  const [head, neck] = snake.cells();
  return Math.abs(head.x - neck.x) + Math.abs(head.y - neck.y) > 1;
};

/** Goes straight into the edge, and waits there a while. */
const dawdler = (game) => {
  const bot = rivals.normal(game);
  return { next: () => (game.moves % 24 < 11 ? game.snakes[0].facing : bot.next()) };
};

/** `shows` must hold for an event of an early move, at least `by` which one. */
const scenes = {
  ...Object.fromEntries(modeNames.map((name) => [name, { options: { [name]: true } }])),
  plain: { options: {} },
  wrapping: { options: { edges: 'wrap' }, shows: crossesEdge },
  timeAttack: { options: { timeLimitMs: 60_000, foodCount: 3 } },
  style: { options: { width: 13, height: 5, startLength: 5 }, moves: 70 },
  bonus: { options: { bonus: true, foodCount: 6 }, shows: ({ kind }) => kind === 'bonus', by: 12 },
  growingWalls: { options: { growingWalls: true }, shows: ({ type }) => type === 'wall' },
  peaceful: { options: { peaceful: true }, bot: dawdler, by: 20 },
  shrinking: { options: { shrinking: true, speed: 55_000 }, moves: 50 },
  gaps: { options: { gaps: true, startLength: 7 }, shows: moment('thread'), by: 18 },
  locks: { shows: moment('unlock') },
  crates: { shows: moment('unpack'), by: 12 },
  warp: { shows: moment('warpOut') },
  magnet: { shows: moment('pull') },
  poison: { shows: moment('poison'), bot: rivals.easy },
  mines: { shows: moment('blast'), by: 12 },
  arrows: { shows: moment('arrow'), by: 20 },
  powerUps: { shows: moment('double') },
  darkness: { options: { darkness: true, width: 14, height: 11 } },
  maze: { options: { maze: true, width: 14, height: 11 }, shows: moment('crumble'), by: 12 },
};

function record(
  name,
  { options = { [name]: true }, shows = eats, by = 8, moves = 40, bot = rivals.normal },
) {
  const all = { ...board, ...options };
  // Each begins at other seeds, so that the tiles do not all show one game.
  for (let seed = 100 * Object.keys(scenes).indexOf(name); seed < 20_000; seed++) {
    const game = createGame({ ...all, seed });
    const pilots = game.snakes.map((_, player) => bot(game, player));
    const turns = [];
    let hasShown = false;
    while (game.status === 'playing' && game.moves < moves && (hasShown || game.moves < by)) {
      for (const [player, direction] of pilots.map((pilot) => pilot.next()).entries()) {
        if (direction !== game.snakes[player].facing && game.turn(direction, player))
          turns.push({ move: game.moves, player, direction });
      }
      game.step();
      hasShown ||= game.moves > 2 && game.events.some((event) => shows(event, game));
    }
    if (game.status !== 'playing' || game.moves < moves || game.snakes[0].meals < 2) continue;
    const file = JSON.parse(writeReplay({ rules: resolveRules(all), seed, turns, moves }));
    return { options: all, seed, moves, turns: file.turns };
  }
  throw new Error(`No seed shows ${name}`);
}

const lines = Object.entries(scenes).map(
  ([name, scene]) => `  "${name}": ${JSON.stringify(record(name, scene))}`,
);
writeFileSync('src/site/menu/previews.json', `{\n${lines.join(',\n')}\n}\n`);
