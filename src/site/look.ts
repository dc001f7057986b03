import { loadTheme, type ThemeName } from '../canvas/index.js';
import { createCanvas } from '../element/board-controller.js';
import { darkScheme } from './pictures.js';

/** Gives the whole page one look: the colours of `looks.css`, and its theme's backdrop if it has one. */
export class PageLook {
  readonly #scenery = createCanvas(0, 0);
  #look: ThemeName | undefined;

  constructor() {
    this.#scenery.className = 'scenery';
    this.#scenery.ariaHidden = 'true';
    document.body.prepend(this.#scenery);
    const paint = (): Promise<void> => this.#paint();
    addEventListener('resize', paint);
    darkScheme().addEventListener('change', paint);
  }

  set(look: ThemeName): void {
    if (look === this.#look) return;
    this.#look = look;
    document.documentElement.dataset.look = look;
    this.#paint();
  }

  async #paint(): Promise<void> {
    const look = this.#look;
    const color = getComputedStyle(document.documentElement).getPropertyValue('--page');
    for (const meta of document.querySelectorAll('meta[name=theme-color]'))
      meta.setAttribute('content', color);
    // If it cannot be loaded, the game says so.
    const theme = look && (await loadTheme(look).catch(() => undefined));
    if (look !== this.#look) return;
    const scale = theme?.backdrop ? Math.min(devicePixelRatio, 2) : 0;
    const canvas = Object.assign(this.#scenery, {
      width: innerWidth * scale,
      height: innerHeight * scale,
      hidden: scale === 0,
    });
    const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    theme?.backdrop?.(pen, theme.palette, canvas.width, canvas.height);
  }
}
