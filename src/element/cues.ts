import { type Cue, vibrate } from '../audio/cues.js';
import type { PlayEvent } from '../play/index.js';
import type { Session } from './session.js';

/** A pentatonic scale, so that meals in a row make a tune. */
const SEMITONES = [0, 2, 4, 7, 9];

let sound: typeof import('../audio/sound.js') | undefined;

export async function loadSound(): Promise<void> {
  sound = await import('../audio/sound.js');
}

export function unlockSound(): void {
  sound?.unlockSound();
}

function cueFor(
  { type }: PlayEvent,
  { play, score, toBeat, isNewBest, setup }: Session,
): Cue | undefined {
  const hasJustPassed = isNewBest && toBeat > 0 && score - setup.rules.points <= toBeat;
  if (type === 'eat') return hasJustPassed ? 'best' : 'eat';
  if (type === 'crash') return 'crash';
  return type === 'over' && play.game.status === 'won' ? 'win' : undefined;
}

/** Sound and vibration for what has just happened. */
export function giveCue(
  event: PlayEvent,
  session: Session,
  aloud: boolean,
  vibrates: boolean,
): void {
  const cue = cueFor(event, session);
  if (!cue) return;
  const { length } = session.play.game.snakes[event.player];
  if (aloud) sound?.playSound(cue, cue === 'eat' ? SEMITONES[length % SEMITONES.length] : 0);
  if (vibrates) vibrate(cue);
}
