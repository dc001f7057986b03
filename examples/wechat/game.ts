// The mini-game's entry, which joins the game, the handheld and the touches.
import { type Direction, opposite } from 'snake-arcade';
import { createCanvasGame, loadTheme, type Pen, type Theme } from 'snake-arcade/canvas';
import { paintHandheld, texts } from './handheld.js';
import { type ButtonName, layOut } from './layout.js';
import { clock, createCanvas, loadBest, saveBest } from './platform.js';
import { listenToTouches } from './touches.js';

/** A touch that was meant for the game must not sweep its result away. */
const RESULT_GUARD_MS = 600;

function play(theme: Theme): void {
  const windowInfo = wx.getWindowInfo();
  const { pixelRatio } = windowInfo;
  const toPixels = (length: number): number => Math.round(length * pixelRatio);
  const layout = layOut(windowInfo);
  const screen = createCanvas(toPixels(layout.screen.width), toPixels(layout.screen.height));
  const display = createCanvas(toPixels(layout.display.width), toPixels(layout.display.height));
  const pen: Pen = screen.getContext('2d');
  let held: ButtonName[] = [];
  let isSetUp = false;
  let endedAt = 0;

  const snake = createCanvasGame({
    canvas: display,
    createCanvas,
    clock,
    options: { preset: 'pocket' },
    theme,
    texts: { ...texts, start: '点击或滑动开始' },
    best: loadBest(),
    onEvent({ type }) {
      // At each meal, because a hidden mini-game can be ended without notice.
      if (type === 'eat' || type === 'over') saveBest(snake.best);
      if (type === 'over') endedAt = Date.now();
      if (type === 'crash') wx.vibrateShort({ type: 'medium', fail: console.warn });
    },
    // The first picture comes before `snake` is set.
    onDraw: () => isSetUp && draw(),
  });
  isSetUp = true;
  draw();

  function draw(): void {
    pen.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    paintHandheld(pen, layout, snake.phase, held);
    // In whole device pixels, which keeps the cells sharp.
    const { x, y, width, height } = layout.display;
    pen.setTransform(1, 0, 0, 1, 0, 0);
    pen.drawImage(display, toPixels(x - width / 2), toPixels(y - height / 2));
  }

  function start(): void {
    if (snake.phase === 'over') snake.restart();
    snake.start();
    snake.boost(held.includes('boost'));
  }

  function steer(direction: Direction): void {
    if (snake.phase === 'paused') start();
    snake.turn(direction);
    if (snake.phase === 'ready' && direction !== opposite(snake.game.snakes[0].heading)) start();
  }

  listenToTouches(layout, {
    onPress(button) {
      // Restart lies beside boost, so in a running game it only pauses.
      if ((button === 'toggle' || button === 'restart') && snake.phase === 'running') snake.pause();
      else if (button === 'restart') snake.restart();
      else if (button === 'toggle') start();
      else if (button !== 'boost') steer(button);
    },
    onHeldChange(buttons) {
      held = buttons;
      snake.boost(held.includes('boost'));
      draw();
    },
    onSwipe: steer,
    onTap() {
      if (Date.now() - endedAt > RESULT_GUARD_MS) start();
    },
  });
  wx.onHide(() => snake.pause());
  wx.onShow(draw);
  // For the console of the developer tools.
  GameGlobal.snake = snake;
}

loadTheme('pocket').then(play);
