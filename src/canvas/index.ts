// What `import from 'snake-arcade/canvas'` gives.
export { loadArts } from '../looks/index.js';
export { defineLook, type LookDefinition, type ModeLook, type ModeText } from '../looks/look.js';
export type { GameRecord } from '../match/index.js';
export type {
  ArtContext,
  DrawnGame,
  Face,
  FruitName,
  ItemArt,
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
export { applyOutfit, burst, isCrowd, loadTheme, withImages } from '../render/index.js';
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
  type StillSetup,
} from './picture.js';
