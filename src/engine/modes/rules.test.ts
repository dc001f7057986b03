// Each mode's rule, on a position that can be read.
import { expect, test } from 'vitest';
import { createGame, directions, OptionError, restoreGame } from '../index.js';
import { playKeys } from '../testing/moves.js';

const open = (width, height) => Array(height).fill('.'.repeat(width));
const gameOn = (map, options) => createGame({ map, seed: 1, ...options });
const itemsOf = (game, kind) => game.items.filter((item) => item.kind === kind);
const momentsOf = (game) =>
  game.events.filter(({ type }) => type === 'moment').map(({ kind }) => kind);
const conditionOf = (game, kind) => game.conditions.find((one) => one.kind === kind)?.amount;

/** The same game with other things on its board, by way of a snapshot. */
const staged = (game, change) => restoreGame({ ...game.snapshot(), ...change });

test('warp: the head comes out of the other food, both go, and it waits two moves', () => {
  const game = playKeys(
    gameOn(['..>*....', '........', '.....*..', '........'], { warp: true }),
    '.',
  );
  const [snake] = game.snakes;
  expect([snake.head, snake.score, snake.length, game.food.length]).toEqual([
    { x: 5, y: 2 },
    1,
    4,
    2,
  ]);
  expect(playKeys(game, '..').snakes[0].head).toEqual({ x: 5, y: 2 });
  expect(playKeys(game, '.').snakes[0].head).toEqual({ x: 6, y: 2 });
});

test('gaps: a head passes through its own body, where the plain game ends', () => {
  const map = ['.........', '.......>.', '.........', '*........'];
  const play = (gaps, keys) => playKeys(gameOn(map, { startLength: 8, gaps }), keys).snakes[0];
  expect(play(true, 'DLUU')).toMatchObject({ alive: true, head: { x: 6, y: 0 } });
  expect([play(false, 'DLUU').crash, play(true, 'DLLU').crash]).toEqual(['self', 'self']);
});

test('flip: the tail becomes the head, and waits four moves', () => {
  const game = playKeys(gameOn(['....>*..', '........'], { flip: true }), '.');
  expect(game.snakes[0].cells().map(({ x }) => x)).toEqual([2, 3, 4, 5]);
  expect(playKeys(game, '....').snakes[0]).toMatchObject({ head: { x: 2, y: 0 }, heading: 'left' });
  expect(playKeys(game, '.').snakes[0].head).toEqual({ x: 1, y: 0 });
});

test('flip: the new head faces a free cell', () => {
  const game = playKeys(gameOn(['#..>*.', '......', '......'], { flip: true }), '.....');
  expect(game.snakes[0].facing).toBe('down');
  expect(playKeys(game, '.').snakes[0].head).toEqual({ x: 1, y: 1 });
});

test('mines: a fuse starts again while a snake in its blast cannot be steered', () => {
  const map = ['........', '.M......', '>.......', '........', '........', '........'];
  const options = { flip: true, startLength: 1, foodScript: [{ x: 2, y: 2 }] };
  const game = playKeys(gameOn(map, options), '......');
  expect([game.snakes[0].restMoves, itemsOf(game, 'mine')[0].until - game.moves]).toEqual([0, 4]);
});

test('escapeAfter: the exit is a wall until so much is eaten, and then it wins', () => {
  const map = ['..>*E.', '......', '......'];
  expect(playKeys(gameOn(map, { escapeAfter: 2 }), '..').snakes[0].crash).toBe('wall');
  const game = playKeys(gameOn(map, { escapeAfter: 1 }), '..');
  expect([game.status, game.endReason]).toEqual(['won', 'goal']);
});

test('flip: a tail with no way out stays a tail', () => {
  const game = playKeys(gameOn(['..>*.', '###..'], { flip: true }), '.');
  expect(game.snakes[0].head).toEqual({ x: 3, y: 0 });
});

test('flying: food steps diagonally on every third move, and bounces', () => {
  const first = gameOn(['..>.........', ...open(12, 3)], { flying: true });
  const game = staged(first, { food: [{ x: 1, y: 2, kind: 'apple', driftX: 1, driftY: 1 }] });
  const places = ['..', '.', '...'].map((keys) => playKeys(game, keys).food[0]);
  expect(places).toMatchObject([
    { x: 1, y: 2 },
    { x: 2, y: 3 },
    { x: 3, y: 2, driftY: -1 },
  ]);
});

test('magnet: food two rows off is drawn in front of the head, and eaten', () => {
  const scores = [true, false].map(
    (magnet) =>
      playKeys(gameOn(['..>.......', '..........', '......*...'], { magnet }), '......').snakes[0]
        .score,
  );
  expect(scores).toEqual([1, 0]);
});

test('mirror: the twin is the snake turned about the centre, and is deadly', () => {
  const game = gameOn(['*......', '..>....', '.......', '.......'], { mirror: true });
  expect(itemsOf(game, 'twin')).toMatchObject([
    { x: 4, y: 2 },
    { x: 5, y: 2 },
    { x: 6, y: 2 },
  ]);
  expect(playKeys(game, '.').isSafe('down')).toBe(false);
  expect(playKeys(game, 'D').snakes[0].crash).toBe('twin');
});

