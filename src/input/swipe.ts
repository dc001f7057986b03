import type { Direction } from '../engine/index.js';
import { comesFrom, FIELDS } from './intent.js';

/** In CSS pixels: short enough to feel instant, longer than the wobble of a tap. */
const REACH = 14;
/** How much further a finger must go one way than the other to change its mind in mid-stroke. */
const CONVICTION = 1.6;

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
    if (event.pointerType === 'mouse' || event.defaultPrevented || comesFrom(event, FIELDS)) return;
    if (isWanted()) strokes.set(event.pointerId, { start: event, anchor: event });
  });
  on('pointermove', (event) => {
    const stroke = strokes.get(event.pointerId);
    if (!stroke) return;
    const [dx, dy] = [event.clientX - stroke.anchor.clientX, event.clientY - stroke.anchor.clientY];
    const [across, down] = [Math.abs(dx), Math.abs(dy)];
    const [most, least] = [Math.max(across, down), Math.min(across, down)];
    if (most < REACH) return;
    stroke.anchor = event;
    const direction = across > down ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'down' : 'up';
    if (direction === stroke.direction || (stroke.direction && most < least * CONVICTION)) return;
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
