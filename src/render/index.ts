export { fitBoard, paintBackdrop } from './board.js';
export type { Frame } from './frame.js';
export { type Picture, type ThemeImages, withImages } from './image-theme.js';
export { patterns } from './patterns.js';
export { type Canvases, Renderer } from './renderer.js';
export { rivalColors } from './snake-picture.js';
export type { Face, Palette, Pen, Piece, Surface, Theme } from './theme.js';
export { loadTheme, type ThemeName } from './themes/index.js';
export { standard } from './themes/standard.js';
