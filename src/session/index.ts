export { type Controls, controlsFor, LocalSession } from './local.js';
export { ReplaySession } from './replay.js';
export type { Phase, Session, SessionEvent } from './session.js';
