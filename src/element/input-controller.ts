import type { ReactiveControllerHost } from 'lit';
import { unlockSound } from '../audio/sound.js';
import type { Direction } from '../engine/index.js';
import { gamepadPoller, intentOfGamepad } from '../input/gamepad.js';
import { CONTROLS, comesFrom, FIELDS, type Intent } from '../input/intent.js';
import {
  bindingsAmong,
  type KeyBindings,
  listenToKeys,
  withSpaceAsBoost,
} from '../input/keyboard.js';
import { listenToSwipes, touchZone } from '../input/swipe.js';
import type { SessionEvent } from '../session/index.js';
import { visibleShare, watchForInterruptions } from './auto-pause.js';
import type { SnakeGameProps } from './properties.js';
import type { SessionHost } from './session-host.js';
import { applyIntent, hasUseFor, isWorthKeeping } from './steering.js';

/** A press that was meant for the game, but came just too late, must not sweep the result away. */
const RESULT_GUARD_MS = 400;
/** Where taps steer or dash, a player goes on tapping for longer. */
const TAPPING_GUARD_MS = 1000;
/** How often a running game checks that nothing has covered it. */
const SIGHT_CHECK_MS = 400;

/** A browser announces a gamepad once, perhaps before this element was made. */
let hasSeenGamepad = false;

type Host = HTMLElement & ReactiveControllerHost & Pick<SnakeGameProps, 'capture' | 'sound'>;

/** Listens to the people at the device. It takes their input only while they can see the board. */
export class InputController {
  readonly #host: Host;
  readonly #sessions: SessionHost;
  #isSwiping = false;
  #isAsking = false;
  #isRefused = false;
  #isDescribing = false;
  #presses = 0;
  #recentEvents: SessionEvent[] = [];
  /** The page started the game, and may be steering it with buttons of its own. */
  #isFocusOnlyOffered = false;
  #endedAt = -Infinity;
  #sightCheckedAt = 0;

  constructor(host: Host, sessions: SessionHost) {
    this.#host = host;
    this.#sessions = sessions;
  }

  /** Whether this run is steered by swipes, which the direction buttons would get in the way of. */
  get isSwiping(): boolean {
    return this.#isSwiping;
  }

  /** Whether Restart has been pressed in a game that is worth keeping, and waits for an answer. */
  get isAsking(): boolean {
    return this.#isAsking;
  }

  /** Whether the player has just tried to set off backwards. */
  get isRefused(): boolean {
    return this.#isRefused;
  }

  /** Whether the last press asked for the board in words. */
  get isDescribing(): boolean {
    return this.#isDescribing;
  }

  /** How many presses have needed an answer in words. The same words are said again for each. */
  get presses(): number {
    return this.#presses;
  }

  /** In a game that goes step by step: what has happened since the last press. */
  get recentEvents(): readonly SessionEvent[] {
    return this.#recentEvents;
  }

