export { type Controls, controlsFor, LocalSession } from './local.js';
export { ReplaySession } from './replay.js';
export { COUNTDOWN_MS, type Phase, Session, type SessionEvent } from './session.js';
