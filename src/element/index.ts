import { SnakeGameElement } from './snake-game.js';

// A page with no bundler has only this entry.
export { defineMode, type Mode } from '../engine/index.js';
export type { Level } from '../formats/level.js';
export type { KeyBindings } from '../input/keyboard.js';
export { defineLook, type LookDefinition, type ModeLook, type ModeText } from '../looks/look.js';
export type { GameRecord, Standings } from '../match/index.js';
export type {
  Face,
  FruitName,
  Palette,
  Pen,
  Piece,
  Skin,
  SkinName,
  Theme,
  ThemeName,
} from '../render/index.js';
export { burst } from '../render/index.js';
export type { Phase } from '../session/index.js';
export type { GameTexts } from '../text/index.js';
export type { CustomTheme } from './custom-theme.js';
export type {
  EatDetail,
  ErrorDetail,
  MoveDetail,
  OverDetail,
  ScoreDetail,
  SnakeEventMap,
} from './events.js';
export type { SnakeGameProps } from './properties.js';
export { SnakeGameElement };

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGameElement;
  }
}

// On a server there is no registry. Loaded twice, the first copy serves.
if (globalThis.customElements && !customElements.get('snake-game'))
  customElements.define('snake-game', SnakeGameElement);
