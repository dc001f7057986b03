import { menu as en, watching as enWatching } from './en/menu.js';
import type { Language } from './index.js';
import { menu as zh, watching as zhWatching } from './zh/menu.js';

export const menuTexts: Record<Language, { menu: typeof en; watching: typeof enWatching }> = {
  en: { menu: en, watching: enWatching },
  'zh-CN': { menu: zh, watching: zhWatching },
};
