import { ModeError, type Snake } from '../engine/index.js';
import { loadArts, looksWith } from '../looks/index.js';
import type { ModeLook } from '../looks/look.js';
import { type GameRecord, Playback } from '../match/index.js';
import { type Canvases, type Frame, Renderer } from '../render/index.js';
import type { Session, SessionEvent } from '../session/index.js';
import { type Clock, FrameLoop } from './clock.js';

/** How long a frame may spend on moves. Past that, play slows down instead of freezing the page. */
const MOVE_BUDGET_MS = 12;

/** What is drawn beside the game. */
export interface Guides {
  readonly ghost?: GameRecord | undefined;
  readonly showsPlans?: boolean;
  readonly labels?: Frame['labels'];
  readonly isCrowned?: boolean;
  readonly followed?: number | undefined;
}

/** Gives a session its time and draws it. It runs frames while something moves, and none otherwise. */
export class GameLoop {
  readonly renderer: Renderer;
  readonly #frames: FrameLoop;
  readonly #onDraw: (elapsedMs: number) => void;
  #session!: Session;
  #unsubscribe: (() => void) | undefined;
  #guides: Guides = {};
  #looks: readonly ModeLook[] = [];
  #ghost: Playback | undefined;

  constructor(
    session: Session,
    canvases: Canvases,
    clock: Clock,
    onDraw: (elapsedMs: number) => void,
  ) {
    this.renderer = new Renderer(canvases, session.game, looksWith());
    this.#onDraw = onDraw;
    this.#frames = new FrameLoop(clock, (elapsedMs) => {
      const deadline = Date.now() + MOVE_BUDGET_MS;
      this.#guard(() => this.#session.advance(elapsedMs, () => Date.now() > deadline));
      // A listener may have closed the loop during that.
      return this.#unsubscribe !== undefined && this.#guard(() => this.#draw(elapsedMs)) === true;
    });
    this.setSession(session);
  }

  setSession(session: Session): void {
    this.close();
    this.#session = session;
    this.#unsubscribe = session.subscribe((event) => this.#handle(event));
    this.#showNewGame(false);
    const showArts = (): void => {
      this.renderer.setArts(looksWith(this.#looks));
      this.wake();
    };
    // Without its art, as with no connection, a game is still played.
    loadArts(session.game.activeModes)?.then(showArts, console.warn);
    this.renderer.setArts(looksWith(this.#looks));
  }

  /** Those of modes from outside. */
  setLooks(looks: readonly ModeLook[]): void {
    if (
      looks.length === this.#looks.length &&
      looks.every((look, index) => look === this.#looks[index])
    )
      return;
    this.#looks = looks;
    this.renderer.setArts(looksWith(looks));
  }

  setGuides(guides: Guides): void {
    if (guides.ghost !== this.#guides.ghost) this.#ghost = undefined;
    this.#guides = guides;
  }

  /** Draws at once, so that a resize or a new game never shows an empty frame. */
  drawNow(): void {
    if (this.#guard(() => this.#draw(0))) this.wake();
  }

  /** Asks for a frame. The session's own events do so by themselves. */
  wake(): void {
    if (this.#unsubscribe) this.#frames.wake();
  }

  /** Asks for no more frames, and leaves the session alone. */
  close(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
    this.#frames.sleep();
  }

  /** A mode or a look that throws pauses its game, and leaves the page running. */
  #guard<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof ModeError)) throw error;
      this.#session.fail(error);
      return undefined;
    }
  }

  #handle(event: SessionEvent): void {
    switch (event.type) {
      case 'ready':
      case 'seek':
        this.#showNewGame(true);
        break;
      case 'eat':
        this.renderer.handle({ ...event, streak: this.#session.streakOf(event.player) });
        break;
      case 'bite':
      case 'correction':
      case 'crash':
      case 'nearMiss':
      case 'moment':
      case 'spawn':
      case 'respawn':
      case 'shift':
      case 'vanish':
      case 'wall':
      case 'end':
        this.renderer.handle(event);
    }
    this.wake();
  }

  #showNewGame(hasSameRules: boolean): void {
    this.renderer.setGame(this.#session.game, hasSameRules);
    this.#ghost = undefined;
    // The new game's first frame begins with no time from the last game's.
    this.#frames.sleep();
    this.wake();
  }

  /** Returns whether another frame is needed. */
  #draw(elapsedMs: number): boolean {
    const session = this.#session;
    const { game, phase, glide, nextDirections, waiting } = session;
    const { showsPlans, labels = [], isCrowned, followed } = this.#guides;
    const countsDown = phase === 'running' && !session.isAlone;
    const isGhostBehind = this.#moveGhostTowards(game.moves);
    const isAnimating = this.renderer.draw({
      glide,
      nextDirections,
      waiting,
      elapsedMs,
      ghost: this.#ghostAt(game.moves),
      plans: showsPlans ? session.plans : [],
      labels,
      isCrowned,
      followed,
      countdown: countsDown ? Math.ceil(waiting * 3) : undefined,
    });
    this.#onDraw(elapsedMs);
    const isMoving = isGhostBehind || (phase === 'running' && !session.waitsForStep);
    return isAnimating || isMoving || (glide < 1 && (phase === 'running' || phase === 'over'));
  }

  /** Returns whether it is still behind, as it may be for some frames in a saved game. */
  #moveGhostTowards(move: number): boolean {
    if (!this.#guides.ghost) return false;
    this.#ghost ??= new Playback(this.#guides.ghost);
    return !this.#ghost.runTowards(move);
  }

  /** A ghost leaves the board when it crashes or its record ends. */
  #ghostAt(move: number): Snake | undefined {
    if (!this.#guides.ghost || !this.#ghost) return undefined;
    const { moves, snakes } = this.#ghost.game;
    return moves === move && snakes[0].alive ? snakes[0] : undefined;
  }
}
