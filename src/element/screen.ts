import { Stage } from '../canvas/stage.js';
import type { Clock, Play } from '../play/index.js';
import { fitBoard, paintBackdrop, type Theme } from '../render/index.js';
import { readColors, themeCss } from './colors.js';
import { make } from './dom.js';
import type { Session } from './session.js';
import type { Shell } from './shell.js';

/** The CSS pixels that the scores and the direction buttons need above and below the board. */
const ROOM_FOR_PAD = 200;

const clock: Clock = {
  requestFrame: (callback) => requestAnimationFrame(callback),
  cancelFrame: (id) => cancelAnimationFrame(id),
};

const createCanvas = (width: number, height: number): HTMLCanvasElement =>
  Object.assign(make('canvas'), { width, height });

/** Keeps the canvases in step with the game, the theme, the room, the pixel ratio and the page's colours. */
export class Screen {
  stage: Stage | undefined;
  #shown: { play: Play; theme: Theme; rulesKey: string } | undefined;
  /** What the board and the backdrop were last painted for, and the stage that was dressed to match. */
  #painted = '';
  #dressed: Stage | undefined;
  readonly #shell: Shell;
  readonly #onDraw: () => void;
  readonly #signal: AbortSignal;
  readonly #calm = matchMedia('(prefers-reduced-motion:reduce)');

  constructor(shell: Shell, onDraw: () => void, signal: AbortSignal) {
    this.#onDraw = onDraw;
    this.#shell = shell;
    this.#signal = signal;
    const resizes = new ResizeObserver(this.#paint);
    resizes.observe(shell.room);
    resizes.observe(shell.host);
    // A probe's colour has a transition only so that a change of it is an event.
    this.#shell.probes.addEventListener('transitionend', this.#paint, { signal });
    this.#calm.addEventListener('change', this.#paint, { signal });
    // A browser that takes back a canvas's memory hands it over blank.
    shell.root.addEventListener('contextrestored', this.#repaint, { signal, capture: true });
    this.#watchPixelRatio();
    signal.addEventListener('abort', () => {
      resizes.disconnect();
      this.stage?.close();
    });
  }

  show({ play, guides, labels }: Session, theme: Theme): void {
    const shown = this.#shown;
    if (play !== shown?.play) {
      this.stage?.close();
      const { board, pieces } = this.#shell;
      this.stage = new Stage(play, { board, pieces, createCanvas }, clock, this.#onDraw);
    }
    const stage = this.stage as Stage;
    stage.extras = { guides, labels };
    stage.wake();
    if (play === shown?.play && theme === shown.theme) return;
    if (theme !== shown?.theme) this.#shell.themeSheet.replaceSync(themeCss(theme));
    // Another game under the same rules has the same board, unless walls grow on it.
    const rulesKey = JSON.stringify(play.rules);
    if (theme !== shown?.theme || rulesKey !== shown.rulesKey || play.rules.growingWalls)
      this.#painted = '';
    this.#shown = { play, theme, rulesKey };
    this.#paint();
  }

  #watchPixelRatio(): void {
    const onChange = (): void => {
      this.#watchPixelRatio();
      this.#paint();
    };
    const query = matchMedia(`(resolution:${devicePixelRatio}dppx)`);
    query.addEventListener('change', onChange, { signal: this.#signal, once: true });
  }

  readonly #repaint = (): void => {
    this.#painted = '';
    this.#paint();
  };

  readonly #paint = (): void => {
    if (!this.#shown) return;
    const { play, theme } = this.#shown;
    const { host, room, backdrop } = this.#shell;
    const ratio = devicePixelRatio;
    const { style } = this.#shell.frame;
    const shape = (play.game.width + theme.margin * 2) / (play.game.height + theme.margin * 2);
    style.setProperty('--_shape', `${shape}`);
    style.setProperty(
      '--_pad',
      host.clientHeight - host.clientWidth / shape > ROOM_FOR_PAD ? 'flex' : 'none',
    );
    const layout = fitBoard(play.game, theme, room.clientWidth * ratio, room.clientHeight * ratio);
    const look = { theme, colors: readColors(this.#shell.probes), calm: this.#calm.matches };
    const state = JSON.stringify([
      layout,
      look.colors,
      look.calm,
      ratio,
      host.clientWidth,
      host.clientHeight,
    ]);
    const keepsBoard = state === this.#painted;
    if (keepsBoard && this.stage === this.#dressed) return;
    this.#painted = state;
    this.#dressed = this.stage;
    // Exactly one canvas pixel to a device pixel, unless the board has more cells than the room has pixels.
    const scale = Math.min(
      1 / ratio,
      room.clientWidth / layout.width,
      room.clientHeight / layout.height,
    );
    style.setProperty('--_width', `${layout.width * scale}px`);
    style.setProperty('--_height', `${layout.height * scale}px`);
    backdrop.hidden = !theme.backdrop;
    if (!keepsBoard)
      paintBackdrop(
        backdrop,
        look,
        host.clientWidth * ratio,
        host.clientHeight * ratio,
        layout.cell,
      );
    this.stage?.dress(look, layout, keepsBoard);
  };
}
