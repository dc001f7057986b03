import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { defineCocos } from './support/cocos.js';
import { build } from './support/vite.js';
import { openWeChat } from './support/wechat.js';

// In one worker, so that the game is built once.
test.describe.configure({ mode: 'default' });

const configFile = 'examples/wechat/vite.config.js';
const folder = 'dist/wechat';
const readBuilt = (name) => readFileSync(join(folder, name), 'utf8');

/** Places on the stand-in's phone, which is 390 by 844. */
const places = {
  up: [109, 658],
  down: [109, 770],
  left: [53, 714],
  right: [165, 714],
  toggle: [243, 656],
  restart: [331, 656],
  boost: [295, 744],
  board: [195, 300],
};

async function launch(page, device) {
  const send = await openWeChat(page, device);
  // As on an iPhone before iOS 15.4.
  await send('run', 'delete Array.prototype.at; delete String.prototype.at; delete Object.hasOwn');
  await send('run', readBuilt('game.js'));
  const touch = (phase, [clientX, clientY], identifier = 0) =>
    send('emit', `Touch${phase}`, [{ identifier, clientX, clientY }]);
  return {
    send,
    touch,
    async after(ms) {
      await send('wait', ms);
      return send('read');
    },
    async tap(name) {
      await touch('Start', places[name]);
      await touch('End', places[name]);
    },
    async swipe(dx, dy) {
      const [x, y] = places.board;
      await touch('Start', [x, y]);
      await touch('Move', [x + dx, y + dy]);
      await touch('End', [x + dx, y + dy]);
    },
  };
}

async function saveScreenshot(send, name) {
  const [, base64] = (await send('screenshot')).split(',');
  writeFileSync(test.info().outputPath(`${name}.png`), base64, 'base64');
}

test.beforeAll(() => build({ configFile, logLevel: 'warn' }));

