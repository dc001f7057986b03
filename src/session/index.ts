export { type Controls, controlsFor, LocalSession } from './local.js';
export { ReplaySession } from './replay.js';
export { type Abilities, COUNTDOWN_MS, type Phase, Session, type SessionEvent } from './session.js';
