import { Snake } from 'react-snake-lib';
import { blackCells, mount } from './mount.js';

const props = {
  size: 20,
  snakeSpeed: 100,
  noWall: true,
  snakeColor: 'black',
  snakeHeadColor: 'black',
};
mount(Snake, props, blackCells('.snakeBoardCell'));
