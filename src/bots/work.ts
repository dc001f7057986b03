// Work is counted, never timed, so that a game repeats on any machine. One unit is a cell that a fill visits.
import type { GameView } from '../engine/index.js';

const CELLS_COPIED_PER_WORK = 12;
const WORK_PER_SNAKE = 40;
const WORK_PER_MODE = 30;
const WORK_PER_SNAKE_AND_MODE = 15;
const WORK_PER_ITEM = 4;
export const WORK_PER_NEW_WALL = 60;
export const WORK_PER_PATH_STEP = 4;
export const WORK_PER_ESTIMATE = 6;

/** The work of the present decision. Every part of a bot takes from what is left. */
export interface Budget {
  total: number;
  left: number;
}

/** What it takes to copy this game, find the safe turns and make a move in it. */
export function workOfStep(
  { width, height, snakes, botAdvice }: GameView,
  itemCount: number,
): number {
  const modes = botAdvice.length;
  return (
    (width * height) / CELLS_COPIED_PER_WORK +
    (WORK_PER_SNAKE + WORK_PER_SNAKE_AND_MODE * modes) * snakes.length +
    WORK_PER_MODE * modes +
    WORK_PER_ITEM * itemCount
  );
}
