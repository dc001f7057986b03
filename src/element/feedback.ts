import { playSound, setSoundInUse, vibrate } from '../audio/sound.js';
import { type Cue, sounds, vibrations } from '../audio/sounds.js';
import { looksWith } from '../looks/index.js';
import type { ModeLook } from '../looks/look.js';
import { isCrowd } from '../render/index.js';
import type { Session, SessionEvent } from '../session/index.js';
import type { Scorekeeper } from '../storage/scorekeeper.js';
import type { SnakeGameProps } from './properties.js';

/** At a greater pace, sounds and vibrations would be one long buzz. */
const MAX_PACE = 4;

/** Of a crowd, people hear only their own part, and the end. */
const concerns = (event: SessionEvent, people: readonly number[]): boolean =>
  event.type === 'over' || ('player' in event && people.includes(event.player ?? -1));

/** The sound and vibration for an event, if it has any. */
export function cueFor(
  event: SessionEvent,
  { game, speedUp, can, people }: Session,
  { hasPassedBest, toBeat }: Scorekeeper,
): Cue | undefined {
  if (speedUp > MAX_PACE) return undefined;
  if (isCrowd(game) && !concerns(event, people)) return undefined;
  // A player hears their own meal when they see it, which in a remote game is before it counts.
  if (event.type === 'bite') return people.includes(event.player) ? 'eat' : undefined;
  if (event.type === 'eat') {
    if (game.respawns && event.growth === 0) return undefined;
    if (can.foresee && people.includes(event.player)) return undefined;
    const scoreBefore = game.snakes[event.player].score - event.points;
    return hasPassedBest && scoreBefore <= toBeat ? 'best' : 'eat';
  }
  if (event.type === 'moment' || event.type === 'wall') {
    // Many of a kind in one move sound as one.
    const cueOf = (one: SessionEvent): Cue => (one.type === 'moment' ? one.kind : one.type);
    const isFirst = game.events.find((one) => cueOf(one) === cueOf(event)) === event;
    return isFirst || isCrowd(game) ? cueOf(event) : undefined;
  }
  if (event.type === 'crash' || event.type === 'nearMiss') return event.type;
  return event.type === 'over' && game.status === 'won' ? 'win' : undefined;
}

/** Sounds and vibrates, as far as the element's properties ask for it. */
export function giveFeedback(
  element: SnakeGameProps,
  event: SessionEvent,
  cue: Cue | undefined,
  session: Session,
  ownLooks: readonly ModeLook[],
): void {
  if (event.type === 'start' && element.sound) setSoundInUse(element, true);
  if (!cue) return;
  const isMeal = cue === 'eat' && event.type === 'eat';
  const { activeModes } = session.game;
  const sources =
    event.type === 'moment'
      ? looksWith(ownLooks).filter(({ mode }) => activeModes.includes(mode.name))
      : [{ sounds, vibrations }];
  for (const source of sources) {
    const voices = element.sound && source.sounds?.[cue];
    const pattern = element.vibrate && source.vibrations?.[cue];
    if (Array.isArray(voices)) playSound(voices, isMeal ? session.streakOf(event.player) : 0);
    if (Array.isArray(pattern)) vibrate(pattern);
  }
}
