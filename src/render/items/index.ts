import type { Item } from '../../engine/index.js';
import type { Palette, Pen } from '../theme.js';
import { bonus } from './bonus.js';
import { warning } from './warning.js';

/** The pen's unit is one cell, with the origin at the item's centre. It may reach 1 from there. */
type ItemPainter = (pen: Pen, colors: Palette, item: Item) => void;

/** The art of the modes' items, by kind. */
export const itemPainters: Readonly<Record<string, ItemPainter>> = { bonus, warning };
