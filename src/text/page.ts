import { page as en } from './en/page.js';
import type { Language } from './index.js';
import { page as zh } from './zh/page.js';

export const pageTexts: Record<Language, typeof en> = { en, 'zh-CN': zh };
