import { type Clock, FrameLoop, type Play } from '../play/index.js';
import { type Canvases, type Frame, type Layout, type Look, Renderer } from '../render/index.js';

/** Shows a `Play` on canvases. It runs frames while something moves, and none otherwise. */
export class Stage {
  extras: Pick<Frame, 'guides' | 'labels'> = {};
  readonly #play: Play;
  readonly #renderer: Renderer;
  readonly #loop: FrameLoop;
  readonly #onDraw: (() => void) | undefined;
  #isClosed = false;

  constructor(play: Play, canvases: Canvases, clock: Clock, onDraw?: () => void) {
    this.#onDraw = onDraw;
    this.#play = play;
    this.#renderer = new Renderer(canvases, play.game);
    this.#loop = new FrameLoop(clock, (elapsedMs) => {
      play.advance(elapsedMs);
      // A listener may have closed the stage during that, and the canvases then belong to the next one.
      return !this.#isClosed && this.#draw(elapsedMs);
    });
  }

  /** Paints everything at once, so that a resize never shows an empty frame. */
  dress(look: Look, layout: Layout, keepsBoard?: boolean): void {
    this.#renderer.dress(look, layout, keepsBoard);
    if (this.#draw(0)) this.wake();
  }

  /** Call after anything that changes the play from outside. */
  wake(): void {
    if (!this.#isClosed) this.#loop.wake();
  }

  celebrate(): void {
    this.#renderer.celebrate();
    this.wake();
  }

  close(): void {
    this.#isClosed = true;
    this.#loop.sleep();
  }

  #draw(elapsedMs: number): boolean {
    const { game, progress, intents, waiting, phase } = this.#play;
    const isBusy = this.#renderer.draw({
      game,
      progress,
      intents,
      waiting,
      elapsedMs,
      ...this.extras,
    });
    this.#onDraw?.();
    return isBusy || phase === 'running' || (phase === 'over' && progress < 1);
  }
}
