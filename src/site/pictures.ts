// Pictures of games, still or moving, by the real renderer.

import { css, html, LitElement, type TemplateResult } from 'lit';
import {
  animateRecord,
  applyOutfit,
  browserClock,
  type DrawnGame,
  drawGame,
  type GameAnimation,
  type GamePicture,
  loadArts,
  loadTheme,
  type Outfit,
  type PictureSetup,
  type ThemeName,
} from '../canvas/index.js';
import { createCanvas } from '../element/board-controller.js';
import { createGame, type GameOptions, type GameView } from '../engine/index.js';
import { type GameRecord, Playback } from '../match/index.js';

export const darkScheme = (): MediaQueryList => matchMedia('(prefers-color-scheme: dark)');

export interface Appearance extends Outfit {
  readonly look: ThemeName;
}

const PREVIEW_MOVE_MS = 170;

type OnPage<Picture> = Picture & { canvas: HTMLCanvasElement };

async function setupFor(
  { look, ...outfit }: Appearance,
  width: number,
  height: number,
): Promise<PictureSetup> {
  const theme = await applyOutfit(await loadTheme(look), outfit);
  return { width, height, createCanvas, theme, dark: darkScheme().matches };
}

export async function paintGame(
  game: DrawnGame,
  appearance: Appearance,
  width: number,
  height: number,
): Promise<OnPage<GamePicture>> {
  await loadArts(game.activeModes);
  return drawGame(game, await setupFor(appearance, width, height)) as OnPage<GamePicture>;
}

/** A game stands still, and a record plays. With reduced motion a record shows its middle. */
function paintSubject(
  subject: DrawnGame | GameRecord,
  setup: PictureSetup,
): GamePicture | GameAnimation {
  if (!('turns' in subject)) return drawGame(subject, { ...setup, revealed: true });
  if (matchMedia('(prefers-reduced-motion: reduce)').matches)
    return drawGame(new Playback(subject).runTo(subject.moves >> 1), setup);
  return animateRecord(subject, { ...setup, clock: browserClock, moveMs: PREVIEW_MOVE_MS });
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

  declare game: DrawnGame | GameRecord;
  declare look: ThemeName;
  declare skin: Outfit['skin'];
  declare fruit: Outfit['fruit'];
  #paintings = 0;
  readonly #darkScheme = darkScheme();
  readonly #repaint = (): void => this.requestUpdate();
  readonly #resizes = new ResizeObserver(this.#repaint);
  #animation: GameAnimation | undefined;
  /** An animation runs only while it is in sight. */
  readonly #sight = new IntersectionObserver(
    (entries) => {
      if (entries.at(-1)?.isIntersecting) this.#animation?.start();
      else this.#animation?.pause();
    },
    { threshold: 0.5 },
  );

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
    this.#darkScheme.addEventListener('change', this.#repaint);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.#setAnimation(undefined);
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
    const setup = await setupFor({ look, skin, fruit }, clientWidth * ratio, clientHeight * ratio);
    if (painting !== this.#paintings || !this.isConnected) return;
    const picture = paintSubject(game, setup);
    const { canvas, margin, width, height, cell } = picture as OnPage<GamePicture>;
    this.#setAnimation('start' in picture ? picture : undefined);
    // A board with more cells than the room has pixels is scaled down.
    const scale = Math.min(1 / ratio, clientWidth / width, clientHeight / height);
    const box = this.renderRoot.querySelector('div') as HTMLElement;
    box.style.cssText = `width:${width * scale}px;height:${height * scale}px;--margin:${margin * scale}px;--cell:${cell * scale}px`;
    box.firstElementChild?.replaceWith(canvas);
  }

  #setAnimation(animation: GameAnimation | undefined): void {
    this.#animation?.pause();
    this.#animation = animation;
    this.#sight.disconnect();
    if (animation) this.#sight.observe(this);
  }
}

customElements.define('game-picture', GamePictureElement);

/** It is painted again only for another `game` object, so keep that from render to render. */
export function gamePicture(
  game: DrawnGame | GameRecord,
  appearance: Appearance,
  children?: unknown,
): TemplateResult {
  const { look, skin, fruit } = appearance;
  return html`<game-picture .game=${game} .look=${look} .skin=${skin} .fruit=${fruit}>${children}</game-picture>`;
}

const MAX_GAMES_KEPT = 60;
const games = new Map<string, GameView>();

/** The start of a game, and the same object for equal options. */
export function startOf(options: GameOptions): GameView {
  const key = JSON.stringify(options);
  const game = games.get(key) ?? createGame({ seed: 1, ...options });
  if (games.size > MAX_GAMES_KEPT) games.clear();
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
