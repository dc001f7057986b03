import { html, nothing, type TemplateResult } from 'lit-html';
import '../element/index.js';
import type { SnakeGameElement } from '../element/index.js';
import { language, STORAGE_KEY, settings, type Texts } from './state.js';

/** What fills the page: free play, a level, a replay and so on. */
export type Activity = (text: Texts) => {
  /** Beside the sound and menu buttons. */
  readonly controls?: unknown;
  readonly main: TemplateResult;
  readonly footer?: unknown;
};

type GameProperties = Pick<SnakeGameElement, 'options'>;

/** The site plays through the same element that embedders get. */
export function gameView(game: GameProperties, children: unknown = nothing): TemplateResult {
  const chosen = (value: string): string | undefined => (value === 'auto' ? undefined : value);
  return html`<snake-game
    capture="page"
    lang=${language()}
    .storageKey=${STORAGE_KEY}
    .theme=${chosen(settings.theme)}
    .buttons=${chosen(settings.buttons)}
    .sound=${settings.sound}
    .vibrate=${settings.vibrate}
    .options=${game.options}
  >${children}</snake-game>`;
}

export function keyHints(text: Texts): TemplateResult {
  return html`<p class="keys"><kbd>↑ ↓ ← →</kbd> <kbd>WASD</kbd> ${text.steer}</p>
    <p class="keys"><kbd>${text.spaceKey}</kbd> ${text.pause}</p>
    <p class="keys"><kbd>R</kbd> ${text.restart}</p>`;
}