test('locks: locked food is a wall until its key is taken', () => {
  const first = gameOn(['..>.....', ...open(8, 2)], { locks: true });
  const locked = (key) =>
    staged(first, {
      food: [{ x: 5, y: 0, kind: 'apple', isSolid: true, key }],
      items: [{ ...key, kind: 'key', lock: { x: 5, y: 0 } }],
    });
  expect(playKeys(locked({ x: 3, y: 2 }), '...').snakes[0].crash).toBe('wall');
  expect(playKeys(locked({ x: 3, y: 0 }), '...').snakes[0].score).toBe(1);
});

test('a map’s key opens the nearest lock and those that touch it', () => {
  const game = playKeys(gameOn(['..>K.L..L', '.....L..*']), '.');
  expect(itemsOf(game, 'lock')).toMatchObject([{ x: 8, y: 0 }]);
});

test('crates: one opens on a mark, and one that is pushed into the edge hops away', () => {
  const game = playKeys(gameOn(['.......', '..>C.T.', '.......']), '..');
  expect([momentsOf(game), game.food[0], game.snakes[0].score]).toEqual([
    ['unpack'],
    { x: 5, y: 1, kind: 'apple' },
    0,
  ]);
  expect(playKeys(game, '.').snakes[0].score).toBe(1);
  const stuck = playKeys(gameOn(['........', '..>C....', '........', 'T.......']), '.....');
  expect([momentsOf(stuck), stuck.food[0], stuck.status]).toMatchObject([
    ['hop'],
    { x: 3, y: 1 },
    'playing',
  ]);
});

test('shields: only an open side lets a head in', () => {
  const shielded = (shields) =>
    staged(gameOn(['..>....', '.......'], { shields: true }), {
      food: [{ x: 4, y: 0, kind: 'apple', shields }],
    });
  expect(playKeys(shielded(['left']), '..').snakes[0].crash).toBe('wall');
  expect(playKeys(shielded(['right', 'down']), '..').snakes[0].score).toBe(1);
});

test('poison takes the steering for six moves, and does not steer into a crash', () => {
  for (let seed = 0; seed < 40; seed++) {
    const first = gameOn(['..>...', ...open(6, 5)], { poison: true, seed });
    const game = playKeys(
      staged(first, {
        food: [{ x: 0, y: 5, kind: 'apple' }],
        items: [{ x: 3, y: 0, kind: 'poison' }],
      }),
      '.',
    );
    expect([conditionOf(game, 'poisoned'), game.snakes[0].score]).toEqual([6, 0]);
    expect(playKeys(game, 'UUUUUU').status).toBe('playing');
  }
});

test('mines: passing lights the fuse, and five moves later the blast kills a head that has stayed near', () => {
  const map = ['*..........', '...........', '..>........', '....M......', '...........'];
  expect(momentsOf(playKeys(gameOn(map), '.'))).toEqual(['fuse']);
  const past = playKeys(gameOn(map), '......');
  expect([momentsOf(past), past.status, past.items]).toEqual([['blast'], 'playing', []]);
  expect(playKeys(gameOn(map), '...DDL').snakes[0].crash).toBe('blast');
});

test('statues: the cells under the snake at a meal turn to stone, which crumbles', () => {
  const map = [`..>*${'.'.repeat(56)}`, `${'.'.repeat(59)}*`];
  const game = playKeys(gameOn(map, { statues: true }), '.'.repeat(12));
  expect(itemsOf(game, 'stone').map(({ x }) => x)).toEqual([0, 1, 2, 3]);
  expect(game.at({ x: 1, y: 0 })).toBe('wall');
  playKeys(game, `${'.'.repeat(40)}DL${'.'.repeat(20)}`);
  expect([game.status, game.items, game.openCells]).toEqual(['playing', [], 120]);
});

test('arrows: a turn leaves one, which forces that turn once', () => {
  const game = playKeys(
    gameOn(['.......', '.......', '...>...', '.......', '*......'], {
      arrows: true,
      startLength: 2,
    }),
    'URRDL',
  );
  expect(itemsOf(game, 'arrow')[0]).toMatchObject({ x: 3, y: 2, direction: 'up' });
  expect(playKeys(game, '.D').snakes[0].head).toEqual({ x: 3, y: 1 });
  expect(itemsOf(game, 'arrow').filter(({ x, y }) => x === 3 && y === 2)).toEqual([]);
});

test('darkness: the light fades with each move, and a meal widens it', () => {
  const game = gameOn(['..>..*..', '*.......'], { darkness: true });
  expect(['..', '.'].map((keys) => conditionOf(playKeys(game, keys), 'light'))).toEqual([28, 57]);
});

const withPickup = (kind, map, options) =>
  playKeys(
    staged(gameOn(map, { powerUps: true, speed: 100, ...options }), {
      items: [{ x: map[0].indexOf('>') + 1, y: 0, kind }],
    }),
    '.',
  );

