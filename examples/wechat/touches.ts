// Turns fingers into presses, swipes and taps. Each finger is followed by itself.
import { type Direction, directions } from 'snake-arcade';
import { type ButtonName, buttonAt, type Layout, type Point } from './layout.js';

/** Longer than the wobble of a tap. */
const SWIPE_DISTANCE = 18;

interface Stroke {
  /** Where the last direction was read. */
  anchor: Point;
  direction?: Direction;
}

export interface TouchHandlers {
  onPress(button: ButtonName): void;
  onHeldChange(held: ButtonName[]): void;
  onSwipe(direction: Direction): void;
  /** Anywhere above the buttons. A thumb that misses a button is no tap. */
  onTap(): void;
}

const pointOf = (touch: WechatMinigame.Touch): Point => ({ x: touch.clientX, y: touch.clientY });

const isArrow = (button: ButtonName | undefined): button is Direction =>
  directions.some((direction) => direction === button);

export function listenToTouches(layout: Layout, handlers: TouchHandlers): void {
  const presses = new Map<number, ButtonName>();
  const strokes = new Map<number, Stroke>();
  const reportHeld = (): void => handlers.onHeldChange(Array.from(presses.values()));
  const release = ({ identifier }: WechatMinigame.Touch): void => {
    strokes.delete(identifier);
    if (presses.delete(identifier)) reportHeld();
  };

  const press = ({ identifier }: WechatMinigame.Touch, button: ButtonName): void => {
    presses.set(identifier, button);
    handlers.onPress(button);
    reportHeld();
  };

  wx.onTouchStart(({ changedTouches }) => {
    for (const touch of changedTouches) {
      const button = buttonAt(layout, pointOf(touch));
      if (button) press(touch, button);
      else strokes.set(touch.identifier, { anchor: pointOf(touch) });
    }
  });
  wx.onTouchMove(({ changedTouches }) => {
    for (const touch of changedTouches) {
      // A thumb may slide from one arrow to another.
      const from = presses.get(touch.identifier);
      const to = buttonAt(layout, pointOf(touch));
      if (isArrow(from) && isArrow(to) && from !== to) press(touch, to);
      const stroke = strokes.get(touch.identifier);
      const direction = stroke && swipeDirection(stroke.anchor, pointOf(touch));
      if (!direction) continue;
      if (direction !== stroke.direction) handlers.onSwipe(direction);
      strokes.set(touch.identifier, { anchor: pointOf(touch), direction });
    }
  });
  wx.onTouchEnd(({ changedTouches }) => {
    for (const touch of changedTouches) {
      const stroke = strokes.get(touch.identifier);
      const isAboveButtons = touch.clientY < layout.cross.y - layout.cross.height / 2;
      if (stroke && !stroke.direction && isAboveButtons) handlers.onTap();
      release(touch);
    }
  });
  wx.onTouchCancel(({ changedTouches }) => changedTouches.forEach(release));
  // A finger that is lifted while the game is hidden may never be reported.
  wx.onHide(() => {
    strokes.clear();
    presses.clear();
    reportHeld();
  });
}

function swipeDirection(from: Point, to: Point): Direction | undefined {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  if (Math.hypot(dx, dy) < SWIPE_DISTANCE) return undefined;
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}
