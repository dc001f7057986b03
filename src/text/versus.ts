import { versus as en } from './en/versus.js';
import type { Language } from './index.js';
import { versus as zh } from './zh/versus.js';

export const versusTexts: Record<Language, typeof en> = { en, 'zh-CN': zh };

export type VersusTexts = typeof en;
