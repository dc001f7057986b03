import type { Activity } from './activity.js';
import { freePlay } from './free-play.js';
import { orTell } from './notice.js';
import { redraw } from './state.js';
import { gameElement } from './widgets.js';

/** None until the one that the address asks for has loaded. */
export let activity: Activity | undefined;

/** What is too large for an address, or too private, has a place in this tab's history alone. */
const inMemory = new Map<string, Activity>();

export function go(next: Activity): void {
  const hash = `#here=${Date.now()}`;
  inMemory.set(hash, next);
  location.hash = hash;
}

export async function followAddress(): Promise<void> {
  const { hash } = location;
  gameElement()?.pause();
  document.querySelector('dialog')?.close();
  let next = inMemory.get(hash);
  if (hash && !next)
    next = await (await orTell(import('./activities/routes.js')))?.activityAt(hash);
  if (hash !== location.hash) return;
  activity = next ?? freePlay;
  redraw();
}
