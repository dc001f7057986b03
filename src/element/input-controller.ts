import { unlockSound } from '../audio/feedback.js';
import type { Direction } from '../engine/index.js';
import { gamepadPoller } from '../input/gamepad.js';
import type { Intent, OnIntent } from '../input/intent.js';
import { listenToKeys } from '../input/keyboard.js';
import { listenToSwipes } from '../input/swipe.js';
import type { SessionEvent } from '../session/index.js';
import { watchForInterruptions } from './auto-pause.js';
import type { SessionHost } from './session-host.js';

/** A press that was meant for the game, but came just too late, must not sweep the result away. */
const RESULT_GUARD_MS = 400;

/** A browser announces a gamepad once, perhaps before this element was made. */
let hasSeenGamepad = false;

/** Turns what the people at the device do into calls on the session. */
export class InputController {
  /** Whether this run is steered by swipes, which the direction buttons would get in the way of. */
  #isSwiping = false;
  #endedAt = -Infinity;
  readonly #sessions: SessionHost;
  readonly #onChange: () => void;

  /** `onChange` is called when there is something new to show that no session event tells. */
  constructor(sessions: SessionHost, onChange: () => void) {
    this.#sessions = sessions;
    this.#onChange = onChange;
  }

  get isSwiping(): boolean {
    return this.#isSwiping;
  }

  /** Listens on the element, or with `ownsPage` on the whole document, until `signal` aborts. */
  listen(host: HTMLElement, ownsPage: boolean, signal: AbortSignal): void {
    const target = ownsPage ? document : host;
    const onPress: OnIntent = (intent) => this.press(intent);
    listenToKeys(target, onPress, signal);
    listenToSwipes(
      target,
      () => ownsPage || this.#sessions.session.phase === 'running',
      (direction, start) => this.#swipe(direction, halfOf(host, start)),
      signal,
    );
    for (const type of ['pointerup', 'touchend', 'keydown']) {
      target.addEventListener(type, unlockSound, { signal });
    }
    this.#listenToGamepads(host, ownsPage, signal);
    watchForInterruptions(host, ownsPage, () => this.interrupt(), signal);
  }

  handle({ type }: SessionEvent): void {
    if (type === 'start') this.#isSwiping = false;
    if (type === 'over') this.#endedAt = performance.now();
  }

  /** Pauses a game that a person steers. Bots play on. */
  interrupt(): void {
    const { session } = this.#sessions;
    if (!session.isWatched) session.pause();
  }

  /** For a key or a gamepad's button. */
  press(intent: Intent): void {
    const hasJustEnded =
      this.#sessions.session.phase === 'over' &&
      performance.now() - this.#endedAt < RESULT_GUARD_MS;
    if (intent.type !== 'toggle' || !hasJustEnded) this.act(intent);
  }

  act(intent: Intent): void {
    const { session } = this.#sessions;
    const { phase, people } = session;
    if (intent.type === 'turn') {
      // Seats go to the people in order. Someone who plays alone has them all.
      session.turn(intent.direction, people[intent.seat % people.length]);
      if (phase === 'ready') session.start();
    } else if (intent.type === 'boost') session.boost(intent.held);
    else if (intent.type === 'restart' || phase === 'over') this.#sessions.restart();
    else if (phase === 'running') session.pause();
    else session.start();
  }

  #swipe(direction: Direction, seat: number): void {
    this.act({ type: 'turn', direction, seat });
    this.#isSwiping = true;
    this.#onChange();
  }

  /** Gamepads count while the keys would too. */
  #listenToGamepads(host: HTMLElement, ownsPage: boolean, signal: AbortSignal): void {
    const hasKeys = (): boolean =>
      ownsPage ? !document.querySelector('dialog:modal') : host.matches(':focus-within');
    const startPolling = gamepadPoller(
      () => !signal.aborted && hasKeys(),
      (intent) => this.press(intent),
    );
    const wake = (): void => {
      if (hasSeenGamepad) startPolling();
    };
    const onConnect = (): void => {
      hasSeenGamepad = true;
      wake();
    };
    addEventListener('gamepadconnected', onConnect, { signal });
    addEventListener('gamepaddisconnected', () => this.interrupt(), { signal });
    (ownsPage ? document : host).addEventListener('focusin', wake, { signal });
    wake();
  }
}

/** 0 for the top or left half of the element, and 1 for the other. */
function halfOf(host: HTMLElement, { clientX, clientY }: PointerEvent): number {
  const { left, top, width, height } = host.getBoundingClientRect();
  const isSecond = width > height ? clientX > left + width / 2 : clientY > top + height / 2;
  return isSecond ? 1 : 0;
}
