// Still pictures of games, by the real renderer.
import { css, html, LitElement, type TemplateResult } from 'lit';
import {
  applyOutfit,
  drawGame,
  type GamePicture,
  loadTheme,
  type Outfit,
  type ThemeName,
} from '../canvas/index.js';
import { createGame, type GameOptions, type GameView } from '../engine/index.js';

export const darkScheme = (): MediaQueryList => matchMedia('(prefers-color-scheme: dark)');

export const createCanvas = (width: number, height: number): HTMLCanvasElement =>
  Object.assign(document.createElement('canvas'), { width, height });

export interface Appearance extends Outfit {
  readonly look: ThemeName;
}

export async function paintGame(
  game: GameView,
  { look, ...outfit }: Appearance,
  width: number,
  height: number,
): Promise<GamePicture & { canvas: HTMLCanvasElement }> {
  const theme = await applyOutfit(await loadTheme(look), outfit);
  const picture = drawGame(game, {
    width,
    height,
    createCanvas,
    theme,
    dark: darkScheme().matches,
  });
  return picture as GamePicture & { canvas: HTMLCanvasElement };
}

/** `<game-picture>`: a game, as large as fits the element. Its children lie over the cells. */
class GamePictureElement extends LitElement {
  static override properties = { game: {}, look: {}, skin: {}, fruit: {} };
  static override styles = css`
    :host { display: grid; place-content: center; contain: size }
    div { position: relative }
    canvas { display: block; width: 100%; height: 100% }
    slot { position: absolute; inset: var(--margin); display: grid }
  `;

  declare game: GameView;
  declare look: ThemeName;
  declare skin: Outfit['skin'];
  declare fruit: Outfit['fruit'];
  #paintings = 0;
  readonly #darkScheme = darkScheme();
  readonly #repaint = (): void => this.requestUpdate();
  readonly #resizes = new ResizeObserver(this.#repaint);

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
    this.#darkScheme.addEventListener('change', this.#repaint);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.#darkScheme.removeEventListener('change', this.#repaint);
  }

  protected override render(): TemplateResult {
    return html`<div><canvas width="0" height="0"></canvas><slot></slot></div>`;
  }

  protected override updated(): void {
    // The observer asks for the first picture, once the size is known.
    if (this.#paintings++ > 0) this.#paint(this.#paintings).catch(console.warn);
  }

  async #paint(painting: number): Promise<void> {
    const { game, look, skin, fruit, clientWidth, clientHeight } = this;
    if (clientWidth === 0 || clientHeight === 0) return;
    const ratio = devicePixelRatio;
    const { canvas, margin, width, height, cell } = await paintGame(
      game,
      { look, skin, fruit },
      clientWidth * ratio,
      clientHeight * ratio,
    );
    if (painting !== this.#paintings) return;
    // A board with more cells than the room has pixels is scaled down.
    const scale = Math.min(1 / ratio, clientWidth / width, clientHeight / height);
    const box = this.renderRoot.querySelector('div') as HTMLElement;
    box.style.cssText = `width:${width * scale}px;height:${height * scale}px;--margin:${margin * scale}px;--cell:${cell * scale}px`;
    box.firstElementChild?.replaceWith(canvas);
  }
}

customElements.define('game-picture', GamePictureElement);

/** It is painted again only for another `game` object, so keep that from render to render. */
export function gamePicture(
  game: GameView,
  appearance: Appearance,
  children?: unknown,
): TemplateResult {
  const { look, skin, fruit } = appearance;
  return html`<game-picture .game=${game} .look=${look} .skin=${skin} .fruit=${fruit}>${children}</game-picture>`;
}

const games = new Map<string, GameView>();

/** The start of a game, and the same object for equal options. */
export function startOf(options: GameOptions): GameView {
  const key = JSON.stringify(options);
  const game = games.get(key) ?? createGame({ seed: 1, ...options });
  games.set(key, game);
  return game;
}

/** A snake posed on a small board. `cells` runs from its head, as x, y, x, y and so on. */
function posed(size: number, cells: number[], food: number[]): GameView {
  const [head, ...body] = cells.flatMap((x, index) =>
    index % 2 ? [] : { x, y: cells[index + 1] },
  );
  return createGame({
    seed: 1,
    width: size,
    height: size,
    starts: [{ ...head, heading: 'right', body }],
    foodScript: [{ x: food[0], y: food[1] }],
  });
}

/** Shows off a look. */
export const sampleGame = posed(5, [2, 1, 1, 1, 0, 1, 0, 2, 0, 3, 1, 3, 2, 3, 3, 3], [4, 1]);

/** Shows off a skin. */
export const sampleSnake = posed(4, [2, 0, 1, 0, 0, 0, 0, 1, 0, 2, 1, 2, 2, 2, 3, 2], [3, 3]);