test('the build is a project for the developer tools', () => {
  expect(readdirSync(folder).sort()).toEqual(['game.js', 'game.json', 'project.config.json']);
  expect(JSON.parse(readBuilt('project.config.json')).compileType).toBe('game');
  expect(readBuilt('game.js')).not.toMatch(/\bimport\(|\bthis\.#/);
});

test('the stand-in refuses what WeChat lacks', async ({ page }) => {
  for (const [script, fault] of [
    ['wx.createOffscreenCanvas()', 'wx.createOffscreenCanvas is not documented'],
    ['wx.createCanvas().getContext("2d").roundRect', 'context.roundRect is not documented'],
    ['performance.now()', 'performance is not defined'],
    ['structuredClone(1)', 'structuredClone is not defined'],
  ]) {
    const send = await openWeChat(page);
    await expect(send('run', script)).rejects.toThrow(fault);
  }
});

test('swipes and buttons steer, and boost lasts while it is held', async ({ page }) => {
  const { send, touch, tap, swipe, after } = await launch(page);
  expect(await after(1000)).toMatchObject({ phase: 'ready', frames: 0 });
  await saveScreenshot(send, 'ready');
  await swipe(3, -40);
  expect(await after(600)).toMatchObject({ phase: 'running', heading: 'up' });
  await swipe(40, 3);
  expect((await after(500)).heading).toBe('right');
  for (const direction of ['up', 'left', 'down', 'right']) {
    await tap(direction);
    expect((await after(500)).heading).toBe(direction);
  }

  await touch('Start', places.boost, 1);
  await tap('down');
  const { moves } = await after(0);
  expect(await after(1000)).toMatchObject({ heading: 'down', moves: moves + 5 });
  await saveScreenshot(send, 'boosting');
  await touch('Cancel', places.boost, 1);
  expect((await after(1000)).moves).toBe(moves + 7);
});

test('the button and hiding pause, and restart makes a new game', async ({ page }) => {
  const { send, touch, tap, after } = await launch(page);
  await tap('up');
  const { moves } = await after(600);
  await tap('toggle');
  const paused = await after(3000);
  expect(paused).toMatchObject({ phase: 'paused', moves, frames: 0 });
  expect(paused.texts).toEqual(expect.arrayContaining(['已暂停', '继续']));

  await tap('toggle');
  await touch('Start', places.boost, 1);
  expect((await after(0)).phase).toBe('running');
  await send('emit', 'Hide');
  await send('emit', 'Show');
  expect(await after(3000)).toMatchObject({ phase: 'paused', moves });
  await tap('board');
  const resumed = await after(1200);
  // Not boosted, though that finger was never lifted.
  expect(await after(1000)).toMatchObject({ phase: 'running', moves: resumed.moves + 2 });
  await tap('restart');
  expect((await after(0)).phase).toBe('paused');
  await tap('restart');
  expect(await after(1000)).toMatchObject({ phase: 'ready', moves: 0 });
});

test('a turn back starts nothing, a thumb slides between arrows, and an arrow resumes', async ({
  page,
}) => {
  const { touch, tap, after } = await launch(page);
  await tap('right');
  expect((await after(0)).phase).toBe('ready');
  await touch('Start', places.up);
  await touch('Move', places.right);
  await touch('End', places.right);
  expect((await after(700)).heading).toBe('right');
  await tap('toggle');
  await tap('down');
  expect(await after(1300)).toMatchObject({ phase: 'running', heading: 'down' });
});

test('a best score is stored at once, and shown at the next launch', async ({ page }) => {
  const { send, tap, after } = await launch(page);
  let state = await after(0);
  while (state.score === 0 && state.phase !== 'over') {
    const { head, food } = state;
    const sideways = food[0].x < head.x ? 'left' : 'right';
    const upOrDown = food[0].y < head.y ? 'up' : 'down';
    await tap(food[0].y === head.y ? sideways : upOrDown);
    state = await after(state.phase === 'ready' ? 600 : 500);
  }
  expect(state.storage).toEqual({ 'snake-best': 1 });
  expect((await after(11_000)).texts).toEqual(expect.arrayContaining(['撞到边界了', '再来一局']));
  await saveScreenshot(send, 'over');
  await tap('toggle');
  expect(await after(0)).toMatchObject({ phase: 'running', score: 0, best: 1 });

  const next = await launch(page, { storage: state.storage });
  expect((await next.after(0)).texts).toContain('得分 0   最高分 1');
});

test('it plays on a small phone with no safe area, and with bad storage', async ({ page }) => {
  const windowInfo = { windowWidth: 320, windowHeight: 568, pixelRatio: 2 };
  for (const device of [{ storage: { 'snake-best': 'many' } }, { isStorageBroken: true }]) {
    const { send, tap, after } = await launch(page, { windowInfo, ...device });
    await tap('board');
    expect(await after(4000)).toMatchObject({ phase: 'over', best: 0 });
    await saveScreenshot(send, 'small');
  }
});

/** Runs in the stand-in, where `snakeArcade` is `snake-arcade/canvas`. */
async function createThemedGame(theme, options) {
  const createCanvas = (width, height) => Object.assign(wx.createCanvas(), { width, height });
  GameGlobal.canvas ??= createCanvas(300, 340);
  GameGlobal.snake = snakeArcade.createCanvasGame({
    canvas: GameGlobal.canvas,
    createCanvas,
    clock: {
      requestFrame: (callback) => requestAnimationFrame(() => callback(Date.now())),
      cancelFrame: cancelAnimationFrame,
    },
    options,
    theme: await snakeArcade.loadTheme(theme),
  });
  GameGlobal.snake.start();
}

test('every theme needs no more than WeChat documents', async ({ page }) => {
  const lib = { entry: '../../dist/package/canvas.js' };
  const [{ output }] = await build({ configFile, logLevel: 'warn', build: { lib, write: false } });
  const map = ['........', '.>*****#', '........', '.1....1.', '........'];
  const themes = readdirSync('src/render/themes').map((file) => file.replace('.ts', ''));
  for (const theme of themes.filter((name) => name !== 'index')) {
    const send = await openWeChat(page);
    await send('run', output[0].code);
    for (const edges of ['solid', 'wrap']) {
      const options = { map, edges, startLength: 2, bonus: true, speed: 200 };
      await send('run', `(${createThemedGame})('${theme}', ${JSON.stringify(options)})`);
      await send('wait', 3000);
      const { phase, score } = await send('read');
      expect(phase, theme).toBe('over');
      expect(score, theme).toBeGreaterThan(0);
    }
    await saveScreenshot(send, theme);
  }
});

test('the Cocos component shows and steers a game, and leaves nothing behind', async ({ page }) => {
  const lib = { entry: '../cocos/SnakeArcade.ts' };
  const rolldownOptions = { external: ['cc'], output: { globals: { cc: 'cc' } } };
  const settings = { lib, rolldownOptions, write: false };
  const [{ output }] = await build({ configFile, logLevel: 'warn', build: settings });
  await page.evaluate(defineCocos);
  await page.addScriptTag({ content: output[0].code });
  const seen = await page.evaluate(async () => {
    const component = new snakeArcade.SnakeArcade();
    const playASecond = () => {
      for (let frame = 0; frame < 10; frame++) component.update(0.1);
      const { phase, game, best } = component.snake;
      return { phase, best, heading: game.snakes[0].heading };
    };
    const leftovers = () => [scene.listeners.length, scene.assets.size];
    component.onLoad();
    component.onEnable();
    await new Promise((resolve) => setTimeout(resolve));
    component.node.emit('TOUCH_MOVE', {
      getID: () => 0,
      getUIStartLocation: () => ({ x: 0, y: 0 }),
      getUILocation: () => ({ x: 0, y: 50 }),
    });
    component.node.emit('TOUCH_END', { getID: () => 0 });
    const swiped = playASecond();
    cc.input.emit('KEY_DOWN', { keyCode: 'ARROW_RIGHT' });
    const pressed = playASecond();
    cc.game.emit('EVENT_HIDE');
    const hidden = playASecond();
    const { uploads } = scene.sprite.spriteFrame.texture;
    const held = leftovers();
    component.onDisable();
    component.onDestroy();
    const left = leftovers();

    const shortLived = new snakeArcade.SnakeArcade();
    shortLived.onLoad();
    shortLived.onDestroy();
    shortLived.isValid = false;
    await new Promise((resolve) => setTimeout(resolve));
    return {
      swiped,
      pressed,
      hidden,
      uploads,
      held,
      left,
      leftLater: leftovers(),
      ...scene.sprite,
    };
  });
  expect(seen).toMatchObject({
    swiped: { phase: 'running', heading: 'up', best: 12 },
    pressed: { heading: 'right' },
    hidden: { phase: 'paused' },
    held: [6, 2],
    left: [0, 0],
    leftLater: [0, 0],
    spriteFrame: null,
  });
  expect(seen.uploads).toBeGreaterThanOrEqual(20);
});
