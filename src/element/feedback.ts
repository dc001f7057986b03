import { type Cue, playSound, setSoundInUse, vibrate } from '../audio/sound.js';
import type { Session, SessionEvent } from '../session/index.js';
import type { Progress } from '../storage/progress.js';
import type { SnakeGameProps } from './properties.js';
import type { SessionHost } from './session-host.js';

/** At a greater pace, sounds and vibrations would be one long buzz. */
const MAX_PACE = 4;

/** The sound and vibration for an event, if it has any. */
export function cueFor(
  event: SessionEvent,
  { game, speedUp }: Session,
  { isNewBest, toBeat }: Progress,
): Cue | undefined {
  if (speedUp > MAX_PACE) return undefined;
  if (event.type === 'eat') {
    const scoreBefore = game.snakes[event.player].score - event.points;
    return isNewBest && toBeat > 0 && scoreBefore <= toBeat ? 'best' : 'eat';
  }
  if (event.type === 'crash') return 'crash';
  return event.type === 'over' && game.status === 'won' ? 'win' : undefined;
}

/** Sounds and vibrates, as far as the element's properties ask for it. */
export function giveFeedback(
  element: SnakeGameProps,
  event: SessionEvent,
  { session, progress }: SessionHost,
): void {
  if (event.type === 'start' && element.sound) setSoundInUse(element, true);
  const cue = cueFor(event, session, progress);
  if (!cue) return;
  const isMeal = cue === 'eat' && event.type === 'eat';
  if (element.sound) playSound(cue, isMeal ? session.game.snakes[event.player].length : 0);
  if (element.vibrate) vibrate(cue);
}
