import type { Direction } from '../engine/index.js';
import { comesFrom, DRAGGED } from './intent.js';

/** In CSS pixels: short enough to feel instant, longer than the wobble of a tap. */
const MIN_DISTANCE = 14;
/** How much further a finger must go one way than the other to make a corner in mid-stroke. */
const CORNER_RATIO = 1.6;

interface Stroke {
  readonly start: PointerEvent;
  /** Where the last direction was read. */
  anchor: PointerEvent;
  direction?: Direction;
}

/** Reports each change of a finger's direction while it is still moving, with where it came down. */
export function listenToSwipes(
  target: EventTarget,
  isWanted: () => boolean,
  onSwipe: (direction: Direction, start: PointerEvent) => void,
  signal: AbortSignal,
): void {
  const strokes = new Map<number, Stroke>();
  const on = (type: string, listener: (event: PointerEvent) => void): void =>
    target.addEventListener(type, listener as EventListener, { signal });

  on('pointerdown', (event) => {
    if (event.pointerType === 'mouse' || event.defaultPrevented || comesFrom(event, DRAGGED))
      return;
    if (isWanted()) strokes.set(event.pointerId, { start: event, anchor: event });
  });
  on('pointermove', (event) => {
    const stroke = strokes.get(event.pointerId);
    if (!stroke) return;
    const dx = event.clientX - stroke.anchor.clientX;
    const dy = event.clientY - stroke.anchor.clientY;
    const across = Math.abs(dx);
    const down = Math.abs(dy);
    const most = Math.max(across, down);
    const least = Math.min(across, down);
    if (most < MIN_DISTANCE) return;
    stroke.anchor = event;
    const sideways = dx > 0 ? 'right' : 'left';
    const upOrDown = dy > 0 ? 'down' : 'up';
    const direction = across > down ? sideways : upOrDown;
    if (direction === stroke.direction || (stroke.direction && most < least * CORNER_RATIO)) return;
    stroke.direction = direction;
    onSwipe(direction, stroke.start);
  });
  for (const type of ['pointerup', 'pointercancel'])
    on(type, (event) => strokes.delete(event.pointerId));
  // Even with `touch-action: none`, Chrome takes a flick for a fling and swallows the next tap.
  const keepFromBrowser = (event: Event): void => {
    if (event.cancelable && [...strokes.values()].some(({ direction }) => direction))
      event.preventDefault();
  };
  target.addEventListener('touchmove', keepFromBrowser, { signal, passive: false });
}

/**
 * Whose part of a box a point is in, and on which side of that part. Two people have half each. More
 * have a corner each, in the order in which their snakes start.
 */
export function touchZone(
  { left, top, width, height }: Pick<DOMRect, 'left' | 'top' | 'width' | 'height'>,
  { clientX, clientY }: Pick<PointerEvent, 'clientX' | 'clientY'>,
  people: number,
): { source: number; side: 'left' | 'right' } {
  const x = (clientX - left) / width;
  const isRight = x > 0.5;
  const isLow = (clientY - top) / height > 0.5;
  const isSplitAcross = people > 2 || (people === 2 && width > height);
  const middle = isSplitAcross ? (isRight ? 0.75 : 0.25) : 0.5;
  const side = x > middle ? 'right' : 'left';
  if (people > 2)
    return {
      source: [
        [0, 2],
        [3, 1],
      ][Number(isLow)][Number(isRight)],
      side,
    };
  return { source: Number(isSplitAcross ? isRight : isLow), side };
}
