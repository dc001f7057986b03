// Offline play, and new releases. Without a service worker the site works all the same, but only online.

/**
 * A new release takes over at once in a page that nobody has touched, such as one just reloaded.
 * Otherwise `offer` is called, with a way to take it.
 */
export async function watchForUpdates(offer: (update: () => void) => void): Promise<void> {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  let hasRelease = serviceWorker.controller !== null;
  let isWanted = false;
  let isTouched = false;
  for (const type of ['pointerdown', 'keydown', 'snake-start']) {
    addEventListener(type, () => (isTouched = true), { capture: true, once: true });
  }
  const reload = (): void => location.reload();
  serviceWorker.addEventListener('controllerchange', () => {
    // The first worker brings the release that is running already. Another tab may have taken a later one.
    if (hasRelease && (isWanted || !isTouched)) reload();
    else if (hasRelease) offer(reload);
    hasRelease = true;
  });

  const registration = await serviceWorker.register('sw.js');
  const activate = (): void => registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
  const onInstalled = (): void => {
    if (!registration.waiting || !hasRelease) return;
    if (!isTouched) activate();
    else {
      offer(() => {
        isWanted = true;
        activate();
      });
    }
  };
  const followInstall = (): void =>
    registration.installing?.addEventListener('statechange', onInstalled);
  registration.addEventListener('updatefound', followInstall);
  followInstall();
  onInstalled();

  // An installed site may stay open for weeks. With no network, there is simply no news.
  const check = (): void => {
    if (!document.hidden) registration.update().catch(() => {});
  };
  document.addEventListener('visibilitychange', check);
  addEventListener('hashchange', check);
  check();
}

/** Loads the release that the host has now. A plain reload would bring the one that is cached. */
export async function takeUpdate(): Promise<void> {
  await (await navigator.serviceWorker?.getRegistration())?.unregister();
  location.reload();
}
