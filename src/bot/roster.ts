import type { Bot } from '../engine/index.js';
import { createAutopilot, rivals } from './index.js';

/** The bots that the element and the command line know by name. */
export const builtInBots: Readonly<Record<string, Bot>> = { autopilot: createAutopilot, ...rivals };
