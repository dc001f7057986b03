import { html, nothing, type TemplateResult } from 'lit-html';
import '../element/index.js';
import type { OverDetail, SnakeGameElement, SnakeGameProps } from '../element/index.js';
import { language, STORAGE_KEY, settings, type Texts } from './state.js';

/** What fills the page: free play, a level, a replay and so on. */
export type Activity = (text: Texts) => {
  /** With a title, the header has a way back in place of the site's name. */
  readonly title?: string;
  /** By default that leads to free play. */
  readonly onBack?: ((event: Event) => void) | undefined;
  /** Beside the sound and menu buttons. */
  readonly controls?: unknown;
  readonly main: TemplateResult;
  /** Hints, which a phone on its side has no room for. */
  readonly footer?: unknown;
  /** Controls, which always show. */
  readonly tools?: unknown;
};

interface GameViewProps extends SnakeGameProps {
  onOver?(game: SnakeGameElement, detail: OverDetail): void;
}

/** The site plays through the same element that embedders get. */
export function gameView(props: GameViewProps, children: unknown = nothing): TemplateResult {
  const chosen = (value: string): string | undefined => (value === 'auto' ? undefined : value);
  const game = { storageKey: STORAGE_KEY, buttons: chosen(settings.buttons), ...props };
  const onOver = ({ target, detail }: CustomEvent): void =>
    props.onOver?.(target as SnakeGameElement, detail);
  return html`<snake-game capture="page" lang=${language()} .theme=${chosen(settings.theme)} .sound=${settings.sound} .vibrate=${settings.vibrate} .storageKey=${game.storageKey} .buttons=${game.buttons} .options=${game.options} .difficulty=${game.difficulty} .level=${game.level} .ghost=${game.ghost} .texts=${game.texts} .seats=${game.seats} .pace=${game.pace} .showPlan=${game.showPlan} @snake-over=${onOver}>${children}</snake-game>`;
}

/** A button on the card that shows a game's result. */
export function cardButton(label: string, onClick: () => unknown): TemplateResult {
  return html`<button slot="more" @click=${onClick}>${label}</button>`;
}

export function keyHints(text: Texts): TemplateResult {
  return html`<p class="keys"><kbd>↑ ↓ ← →</kbd> <kbd>WASD</kbd> ${text.steer}</p><p class="keys"><kbd>${text.spaceKey}</kbd> ${text.pause}</p><p class="keys"><kbd>R</kbd> ${text.restart}</p>`;
}
