import type { Bot } from '../engine/index.js';
import { createAutopilot, crowdBot, rivals } from './index.js';

/** The bots that the element and the command line know by name. */
export const botsByName = {
  autopilot: createAutopilot,
  ...rivals,
  crowd: crowdBot,
} satisfies Record<string, Bot>;

export type BotName = keyof typeof botsByName;
