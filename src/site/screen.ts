// What the site asks of a phone's screen.
let lock: Promise<WakeLockSentinel | undefined> | undefined;

/** Keeps the screen on, where the browser can and will. A refusal only means that it may dim. */
export function keepAwake(isWanted: boolean): void {
  // The browser lets go of the lock when the tab is hidden, so it is asked for again after that.
  if (isWanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
  } else {
    lock?.then((sentinel) => sentinel?.release());
    lock = undefined;
  }
}

export const isPhone = (): boolean =>
  matchMedia('(pointer: coarse)').matches && Math.min(innerWidth, innerHeight) < 600;

export const isUpright = (): boolean => matchMedia('(aspect-ratio < 0.8)').matches;

export const isNarrow = (): boolean =>
  matchMedia('(width < 36rem) and (orientation: portrait)').matches;

export const isZoomed = (): boolean => (visualViewport?.scale ?? 1) > 1.01;

/** Only the menu can be zoomed, and so can a page that is zoomed already, to get back out. */
export function limitZoom(onChange: () => void): void {
  const root = document.documentElement;
  const follow = ({ target }: Event): void => {
    const { offsetLeft, offsetTop, scale } = target as VisualViewport;
    root.classList.toggle('zoomed', isZoomed());
    // Keeps a fixed box in sight, at its usual size.
    root.style.setProperty(
      '--unzoom',
      `translate(${offsetLeft}px, ${offsetTop}px) scale(${1 / scale})`,
    );
    onChange();
  };
  for (const type of ['resize', 'scroll']) visualViewport?.addEventListener(type, follow);
  // Safari on iOS zooms on a pinch or a double tap whatever `touch-action` says.
  for (const type of ['gesturestart', 'dblclick']) {
    document.addEventListener(type, (event) => {
      if (getComputedStyle(root).touchAction === 'none') event.preventDefault();
    });
  }
}

/** A page cannot set its zoom, but it can forbid any other for a moment. Not every browser obeys. */
export function resetZoom(): void {
  const meta = document.querySelector<HTMLMetaElement>('meta[name=viewport]');
  if (!meta || !isZoomed() || meta.content.includes('maximum-scale')) return;
  const { content } = meta;
  meta.content = `${content}, maximum-scale=1`;
  setTimeout(() => (meta.content = content), 300);
}
