import { SnakeGame } from 'react-game-snake';
import { mount } from './mount.js';

let game;
const ignore = () => {};
const props = {
  colors: { field: '#ebebeb', food: 'red', snake: 'black' },
  countOfHorizontalFields: 20,
  countOfVerticalFields: 20,
  fieldSize: 25,
  loopTime: 100,
  onLoopStart(context) {
    // It starts in a corner, where there is no room to steer.
    if (!game) context.updateSnake({ parts: [5, 4, 3].map((x) => ({ x, y: 10 })) });
    game = context;
  },
  onLoopFinish: ignore,
  onLoose: () => game.updateGame({ pause: true }),
};
mount(SnakeGame, props, () => game?.snake.parts ?? []);
