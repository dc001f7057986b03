/** Lets one bot think, and returns whether another of its room still has to. */
type Thought = () => boolean;

/** In the order of their next turns. */
const waiting = new Set<Thought>();
let isScheduled = false;

/**
 * Bots think between moves, one in each turn of the event loop, and room after room. So a move that
 * is due waits for one thought at most, and a room with much to think takes no other room's turn.
 */
export function thinkSoon(thought: Thought): void {
  waiting.add(thought);
  if (!isScheduled) setImmediate(thinkOnce);
  isScheduled = true;
}

function thinkOnce(): void {
  const [thought] = waiting;
  waiting.delete(thought);
  if (thought()) waiting.add(thought);
  isScheduled = waiting.size > 0;
  if (isScheduled) setImmediate(thinkOnce);
}
