export type { Frame, Guides, Look } from './frame.js';
export { fitBoard, type Layout } from './layout.js';
export { type Canvases, Renderer } from './renderer.js';
export { paintBackdrop } from './scenery.js';
export type { Face, Palette, Pen, Piece, Surface, Theme } from './theme.js';
export { loadTheme, type ThemeName, themeNames } from './themes/index.js';
export { standard } from './themes/standard.js';
