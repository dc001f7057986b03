// What the player sees of long work: how far it has got, and a way to stop it.
import { html, render } from 'lit';
import type { Waiter } from '../storage/slices.js';
import type { Site } from './context.js';
import { Cancelled } from './errors.js';
import './waiting.css';

/** Work that is done sooner shows nothing. */
const SHOW_AFTER_MS = 300;

/**
 * Does the work, and throws `Cancelled` if the player stops it or leaves. To leave is to move in the
 * tab's history, unless `left` tells of it.
 */
export async function withProgress<T>(
  site: Site,
  work: (waiter: Waiter) => Promise<T>,
  left?: AbortSignal,
): Promise<T> {
  const life = new AbortController();
  const { signal } = life;
  const cancel = (): void => life.abort(new Cancelled());
  if (left?.aborted) cancel();
  if (left) left.addEventListener('abort', cancel, { signal });
  else addEventListener('popstate', cancel, { signal });

  const bar = document.createElement('progress');
  bar.setAttribute('aria-labelledby', 'waiting-title');
  const timer = setTimeout(() => showDialog(site, bar, cancel, signal), SHOW_AFTER_MS);
  try {
    const outcome = await work({ signal, onProgress: (share) => (bar.value = share) });
    if (signal.aborted) throw signal.reason;
    return outcome;
  } finally {
    clearTimeout(timer);
    life.abort();
  }
}

function showDialog(site: Site, bar: Element, cancel: () => void, signal: AbortSignal): void {
  if (signal.aborted) return;
  const { text } = site;
  const dialog = document.createElement('dialog');
  dialog.className = 'waiting';
  dialog.setAttribute('aria-labelledby', 'waiting-title');
  render(
    html`<h2 id="waiting-title">${text.opening}</h2>${bar}<button @click=${cancel}>${text.cancel}</button>`,
    dialog,
  );
  // Escape and a phone's Back close it.
  dialog.addEventListener('close', cancel);
  signal.addEventListener('abort', () => {
    // Closing gives the focus back, which removing alone does not.
    dialog.close();
    dialog.remove();
  });
  site.game?.pause();
  document.body.append(dialog);
  dialog.showModal();
}
