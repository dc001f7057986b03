import type { OnIntent } from '../input/intent.js';
import { box, shade } from '../render/shapes.js';
import type { Pen } from '../render/theme.js';
import { colorNames } from './colors.js';
import { make, setAttributes, setText } from './dom.js';
import frameCss from './frame.css?inline';
import { createHud } from './hud.js';
import overlayCss from './overlay.css?inline';
import { createOverlay } from './overlay.js';
import padCss from './pad.css?inline';
import { createPad } from './pad.js';
import { headline, type Panel, type PanelState } from './panel.js';
import type { SnakeGameElement } from './snake-game.js';

/** The element's shadow tree. */
export class Shell {
  readonly host: SnakeGameElement;
  readonly root: ShadowRoot;
  readonly backdrop = make('canvas', 'backdrop');
  readonly board = make('canvas');
  readonly pieces = make('canvas');
  /** The space that the board may fill. */
  readonly room: HTMLElement;
  readonly frame: HTMLElement;
  readonly probes = make('div', 'probes', ...colorNames.map(() => make('i')));
  /** Sheets made by script pass a strict Content Security Policy, which `<style>` does not. */
  readonly themeSheet = new CSSStyleSheet();
  readonly #news = make('p', 'news');
  readonly #panels: Panel[];
  #state!: PanelState;

  constructor(host: SnakeGameElement, onIntent: OnIntent) {
    const onPress: OnIntent = (intent) => {
      // Back to the board, so that space does not press the same button again.
      this.frame.focus({ preventScroll: true });
      onIntent(intent);
    };
    this.host = host;
    this.#panels = [createHud, createOverlay, createPad].map((create) => create(onPress));
    const [hud, overlay, pad] = this.#panels.map((panel) => panel.element);
    this.room = make('div', 'room', make('div', 'board', this.board, this.pieces, overlay));
    this.frame = make('div', 'frame', hud, this.room, pad, this.#news);
    setAttributes(this.frame, { tabindex: '0', role: 'application' });
    setAttributes(this.#news, { role: 'status' });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(frameCss + overlayCss + padCss);
    this.root = host.attachShadow({ mode: 'open', delegatesFocus: true });
    this.root.adoptedStyleSheets = [sheet, this.themeSheet];
    this.root.append(this.backdrop, this.frame, this.probes);
    this.root.addEventListener('slotchange', () => this.#keepCanvasesShown());
  }

  tick(): void {
    this.#panels[0].tick?.(this.#state);
  }

  update(state: PanelState): void {
    this.#state = state;
    const { play, text, isNewBest } = state;
    const { phase, game } = play;
    setAttributes(this.frame, {
      class: `frame ${phase} ${game.status} ${state.ownsPage ? 'page' : 'guest'}${state.isUndressed ? ' undressed' : ''}${state.isShared ? ' shared' : ''}`,
      lang: state.language,
      'aria-label': text.name,
      'aria-description': text.howTo,
    });
    const focused = this.host.querySelector(':focus');
    for (const panel of this.#panels) panel.update(state);
    // A page's own button goes away with its slot, and must not take the keys with it.
    if (focused?.checkVisibility() === false) this.frame.focus({ preventScroll: true });
    // The overlay's slot is named after these phases.
    if (phase !== 'running') this.#keepCanvasesShown();
    const news = [
      headline(state),
      state.award,
      state.news ?? `${text.score} ${game.snakes[0].score}`,
      isNewBest && text.newBest,
    ];
    setText(this.#news, phase === 'ready' ? '' : news.filter(Boolean).join(', '));
  }

  /** After a slot has changed, WebKitGTK shows no canvas until it is drawn on. This draws nothing visible. */
  #keepCanvasesShown(): void {
    for (const canvas of [this.backdrop, this.board, this.pieces])
      box(canvas.getContext('2d') as Pen, shade(0), 0, 0, 1, 1);
  }
}
