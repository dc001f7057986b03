// A browser goes back some time after it is asked to, and adds up all that it is asked meanwhile.
// So every step back is taken here, one at a time. Otherwise a double tap would leave the site.

let arrival: Promise<void> | undefined;

/** Does nothing more if the tab is on its way back already. Resolves when it has arrived. */
export function goBack(entries = 1): Promise<void> {
  arrival ??= new Promise((resolve) => {
    const onArrival = (): void => {
      arrival = undefined;
      resolve();
    };
    addEventListener('popstate', onArrival, { capture: true, once: true });
    history.go(-entries);
  });
  return arrival;
}

/** Resolves once `history.state` and the address can be relied on. */
export async function historyAtRest(): Promise<void> {
  while (arrival) await arrival;
}
