// What `import from 'snake-arcade/env'` gives.
import { Env } from './env.js';
import type { EnvOptions } from './settings.js';

export { agentBot, type Policy } from './agent-bot.js';
export { cellCodes } from './boards.js';
export type { Env, Step } from './env.js';
export { type ObservationOptions, type Observations, planeNames } from './observations.js';
export type { EnvOptions, Rewards } from './settings.js';

/** Throws an `OptionError` if an option makes no sense. */
export const createEnv = (options: EnvOptions = {}): Env => new Env(options);
