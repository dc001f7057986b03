// What `import from 'snake-arcade/canvas'` gives.
export type { GameRecord } from '../match/index.js';
export type {
  DrawnGame,
  Face,
  FruitName,
  Outfit,
  Palette,
  Pen,
  Piece,
  Skin,
  SkinName,
  Surface,
  Theme,
  ThemeImages,
  ThemeName,
} from '../render/index.js';
export { applyOutfit, loadTheme, withImages } from '../render/index.js';
export type { Phase } from '../session/index.js';
export { type GameTexts, gameTexts } from '../text/index.js';
export {
  type CanvasGame,
  type CanvasGameSetup,
  createCanvasGame,
  type PlayEvent,
} from './canvas-game.js';
export { browserClock, type Clock } from './clock.js';
export {
  type AnimationSetup,
  animateRecord,
  drawGame,
  type GameAnimation,
  type GamePicture,
  type PictureSetup,
} from './picture.js';
