import { cycleOf } from './cycle.js';

export default (game) => {
  const cycle = cycleOf(game.width);
  return {
    next() {
      const { x, y } = game.snakes[0].head;
      return cycle[y * game.width + x];
    },
  };
};
