import { createCanvasGame, loadTheme } from 'snake-arcade/canvas';

const turns = { ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right' };
let snake;

async function begin(canvas) {
  snake = createCanvasGame({
    canvas,
    createCanvas: (width, height) => new OffscreenCanvas(width, height),
    clock: {
      requestFrame: (callback) => requestAnimationFrame(callback),
      cancelFrame: (id) => cancelAnimationFrame(id),
    },
    options: { preset: 'pocket' },
    theme: await loadTheme('pocket'),
    onEvent: ({ type }) => postMessage(`${type} after ${snake.game.moves} moves`),
  });
  postMessage('ready');
}

function press(key, boost) {
  snake.boost(boost);
  if (turns[key]) snake.turn(turns[key]);
  if (key === 'Blur' || (key === 'Space' && snake.phase === 'running')) snake.pause();
  else if (key === 'Space' && snake.phase === 'over') snake.restart();
  else if (key === 'Space' || (turns[key] && snake.phase === 'ready')) snake.start();
}

addEventListener('message', ({ data }) => {
  if (data.canvas) begin(data.canvas);
  else if (snake) press(data.key, data.boost);
});
