// A whole Snake. The engine has the rules; this file has the keys, the clock and the picture.
import { createGame, opposite } from 'snake-arcade';

const CELL = 20;
const keys = { ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right' };
const pen = document.querySelector('canvas').getContext('2d');
const output = document.querySelector('output');

let game = createGame({ preset: 'classic' });
let turns = [];
let isRunning = false;
let timer;

function paint({ x, y }, color) {
  pen.fillStyle = color;
  pen.fillRect(x * CELL + 1, y * CELL + 1, CELL - 2, CELL - 2);
}

function draw() {
  const [snake] = game.snakes;
  pen.fillStyle = 'whitesmoke';
  pen.fillRect(0, 0, game.width * CELL, game.height * CELL);
  for (const food of game.food) paint(food, 'orange');
  for (const cell of snake.cells()) paint(cell, 'pink');
  paint(snake.head, 'red');
  const endings = { won: 'You win! ', lost: 'Game over. ' };
  const hint = isRunning
    ? ''
    : `${endings[game.status] ?? ''}Press space, and steer with the arrows.`;
  output.textContent = `Score ${snake.score}. ${hint}`;
}

function move() {
  // One turn a move, so that two quick keys make a U-turn and neither is lost.
  if (turns.length > 0) game.turn(turns.shift());
  game.step();
  setRunning(game.status === 'playing');
}

function setRunning(value) {
  isRunning = value;
  // There is never more than one timer, and each waits as long as the present speed says.
  clearTimeout(timer);
  if (isRunning) timer = setTimeout(move, game.tickMs);
  draw();
}

addEventListener('keydown', (event) => {
  const direction = keys[event.code];
  if (!direction && event.code !== 'Space') return;
  event.preventDefault();
  if (direction) {
    const last = turns.at(-1) ?? game.snakes[0].heading;
    if (isRunning && direction !== last && direction !== opposite(last)) turns.push(direction);
  } else if (!event.repeat) {
    if (game.status !== 'playing') [game, turns] = [createGame({ preset: 'classic' }), []];
    setRunning(!isRunning);
  }
});
addEventListener('blur', () => setRunning(false));
draw();
