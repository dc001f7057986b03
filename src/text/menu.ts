import { menu as en } from './en/menu.js';
import type { Language } from './index.js';
import { menu as zh } from './zh/menu.js';

export const menuTexts: Record<Language, typeof en> = { en, 'zh-CN': zh };