  /** Listens on the element, or with `capture="page"` on the whole document, until `signal` aborts. */
  listen(signal: AbortSignal): void {
    const host = this.#host;
    const target = this.#ownsPage ? document : host;
    const keys = {
      bindings: () => this.#bindings,
      isWanted: (intent: Intent) => this.#isWanted(intent),
      onIntent: (intent: Intent) => this.#press(intent),
    };
    listenToKeys(target, keys, signal);
    this.#listenToTouches(target, signal);
    this.#listenToGamepads(signal);
    const onGesture = (): void => {
      if (host.sound) unlockSound();
    };
    for (const type of ['pointerup', 'touchend', 'keydown'])
      target.addEventListener(type, onGesture, { signal });
    const watcher = {
      onLeave: () => this.interrupt(),
      onMoved: () => this.#checkSight(),
      onFocusLost: (to: Element | null) => {
        if (!this.#isFocusOnlyOffered || to?.matches(FIELDS)) this.interrupt();
      },
    };
    watchForInterruptions(host, this.#ownsPage, watcher, signal);
  }

  handle(event: SessionEvent): void {
    const { type } = event;
    if (type === 'ready') this.#recentEvents = [];
    else if (this.#sessions.session.rules.stepwise && this.#sessions.session.isSteered)
      this.#recentEvents.push(event);
    if (type === 'over') this.#endedAt = performance.now();
    if (type === 'ready' || type === 'start')
      this.#isAsking = this.#isRefused = this.#isDescribing = false;
    if (type !== 'start') return;
    this.#isSwiping = false;
    this.#sightCheckedAt = performance.now();
    // No move may come to prompt the check.
    if (this.#sessions.session.rules.stepwise) setTimeout(() => this.#checkSight(), SIGHT_CHECK_MS);
  }

  /** Pauses a game that a person steers. Bots play on. */
  interrupt(): void {
    const { session } = this.#sessions;
    if (session.isSteered) session.pause();
  }

  /** Call after each move. */
  pauseIfUnseen(): void {
    if (performance.now() - this.#sightCheckedAt > SIGHT_CHECK_MS) this.#checkSight();
  }

  /** For what a player does on the element itself. Afterwards all keys go to the board. */
  act(intent: Intent): void {
    const { isSteered: wasSteered, needsSteering, rules } = this.#sessions.session;
    // A turn in full flow changes nothing but the picture.
    const isInFullFlow = wasSteered && !needsSteering && !this.#isSwiping && !rules.stepwise;
    if (!isInFullFlow || (intent.type !== 'turn' && intent.type !== 'boost'))
      this.#host.requestUpdate();
    this.#isSwiping = false;
    this.#isFocusOnlyOffered = false;
    if (intent.type !== 'boost') this.focusBoard();
    this.#apply(intent);
    const hasSetOff = !wasSteered && this.#sessions.session.isSteered;
    if (!hasSetOff || visibleShare(this.#host) === 1) return;
    this.#host.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    this.#checkSight();
  }

  /** Lets the keys steer a game that the page has started, unless someone is typing. */
  offerKeys(): void {
    const host = this.#host;
    const isTyping = document.activeElement?.matches('input,textarea,[contenteditable]');
    if (!this.#sessions.session.isSteered || isTyping || host.matches(':focus-within')) return;
    this.#isFocusOnlyOffered = true;
    this.focusBoard();
  }

  focusBoard(): void {
    const root = this.#host.shadowRoot;
    const frame = root?.querySelector<HTMLElement>('.frame');
    if (frame !== root?.activeElement) frame?.focus({ preventScroll: true });
  }

  /** While a game with a dash runs, Space is its boost and not its pause. */
  get #bindings(): KeyBindings {
    const { session, settings } = this.#sessions;
    const bindings = bindingsAmong(session.people.length, settings.keyBindings);
    return session.game.hasBoost && session.isSteered ? withSpaceAsBoost(bindings) : bindings;
  }

  get #ownsPage(): boolean {
    return this.#host.capture === 'page';
  }

  get #hasJustEnded(): boolean {
    const { session, settings } = this.#sessions;
    const guardMs =
      settings.isRelative || session.game.hasBoost ? TAPPING_GUARD_MS : RESULT_GUARD_MS;
    return session.phase === 'over' && performance.now() - this.#endedAt < guardMs;
  }

  #apply(intent: Intent): void {
    const sessions = this.#sessions;
    const { session } = sessions;
    // An eager key must not begin a new game in place of the saved one.
    if (sessions.openedShare !== undefined && intent.type !== 'restart') return;
    const { moves } = session.game;
    this.#recentEvents = [];
    // Between two rounds, to keep playing is to go back to the card.
    const goesBack = this.#isAsking && intent.type === 'toggle' && session.phase !== 'paused';
    if (intent.type !== 'boost')
      this.#isAsking = intent.type === 'askToRestart' && isWorthKeeping(sessions);
    if (this.#isAsking) session.pause();
    else if (!goesBack) applyIntent(sessions, intent);
    if (intent.type === 'boost') return;
    const { phase, needsSteering, waitsForStep, rules, game } = session;
    const isWaiting = phase === 'ready' || needsSteering || waitsForStep;
    this.#isRefused =
      intent.type === 'turn' && isWaiting && game.moves === moves && session.people.length === 1;
    this.#isDescribing = intent.type === 'describe';
    if (this.#isDescribing || this.#isRefused || rules.stepwise) this.#presses++;
  }

  #isWanted(intent: Intent): boolean {
    const { session } = this.#sessions;
    // A key that came too late for the game must not scroll its result away.
    if (intent.type === 'turn' && this.#hasJustEnded) return true;
    // A running game that goes out of sight is paused, so its keys need no look at the page.
    return (
      hasUseFor(this.#sessions, intent) && (session.isSteered || visibleShare(this.#host) > 0.5)
    );
  }

  #checkSight(): void {
    this.#sightCheckedAt = performance.now();
    if (this.#sessions.session.isSteered && visibleShare(this.#host) < 0.5) this.interrupt();
  }

  /** For a key or a gamepad's button. */
  #press(intent: Intent): void {
    // The result's own buttons keep the focus.
    const isIgnored = intent.type === 'turn' && this.#sessions.session.phase === 'over';
    const isTooLate = intent.type === 'toggle' && this.#hasJustEnded;
    // Whoever is still hammering on the dash has not seen the result yet.
    if (isTooLate && this.#sessions.session.game.hasBoost) this.#endedAt = performance.now();
    if (!isIgnored && !isTooLate) this.act(intent);
  }

  #listenToTouches(target: EventTarget, signal: AbortSignal): void {
    const sessions = this.#sessions;
    const zoneOf = (event: PointerEvent): ReturnType<typeof touchZone> =>
      touchZone(this.#host.getBoundingClientRect(), event, sessions.session.people.length);
    const takesSwipes = (): boolean => {
      const { isSteered, isWatched } = sessions.session;
      if (sessions.settings.isRelative || isWatched) return false;
      return isSteered || (this.#ownsPage && visibleShare(this.#host) > 0.5);
    };
    const onSwipe = (direction: Direction, start: PointerEvent): void => {
      this.#press({ type: 'turn', direction, source: zoneOf(start).source });
      this.#isSwiping = true;
      this.#host.requestUpdate();
    };
    listenToSwipes(target, takesSwipes, onSwipe, signal);

    const onTap = (event: PointerEvent): void => {
      if (!sessions.settings.isRelative || !sessions.session.isSteered) return;
      if (event.defaultPrevented || comesFrom(event, CONTROLS)) return;
      const { source, side } = zoneOf(event);
      this.act({ type: 'turn', direction: side, source });
    };
    target.addEventListener('pointerdown', onTap as EventListener, { signal });
  }

  /** Gamepads count while the keys would too. */
  #listenToGamepads(signal: AbortSignal): void {
    const host = this.#host;
    const startPolling = gamepadPoller(
      () => !signal.aborted && (this.#ownsPage || host.matches(':focus-within')),
      (change) => {
        const intent = intentOfGamepad(change);
        // A page may let a gamepad work its own controls.
        const isOnControl =
          document.activeElement?.closest(CONTROLS) && !host.shadowRoot?.activeElement;
        if (isOnControl && !this.#sessions.session.isSteered) return;
        if (intent && this.#isWanted(intent)) this.#press(intent);
      },
    );
    const wake = (): void => {
      if (hasSeenGamepad) startPolling();
    };
    const onConnect = (): void => {
      hasSeenGamepad = true;
      wake();
    };
    addEventListener('gamepadconnected', onConnect, { signal });
    host.addEventListener('focusin', wake, { signal });
    wake();
  }
}
