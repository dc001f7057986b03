import type { Activity } from './activity.js';
import { freePlay } from './free-play.js';
import { notify, orTell } from './notice.js';
import { redraw } from './state.js';
import { gameElement } from './widgets.js';

/** One stay at an address. Its game lives in `main`, and ends with it. */
interface Visit {
  readonly hash: string;
  readonly activity: Activity;
  readonly main: HTMLElement;
}

/** None until what the address asks for has loaded. */
export let visit: Visit | undefined;

/** Where a side trip set out from. Its match or its result waits there for the player. */
let waiting: Visit | undefined;

export async function followAddress(): Promise<void> {
  const { hash } = location;
  gameElement()?.pause();
  document.querySelector('dialog')?.close();
  // As on a new page: the button that led here must not take the space bar.
  (document.activeElement as HTMLElement).blur();
  notify(undefined);
  const asked = hash && (await (await orTell(import('./activities/routes.js')))?.activityAt(hash));
  if (hash !== location.hash) return;
  const left = visit;
  visit =
    waiting?.hash === hash
      ? waiting
      : { hash, activity: asked || freePlay, main: document.createElement('main') };
  waiting = history.state?.from === left?.hash ? left : undefined;
  redraw();
}
