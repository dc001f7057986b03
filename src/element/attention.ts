/** Calls `onLost` whenever the player may no longer be watching or able to steer. */
export function watchAttention(
  host: HTMLElement,
  ownsPage: boolean,
  onLost: () => void,
  signal: AbortSignal,
): void {
  for (const type of ['blur', 'pagehide']) addEventListener(type, onLost, { signal });
  document.addEventListener('visibilitychange', onLost, { signal });
  host.addEventListener(
    'focusout',
    ({ relatedTarget }) => {
      // On a page of its own, a touch on the background takes the focus but is still play.
      const staysInPlay = relatedTarget ? host.contains(relatedTarget as Node) : ownsPage;
      if (!staysInPlay) onLost();
    },
    { signal },
  );

  // An IntersectionObserver would do, but costs time in every frame.
  const onScroll = (): void => {
    const { top, bottom } = host.getBoundingClientRect();
    if (bottom < 0 || top > innerHeight) onLost();
  };
  addEventListener('scroll', onScroll, { signal, capture: true });
}
