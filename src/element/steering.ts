import type { Direction } from '../engine/index.js';
import type { Intent, OnIntent } from '../input/intent.js';
import { listenToKeys } from '../input/keyboard.js';
import { listenToSwipes } from '../input/swipe.js';
import type { Play } from '../play/index.js';
import { watchAttention } from './attention.js';
import { report } from './events.js';
import type { SnakeGameElement } from './snake-game.js';

/** A press that was meant for the game, but came just too late, must not sweep the result away. */
const RESULT_GUARD_MS = 400;

/** A browser announces a gamepad once, perhaps before this element was made. */
let hasSeenGamepad = false;

/** Turns what the people at the device do into calls on the element. */
export class Steering {
  /** Whether this run is being steered by swipes, which the direction buttons would get in the way of. */
  isSwiping = false;
  #endedAt = -Infinity;
  readonly #playOf: () => Play;
  readonly #host: SnakeGameElement;

  constructor(host: SnakeGameElement, playOf: () => Play) {
    this.#playOf = playOf;
    this.#host = host;
  }

  listen(onGesture: () => void, signal: AbortSignal): void {
    const host = this.#host;
    const ownsPage = host.capture === 'page';
    const target = ownsPage ? document : host;
    const onSwipe = (direction: Direction, start: PointerEvent): void => {
      const { left, top, width, height } = host.getBoundingClientRect();
      const isSecondHalf =
        width > height ? start.clientX > left + width / 2 : start.clientY > top + height / 2;
      this.act({ type: 'turn', direction, seat: Number(isSecondHalf) });
      this.isSwiping = true;
      host.requestUpdate();
    };
    const onPress: OnIntent = (intent) => this.#actUnlessTooLate(intent);
    listenToKeys(target, onPress, signal);
    listenToSwipes(target, () => ownsPage || host.phase === 'running', onSwipe, signal);
    for (const type of ['pointerup', 'touchend', 'keydown'])
      target.addEventListener(type, onGesture, { signal });
    this.#awaitGamepad(onPress, signal);
    watchAttention(host, ownsPage, () => this.#playOf().isWatched || host.pause(), signal);
    host.addEventListener('snake-start', () => (this.isSwiping = false), {
      signal,
    });
    host.addEventListener('snake-over', ({ timeStamp }) => (this.#endedAt = timeStamp), { signal });
  }

  act(intent: Intent): void {
    const host = this.#host;
    const { phase } = host;
    if (intent.type === 'turn') {
      // Seats go to the people in order. Someone who plays alone has them all.
      const { people } = this.#playOf();
      host.turn(intent.direction, people[intent.seat % people.length]);
      if (phase === 'ready') host.start();
    } else if (intent.type === 'boost') host.boost(intent.held);
    else if (intent.type === 'restart' || phase === 'over') host.restart();
    else if (phase === 'running') host.pause();
    else host.start();
  }

  #awaitGamepad(onIntent: OnIntent, signal: AbortSignal): void {
    const load = (): void => {
      hasSeenGamepad = true;
      import('./gamepads.js').then(
        ({ listenToGamepads }) => listenToGamepads(this.#host, onIntent, signal),
        (error) => report(this.#host, error),
      );
    };
    if (hasSeenGamepad) load();
    else addEventListener('gamepadconnected', load, { signal, once: true });
  }

  #actUnlessTooLate(intent: Intent): void {
    const hasJustEnded =
      this.#host.phase === 'over' && performance.now() - this.#endedAt < RESULT_GUARD_MS;
    if (intent.type !== 'toggle' || !hasJustEnded) this.act(intent);
  }
}