test('powerUps: slow time, double points, a shorter tail, and passing through', () => {
  expect(withPickup('slow', ['..>..*', '......']).tickMs).toBe(160);
  expect(playKeys(withPickup('double', ['..>..*', '......']), '..').snakes[0].score).toBe(2);
  const long = ['........>..', '...........', '*..........'];
  expect(withPickup('shed', long, { startLength: 9 }).snakes[0].length).toBe(6);
  const [ghost, solid] = ['ghost', 'slow'].map((kind) =>
    playKeys(withPickup(kind, long, { startLength: 9 }), 'DLUL'),
  );
  expect([ghost.status, solid.snakes[0].crash]).toEqual(['playing', 'self']);
});

test('hunger: a snake starves on its hundredth move with no meal', () => {
  const game = playKeys(
    gameOn(['..>...', '*.....'], { hunger: true, edges: 'wrap' }),
    '.'.repeat(99),
  );
  expect([conditionOf(game, 'health'), game.isSafe('right')]).toEqual([1, false]);
  expect(playKeys(game, '.').snakes[0].crash).toBe('starved');
});

test.each([
  [{ width: 20, height: 20 }],
  [{ width: 17, height: 15, players: 4 }],
  [{ width: 10, height: 9 }],
  [{ width: 12, height: 20, edges: 'wrap' }],
  [{ preset: 'dash' }],
  [{ preset: 'garden' }],
])('maze: %j has walls, no dead end and no sealed room', (options) => {
  for (let seed = 0; seed < 40; seed++) {
    const game = createGame({ ...options, maze: true, seed });
    const reached = new Map([[JSON.stringify(game.snakes[0].head), game.snakes[0].head]]);
    for (const cell of reached.values()) {
      const exits = directions
        .flatMap((way) => game.next(cell, way) ?? [])
        .filter((next) => game.at(next) !== 'wall');
      expect(exits.length).toBeGreaterThan(1);
      for (const next of exits) reached.set(JSON.stringify(next), next);
    }
    expect(reached.size).toBe(game.openCells);
    expect(game.openCells).toBeLessThan(createGame(options).openCells);
  }
});

test('escapeAfter: the exit is a wall until enough is eaten, and then it wins', () => {
  const endings = [1, 2].map(
    (escapeAfter) => playKeys(gameOn(['..>*.E', '*.....'], { escapeAfter }), '...').endReason,
  );
  expect(endings).toEqual(['goal', 'crash']);
});

test('foodKinds: points, growth either way, and a lifetime', () => {
  const eaten = (kind) =>
    playKeys(
      gameOn(['....>*.......', '*............'], { startLength: 5, foodKinds: [kind] }),
      '.....',
    ).snakes[0];
  expect(eaten({ name: 'gold', points: 5, growth: -2 })).toMatchObject({ score: 5, length: 3 });
  expect(eaten({ name: 'big', growth: 3 })).toMatchObject({ score: 1, length: 8 });
  expect(eaten({ name: 'acid', growth: -99 })).toMatchObject({ length: 1 });
  const game = playKeys(
    gameOn(['..>.....', '*.......'], { foodKinds: [{ name: 'ice', lifetime: 3 }] }),
    '...',
  );
  expect(game.events).toMatchObject([
    { type: 'vanish', kind: 'ice' },
    { type: 'spawn', kind: 'ice' },
  ]);
});

test('foodKinds come as often as their weights say, on the cells of the plain game', () => {
  const options = { width: 50, height: 50, foodCount: 1000, seed: 1 };
  const { food } = createGame({
    ...options,
    foodKinds: [{ name: 'gold' }, { name: 'apple', weight: 9 }],
  });
  expect(food.filter(({ kind }) => kind === 'gold').length).toBeCloseTo(100, -1.7);
  expect(food).toMatchObject(createGame(options).food.map(({ x, y }) => ({ x, y })));
});

test.each([
  [{ mines: 'yes' }, 'mines'],
  [{ maze: true, crates: true }, 'maze'],
  [{ foodKinds: [] }, 'foodKinds'],
  [{ foodKinds: [null] }, 'foodKinds[0]'],
  [{ foodKinds: [{ points: 5 }] }, 'foodKinds[0].name'],
  [{ foodKinds: [{ name: 'a' }, { name: 'a' }] }, 'foodKinds[1].name'],
  [{ foodKinds: [{ name: 'a', grow: 2 }] }, 'foodKinds[0].grow'],
  [{ foodKinds: [{ name: 'a', weight: 0 }] }, 'foodKinds[0].weight'],
  [{ foodKinds: [{ name: 'a', growth: 0.5 }] }, 'foodKinds[0].growth'],
  [{ map: ['..>C', '....'] }, 'pieces'],
  [{ map: ['.M>.', '....'] }, 'pieces'],
  [{ pieces: [{ x: 1, y: 1, kind: 'arrow' }] }, 'pieces[0].direction'],
])('%j is refused by name', (options, option) => {
  expect(() => createGame(options)).toThrow(OptionError);
  expect(() => createGame(options)).toThrow(expect.objectContaining({ option }));
});
