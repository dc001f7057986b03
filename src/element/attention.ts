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

  let wasInView = false;
  const scrolling = new IntersectionObserver((entries) => {
    for (const { isIntersecting } of entries) {
      if (wasInView && !isIntersecting) onLost();
      wasInView = isIntersecting;
    }
  });
  scrolling.observe(host);
  signal.addEventListener('abort', () => scrolling.disconnect());
}
