import { browserClock } from '../canvas/clock.js';
import { GameLoop, type Guides } from '../canvas/game-loop.js';
import type { GameView } from '../engine/index.js';
import type { ModeLook } from '../looks/look.js';
import { fitBoard, paintBackdrop, type Theme } from '../render/index.js';
import type { Phase, Session } from '../session/index.js';
import { CameraLayout, needsCamera } from './camera-layout.js';
import { applyColors, isPageDark, readColors, themeCss } from './colors.js';
import { arrange, type LayoutWishes } from './layout.js';

/** The board gets more room when play begins, and gives it back after. */
const PHASE_RESIZE_MS = 150;

export const createCanvas = (width: number, height: number): HTMLCanvasElement =>
  Object.assign(document.createElement('canvas'), { width, height });

/** Keeps the canvases in step with the game, the theme, the element's size and the page's colours. */
export class BoardController {
  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #loop: GameLoop;
  /** A sheet made by script passes a strict Content Security Policy, which `<style>` does not. */
  readonly #themeSheet = new CSSStyleSheet();
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion:reduce)');
  /** A camera's canvas. It is in the tree only while there is one. */
  readonly #view = Object.assign(createCanvas(0, 0), { className: 'view' });
  readonly #cameraLayout = new CameraLayout();
  readonly #signal: AbortSignal;
  #session: Session;
  #theme: Theme | undefined;
  #css = '';
  #shownGame: GameView | undefined;
  #shownPhase: Phase | undefined;
  /** What the canvases were last sized and coloured for. */
  #appearanceKey = '';
  #wishes: LayoutWishes = { buttons: 'never', ownsPage: false };
  /** What the controls were last placed for. */
  #layoutKey = '';
  #followed: number | undefined;
  #phaseChangedAt = -Infinity;
  /** Where the board was last put, from the element's top left corner. */
  #place: DOMRect | undefined;

  /** Call once the shadow tree is there. It leaves nothing behind once `signal` aborts. */
  constructor(host: HTMLElement, session: Session, onDraw: () => void, signal: AbortSignal) {
    const root = host.shadowRoot as ShadowRoot;
    this.#host = host;
    this.#root = root;
    this.#session = session;
    this.#signal = signal;
    const [board, pieces] = root.querySelectorAll<HTMLCanvasElement>('.board canvas');
    const view = this.#view;
    view.getContext('2d', { alpha: false });
    const afterDraw = (elapsedMs: number): void => {
      const isInPlay = view.isConnected && this.#session.phase === 'running' && elapsedMs > 0;
      if (isInPlay && this.#cameraLayout.noteFrame(elapsedMs)) this.#fit();
      onDraw();
    };
    this.#loop = new GameLoop(
      session,
      { board, pieces, view, createCanvas },
      browserClock,
      afterDraw,
    );
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, this.#themeSheet];

    const resizes = new ResizeObserver(() => this.#fit());
    for (const name of ['board-area', 'dock', 'frame']) resizes.observe(this.#part(name));
    // A probe's colour has a transition only so that a change of it is an event.
    this.#part('probes').addEventListener('transitionend', () => this.#fit(), { signal });
    for (const query of [this.#reducedMotion, matchMedia('(prefers-color-scheme:dark)')]) {
      query.addEventListener('change', () => this.#fit(), { signal });
    }
    this.#watchPixelRatio();
    // A browser that takes back a canvas's memory hands it over blank.
    root.addEventListener('contextrestored', () => this.#fit(true), { signal, capture: true });
    root.addEventListener('slotchange', () => this.#keepCanvasesShown(), { signal });
    signal.addEventListener('abort', () => {
      resizes.disconnect();
      this.#view.remove();
      this.#loop.close();
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter(
        (sheet) => sheet !== this.#themeSheet,
      );
    });
  }

  setSession(session: Session): void {
    if (session === this.#session) return;
    this.#session = session;
    this.#layoutKey = '';
    this.#loop.setSession(session);
  }

  /** Call after each render of the element. */
  update(theme: Theme, looks: readonly ModeLook[], guides: Guides, wishes: LayoutWishes): void {
    const { game, phase } = this.#session;
    const isNewTheme = theme !== this.#theme;
    const isNewGame = game !== this.#shownGame;
    const isNewSize =
      game.width !== this.#shownGame?.width || game.height !== this.#shownGame.height;
    const isNewLayout =
      this.#layoutKey === '' ||
      wishes.buttons !== this.#wishes.buttons ||
      (guides.followed === undefined) !== (this.#followed === undefined);
    this.#followed = guides.followed;
    this.#wishes = wishes;
    this.#theme = theme;
    this.#shownGame = game;
    this.#loop.setLooks(looks);
    this.#loop.setGuides(guides);
    this.#loop.wake();
    const hasDrawn = (isNewTheme || isNewSize || isNewLayout) && this.#fit(isNewTheme);
    if (isNewGame && !hasDrawn) this.#loop.drawNow();
    // The overlay's slot is named after the phase.
    if (phase !== 'running' || phase !== this.#shownPhase) this.#keepCanvasesShown();
    if (this.#shownPhase && phase !== this.#shownPhase) this.#phaseChangedAt = performance.now();
    this.#shownPhase = phase;
  }

  celebrate(type: 'passedBest' | 'newBest'): void {
    this.#loop.renderer.handle({ type });
  }

  #part<T extends HTMLElement>(name: string): T {
    return this.#root.querySelector(`.${name}`) as T;
  }

  #watchPixelRatio(): void {
    const onChange = (): void => {
      this.#watchPixelRatio();
      this.#fit();
    };
    const query = matchMedia(`(resolution:${devicePixelRatio}dppx)`);
    query.addEventListener('change', onChange, { signal: this.#signal, once: true });
  }

  /** Sizes the board for the room that it has. Returns whether it had to paint everything again. */
  #fit(mustPaint = false): boolean {
    const theme = this.#theme;
    if (!theme) return false;
    const css = themeCss(theme, isPageDark(this.#part('probes')));
    if (css !== this.#css) this.#themeSheet.replaceSync(css);
    this.#css = css;
    const { game } = this.#session;
    const { style } = this.#part('frame');
    const size = { columns: game.width + theme.margin * 2, rows: game.height + theme.margin * 2 };
    style.setProperty('--_shape', `${size.columns / size.rows}`);
    const { clientWidth, clientHeight } = this.#host;
    const hasCamera =
      this.#followed !== undefined && needsCamera(this.#session, clientWidth, clientHeight);
    const wishes = { ...this.#wishes, hasCamera };
    const layoutKey = JSON.stringify([clientWidth, clientHeight, size, css, wishes]);
    if (layoutKey !== this.#layoutKey) arrange(this.#part('frame'), size, wishes);
    this.#layoutKey = layoutKey;

    const area = this.#part('board-area');
    const camera = hasCamera
      ? this.#cameraLayout.fit(area.clientWidth, area.clientHeight)
      : undefined;
    const ratio = camera?.ratio ?? devicePixelRatio;
    const layout =
      camera?.layout ?? fitBoard(game, theme, area.clientWidth * ratio, area.clientHeight * ratio);
    if (!camera) this.#view.remove();
    else if (!this.#view.isConnected) this.#part('board').prepend(this.#view);
    const colors = readColors(this.#part('probes'), theme);
    const font = getComputedStyle(area).fontFamily;
    const look = { theme, colors, font, reducedMotion: this.#reducedMotion.matches };
    // One canvas pixel to a device pixel, unless the board has more cells than the room has pixels.
    const scale = Math.min(
      1 / ratio,
      area.clientWidth / layout.width,
      area.clientHeight / layout.height,
    );
    if (camera) this.#place = undefined;
    this.#placeBoard(layout.width * scale, layout.height * scale);

    const key = JSON.stringify([
      layout,
      colors,
      look.reducedMotion,
      ratio,
      clientWidth,
      clientHeight,
    ]);
    if (key === this.#appearanceKey && !mustPaint) return false;
    this.#appearanceKey = key;
    applyColors(style, colors);
    const backdrop = this.#part<HTMLCanvasElement>('backdrop');
    paintBackdrop(backdrop, look, clientWidth * ratio, clientHeight * ratio, layout.cell);
    this.#loop.renderer.setAppearance(look, layout);
    this.#loop.drawNow();
    return true;
  }

  /** Sizes the board, and tells the cards how much room they have round it. */
  #placeBoard(width: number, height: number): void {
    const names = ['frame', 'stage', 'board-area', 'notice', 'dock'];
    const [frame, stage, area, notice, dock] = names.map((name) => this.#part(name));
    const top = area.offsetTop + (area.offsetHeight - height) / 2;
    const left = area.offsetLeft + (area.offsetWidth - width) / 2;
    const sizes = {
      width,
      height,
      'board-top': top - stage.offsetTop,
      'stage-width': stage.offsetWidth,
      'stage-height': stage.offsetHeight - notice.offsetHeight - dock.offsetHeight,
    };
    for (const [name, pixels] of Object.entries(sizes))
      frame.style.setProperty(`--_${name}`, `${pixels}px`);
    this.#easeTo(new DOMRect(left, top, width, height));
  }

  /** A board that jumped as its snake set off would lose the player's eye. */
  #easeTo(to: DOMRect): void {
    const from = this.#place;
    this.#place = to;
    const followsPhase = performance.now() - this.#phaseChangedAt < PHASE_RESIZE_MS;
    if (!from?.width || !to.width || !followsPhase || this.#reducedMotion.matches) return;
    if (from.width === to.width && from.y === to.y) return;
    const change = `translate(${from.x - to.x}px,${from.y - to.y}px) scale(${from.width / to.width})`;
    for (const canvas of this.#root.querySelectorAll('.board canvas')) {
      canvas.animate(
        { transform: [change, 'none'], transformOrigin: ['0 0', '0 0'] },
        { duration: 220, easing: 'ease-out' },
      );
    }
  }

  /** After a slot has changed, WebKitGTK shows no canvas until it is drawn on. This draws nothing visible. */
  #keepCanvasesShown(): void {
    for (const canvas of this.#root.querySelectorAll('canvas')) {
      const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
      pen.fillStyle = 'transparent';
      pen.fillRect(0, 0, 1, 1);
    }
  }
}
