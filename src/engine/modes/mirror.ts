// The twin is the snake turned half round about the board's centre. It has no state, and eats nothing.
import { type Cell, offsets, stepsBetween } from '../geometry.js';
import { defineMode } from '../mode.js';
import type { ModeGame } from '../mode-game.js';
import type { BasicRules, Start } from '../options.js';
import type { Item } from '../types.js';
import { isSameCell } from './shared.js';

type Size = Pick<ModeGame, 'width' | 'height'>;

const sizeOf = ({ map }: BasicRules): Size => ({ width: map[0].length, height: map.length });

const mirrored = ({ width, height }: Size, { x, y }: Cell): Cell => ({
  x: width - 1 - x,
  y: height - 1 - y,
});

/** With these alone, nothing that a snake needs ever lies on the centre. */
const modesThatPlaceNothing = [
  'goal',
  'timeLimitMs',
  'peaceful',
  'darkness',
  'hunger',
  'gaps',
  'flip',
];

export const mirror = defineMode({
  name: 'mirror',
  version: 1,
  isForOnePlayer: true,
  causes: ['twin', 'pivot'],
  fixes: {
    // A head on the very centre would meet its twin's, so a solid pivot keeps all else off that cell.
    mirrorPivot: {
      affects: ({ rules, others }) =>
        (rules.map.length * rules.map[0].length) % 2 === 1 &&
        others.some((name) => !modesThatPlaceNothing.includes(name)),
    },
    mirrorStart: {
      affects: ({ rules, isStartGiven }) => !isStartGiven && saferStart(rules) !== rules.starts[0],
      starts: (rules) => [saferStart(rules)],
    },
  },

  start: placePivot,

  allowsFood(game, cell) {
    const opposite = mirrored(game, cell);
    return !isSameCell(cell, opposite) && game.at(opposite) !== 'snake';
  },

  judge(game, snake, to) {
    if (!snake.isMoving || snake.passesBodies) return undefined;
    const opposite = mirrored(game, to);
    return isSameCell(to, opposite) || game.keepsBody(opposite) ? 'twin' : undefined;
  },

  afterStep(game, snake) {
    const { head } = snake;
    if (stepsBetween(head, mirrored(game, head)) <= 2) game.report('meet', head, snake);
  },

  /** The two together have filled the board. */
  finish(game) {
    if (2 * game.snakes[0].length >= game.openCells - 1) game.end('fullBoard');
  },

  /** A wall or a snake may have been on the centre until now. */
  afterMove: placePivot,

  items(game) {
    const [snake] = game.snakes;
    const twin: Item[] = [];
    for (let index = 0; index < snake.length; index++) {
      const segment = snake.segment(index);
      if (!segment.isGap) twin.push({ ...mirrored(game, segment), kind: 'twin' });
    }
    return twin;
  },
});

function placePivot(game: ModeGame): void {
  if (!game.hasFix('mirrorPivot')) return;
  const centre = { x: game.width >> 1, y: game.height >> 1 };
  if (!game.isFree(centre) && !game.foodAt(centre)) return;
  game.removeFood(centre);
  game.removeItem(centre);
  game.addItem(centre, { kind: 'pivot', isSolid: true });
}

/** How far from its twin's a head must start, along its way, in the next lane. */
const SAFE_DISTANCE = 4;

/** A start that is nose to nose with its twin, or right beside it, moves to a lane further out. */
function saferStart(rules: BasicRules): Start {
  const [start] = rules.starts;
  const size = sizeOf(rules);
  const step = offsets[start.heading];
  const [along, across] = step.y === 0 ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const twin = mirrored(size, start);
  const lanesApart = Math.abs(start[across] - twin[across]);
  const isFarAlong = Math.abs(start[along] - twin[along]) >= SAFE_DISTANCE;
  if (lanesApart > 1 || (lanesApart === 1 && isFarAlong)) return start;

  const hasRoom = (head: Start): boolean =>
    Array.from({ length: rules.startLength + 2 }, (_, index) => index - 2).every((behind) => {
      const cell = { x: head.x - behind * step.x, y: head.y - behind * step.y };
      const isTaken = rules.pieces?.some((piece) => isSameCell(piece, cell));
      return rules.map[cell.y]?.[cell.x] === '.' && !isTaken;
    });
  const lanes = start[across] + twin[across] + 1;
  for (let lane = Math.floor(lanes / 4); lane >= 0; lane--) {
    const moved = { ...start, [across]: lane };
    if (lanes - 1 - 2 * lane > 1 && hasRoom(moved)) return moved;
  }
  return start;
}
