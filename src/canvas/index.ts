// What `import from 'snake-arcade/canvas'` gives.
export type { Clock, GameRecord, Phase, PlayEvent } from '../play/index.js';
export { type GameTexts, gameTexts } from '../text/index.js';
export { type ThemeImages, withImages } from '../view/image-theme.js';
export type { Face, Palette, Pen, Piece, Surface, Theme, ThemeName } from '../view/index.js';
export { loadTheme } from '../view/index.js';
export { type CanvasGame, type CanvasGameSetup, createCanvasGame } from './canvas-game.js';
