/** Calls `onInterrupt` whenever the player may no longer be watching or able to steer. */
export function watchForInterruptions(
  host: HTMLElement,
  ownsPage: boolean,
  onInterrupt: () => void,
  signal: AbortSignal,
): void {
  for (const type of ['blur', 'pagehide']) addEventListener(type, onInterrupt, { signal });
  document.addEventListener('visibilitychange', onInterrupt, { signal });
  host.addEventListener(
    'focusout',
    ({ relatedTarget }) => {
      // On a page of its own, a touch on the background takes the focus but is still play.
      const staysInPlay = relatedTarget ? host.contains(relatedTarget as Node) : ownsPage;
      if (!staysInPlay) onInterrupt();
    },
    { signal },
  );

  // An IntersectionObserver would do, but costs time in every frame.
  const onScroll = (): void => {
    const { top, bottom } = host.getBoundingClientRect();
    if (bottom < 0 || top > innerHeight) onInterrupt();
  };
  addEventListener('scroll', onScroll, { signal, capture: true });
}
