import { html, type TemplateResult } from 'lit';
import { Gamepad2 } from 'lucide';
import type { Site } from './context.js';
import { icon } from './controls.js';

/** The switch for the direction buttons. They may show unasked, so it goes by the screen and not by the setting. */
export class PadToggle {
  readonly #site: Site;
  #pad: Element | null | undefined;
  #isOn = false;
  readonly #sight = new IntersectionObserver(() => this.#check());

  constructor(site: Site) {
    this.#site = site;
  }

  /** Call after each render, which may have brought another game. */
  followGame(): void {
    const pad = this.#site.game?.shadowRoot?.querySelector('[part~=pad]');
    if (pad === this.#pad) return;
    this.#pad = pad;
    this.#sight.disconnect();
    if (pad) this.#sight.observe(pad);
    this.#check();
  }

  /** Only a touch screen shows it. */
  render(): TemplateResult {
    const { text, settings } = this.#site;
    const toggle = (): void => settings.choose({ buttons: this.#isOn ? 'never' : 'always' });
    return html`<button class="icon pad-toggle" aria-pressed=${this.#isOn} aria-label=${text.buttons} @click=${toggle}>${icon(Gamepad2)}</button>`;
  }

  #check(): void {
    const isOn = Boolean(this.#pad?.clientHeight);
    if (isOn !== this.#isOn) this.#site.requestUpdate();
    this.#isOn = isOn;
  }
}
