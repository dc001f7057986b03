/** The work that one room's bots share for each ms of play, so that no room can slow the others. */
const WORK_PER_MS = 1000;

/** What each of a room's living bots may spend on a move that lasts so long. */
export const workPerBot = (moveMs: number, bots: number): number => (moveMs * WORK_PER_MS) / bots;
