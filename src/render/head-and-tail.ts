import { type Cell, offsets } from '../engine/index.js';
import type { DrawnGame } from './drawn-game.js';
import type { Layer, Sprite } from './layer.js';
import type { Pen } from './theme.js';
import { angleOf, type Link, spinePoint, type Trail } from './trail.js';

/** Where a head or a tail is drawn, on its way from one link to the next. */
export interface EndPose extends Cell {
  readonly angle: number;
  readonly from: Link;
  readonly to: Link;
}

const HALF = 0.5;

function placed({ from, to }: EndPose, x: number, y: number, angle: number): EndPose {
  return { x, y, angle, from, to };
}

/** Straight from centre to centre. */
export function slidingPose(trail: Trail, serial: number, progress: number): EndPose {
  const from = trail.link(serial - 1);
  const to = trail.link(serial);
  const { x, y } = offsets[to.heading];
  return {
    x: from.x + x * progress,
    y: from.y + y * progress,
    angle: angleOf(to.heading),
    from,
    to,
  };
}

/** The neck keeps to the body's curve, and the head swings on it towards its cell. */
export function headPose(trail: Trail, progress: number): EndPose {
  const aim = slidingPose(trail, trail.head, progress);
  const neck = spinePoint(aim.from, progress);
  const x = aim.from.x + neck.x;
  const y = aim.from.y + neck.y;
  const angle = Math.atan2(aim.y - y, aim.x - x);
  return placed(aim, x + Math.cos(angle) * HALF, y + Math.sin(angle) * HALF, angle);
}

/** Turns a head on its neck. */
export function leaning(pose: EndPose, lean: number): EndPose {
  const angle = pose.angle + lean;
  const x = pose.x + (Math.cos(angle) - Math.cos(pose.angle)) * HALF;
  const y = pose.y + (Math.sin(angle) - Math.sin(pose.angle)) * HALF;
  return placed(pose, x, y, angle);
}

/** The tail hangs from the body's curve by its base. */
export function tailPose(trail: Trail, progress: number): EndPose {
  const aim = slidingPose(trail, trail.tail, progress);
  const { x, y } = offsets[aim.to.heading];
  const base = spinePoint(aim.to, progress);
  const baseX = aim.from.x + x + base.x;
  const baseY = aim.from.y + y + base.y;
  const angle = Math.atan2(baseY - aim.y, baseX - aim.x);
  return placed(aim, baseX - Math.cos(angle) * HALF, baseY - Math.sin(angle) * HALF, angle);
}

/** How far an end is carried between its links, by a wrapping edge, a portal or a warp. */
function jumpOf({ from, to }: EndPose): Cell {
  const step = offsets[to.heading];
  return { x: to.x - from.x - step.x, y: to.y - from.y - step.y };
}

/** The same pose on the far side of its jump, if it makes one. */
export function arrived(pose: EndPose): EndPose {
  const jump = jumpOf(pose);
  return placed(pose, pose.x + jump.x, pose.y + jump.y, pose.angle);
}

/** One sprite, or two halves while the end crosses a wrapping edge or a portal. */
export function endSprites(
  game: DrawnGame,
  pose: EndPose,
  paint: (pen: Pen, layer: Layer) => void,
): Sprite[] {
  const { from, to } = pose;
  const step = offsets[to.heading];
  const jump = jumpOf(pose);
  const sprite = (at: Cell, keptAround?: Cell): Sprite => ({
    x: at.x,
    y: at.y,
    reach: 1.05,
    paint(layer) {
      if (game.edges === 'wrap') layer.clip(0, 0, game.width, game.height);
      if (keptAround) layer.clip(keptAround.x - 1, keptAround.y - 1, 3, 3);
      layer.paintAt(at, (pen) => paint(pen, layer), pose.angle);
      if (keptAround) layer.pen.restore();
      if (game.edges === 'wrap') layer.pen.restore();
    },
  });
  if (jump.x === 0 && jump.y === 0) return [sprite(pose)];
  return [
    sprite(pose, { x: from.x - step.x, y: from.y - step.y }),
    sprite(arrived(pose), { x: to.x + step.x, y: to.y + step.y }),
  ];
}
