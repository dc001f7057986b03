// Knows when the player can no longer see or steer the game.
import { CONTROLS } from '../input/intent.js';

/** Where the board is looked at, as shares of its width and height. */
const SAMPLES = [0.15, 0.5, 0.85];

/**
 * The share of the board that is in sight: in the window at its present zoom, not clipped by a
 * scrolling box, and not covered by anything that takes clicks.
 */
export function visibleShare(host: HTMLElement): number {
  const board = host.shadowRoot?.querySelector('.board');
  const isFadedOut = host.checkVisibility?.({ checkOpacity: true }) === false;
  if (!board || !host.isConnected || isFadedOut) return 0;
  const { left, top, width, height } = board.getBoundingClientRect();
  const {
    offsetLeft = 0,
    offsetTop = 0,
    width: across = innerWidth,
    height: down = innerHeight,
  } = visualViewport ?? {};
  const root = host.getRootNode() as Document | ShadowRoot;
  const takesClicks = getComputedStyle(host).pointerEvents !== 'none';
  const isInSight = (x: number, y: number): boolean => {
    const isInWindow =
      x > offsetLeft && x < offsetLeft + across && y > offsetTop && y < offsetTop + down;
    return isInWindow && (!takesClicks || host.contains(root.elementFromPoint(x, y)));
  };
  const points = SAMPLES.flatMap((x) =>
    SAMPLES.map((y) => isInSight(left + x * width, top + y * height)),
  );
  return points.filter((isSeen) => isSeen).length / points.length;
}

interface Watcher {
  /** The player has turned to something else. */
  onLeave(): void;
  /** The focus has gone from the game to another element, or to none. */
  onFocusLost(to: Element | null): void;
  /** The board may have gone out of sight. */
  onMoved(): void;
}

export function watchForInterruptions(
  host: HTMLElement,
  ownsPage: boolean,
  { onLeave, onFocusLost, onMoved }: Watcher,
  signal: AbortSignal,
): void {
  for (const type of ['blur', 'pagehide', 'gamepaddisconnected'])
    addEventListener(type, onLeave, { signal });
  document.addEventListener('visibilitychange', onLeave, { signal });
  screen.orientation?.addEventListener('change', onLeave, { signal });

  addEventListener('scroll', onMoved, { signal, capture: true });
  visualViewport?.addEventListener('scroll', onMoved, { signal });
  // Only an observer knows that the page around a frame has scrolled. It costs time in every picture.
  if (window.top !== window) {
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some(({ intersectionRatio }) => intersectionRatio < 0.4)) onLeave();
      },
      { threshold: 0.4 },
    );
    observer.observe(host);
    signal.addEventListener('abort', () => observer.disconnect());
  }

  if (!ownsPage) {
    const onFocusOut = ({ relatedTarget }: FocusEvent): void => {
      if (!host.contains(relatedTarget as Node | null))
        onFocusLost(relatedTarget as Element | null);
    };
    host.addEventListener('focusout', onFocusOut, { signal });
    return;
  }
  // On a page of its own, the background is part of the game, and only the page's controls are not.
  const onUse = (event: Event): void => {
    // A finger that lands on a control may be the start of a swipe. If not, a click follows.
    if (event.type === 'pointerdown' && (event as PointerEvent).pointerType !== 'mouse') return;
    const path = event.composedPath() as Element[];
    if (!path.includes(host) && path.some((node) => node.matches?.(CONTROLS))) onLeave();
  };
  for (const type of ['pointerdown', 'focusin', 'click']) {
    document.addEventListener(type, onUse, { signal, capture: true });
  }
}
