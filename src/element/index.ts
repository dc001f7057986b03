import { SnakeGameElement } from './snake-game.js';

export type { ErrorDetail, OverDetail, ScoreDetail, SnakeEventMap } from './events.js';
export { SnakeGameElement };

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGameElement;
  }
}

if (globalThis.customElements && !customElements.get('snake-game'))
  customElements.define('snake-game', SnakeGameElement);
