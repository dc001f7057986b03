// What `import from 'snake-arcade/canvas'` gives.
export type { Clock, GameRecord, Phase, PlayEvent } from '../play/index.js';
export { type ThemeImages, withImages } from '../render/image-theme.js';
export type { Face, Palette, Pen, Piece, Surface, Theme, ThemeName } from '../render/index.js';
export { loadTheme } from '../render/index.js';
export { type GameTexts, gameTexts } from '../text/index.js';
export { type CanvasGame, type CanvasGameSetup, createCanvasGame } from './canvas-game.js';
