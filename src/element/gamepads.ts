import { gamepadPoller } from '../input/gamepad.js';
import type { OnIntent } from '../input/intent.js';
import type { SnakeGameElement } from './snake-game.js';

/** Polls the gamepads while the keys would count too. Loaded once the browser has announced one. */
export function listenToGamepads(
  host: SnakeGameElement,
  onIntent: OnIntent,
  signal: AbortSignal,
): void {
  const ownsPage = host.capture === 'page';
  const isWanted = (): boolean =>
    !signal.aborted &&
    (ownsPage ? !document.querySelector('dialog:modal') : host.matches(':focus-within'));
  const wake = gamepadPoller(isWanted, onIntent);
  addEventListener('gamepadconnected', wake, { signal });
  addEventListener('gamepaddisconnected', () => host.pause(), { signal });
  (ownsPage ? document : host).addEventListener('focusin', wake, { signal });
  wake();
}
