// What each intent does to the game, whatever was pressed.
import { type Direction, directions, opposite, type Rules } from '../engine/index.js';
import type { Intent } from '../input/intent.js';
import type { Session } from '../session/index.js';
import { canBeDescribed } from './announcements.js';
import type { SessionHost } from './session-host.js';

/** A game that has lasted so long is worth keeping even with no points. */
const WORTH_KEEPING_MS = 10_000;

type Turn = Extract<Intent, { type: 'turn' }>;

/** Keys, parts of the screen and gamepads go to the people in order. Someone alone has them all. */
function playerOf({ people }: Session, { source }: Turn): number | undefined {
  return people.length === 1 ? people[0] : people[source];
}

/** Whether the game has a use for this now. If not, its key is left to the page. */
export function hasUseFor({ session, controls }: SessionHost, intent: Intent): boolean {
  switch (intent.type) {
    case 'turn':
      return session.phase !== 'over' && playerOf(session, intent) !== undefined;
    case 'boost':
      return controls.boost !== undefined || (session.game.hasBoost && !session.isWatched);
    case 'describe':
      return canBeDescribed(session);
    case 'pause':
      return session.can.pause && session.phase === 'running';
    case 'restart':
      // The key lies beside the first player's, and must not cancel a round that they are losing.
      return (
        session.can.restart &&
        (session.winsNeeded === 1 || session.isWatched || session.phase === 'over')
      );
    case 'askToRestart':
    case 'newMatch':
      return session.can.restart;
    case 'toggle':
      return session.phase === 'over' ? session.can.restart : session.can.pause;
  }
}

/** Whether a new game, or a new match, would lose points or rounds that people have won. */
export function isWorthKeeping({ session }: SessionHost): boolean {
  const { people, game, phase, standings, winsNeeded, isBroken } = session;
  if (people.length === 0 || isBroken || standings.winner !== undefined) return false;
  if (winsNeeded > 1 && standings.wins.some((wins) => wins > 0)) return true;
  const hasScored = people.some((player) => game.snakes[player].score > 0);
  return phase !== 'over' && (hasScored || game.elapsedMs > WORTH_KEEPING_MS);
}

export function applyIntent(sessions: SessionHost, intent: Intent): void {
  const { session } = sessions;
  switch (intent.type) {
    case 'turn':
      steer(session, intent, sessions.settings.isRelative);
      break;
    case 'boost':
      session.boost(intent.held);
      break;
    case 'describe':
      // It takes a while to hear.
      if (session.can.pause && !session.rules.stepwise) session.pause();
      break;
    case 'pause':
      session.pause();
      break;
    case 'restart':
      sessions.restart();
      break;
    case 'askToRestart':
    case 'newMatch':
      sessions.newMatch();
      break;
    case 'toggle':
      if (session.phase === 'running') session.pause();
      else if (session.phase !== 'over' && !session.isBroken) session.start();
      else {
        sessions.restart();
        sessions.session.start(true);
      }
  }
}

/** A turn also starts or resumes the game, unless it is one that the snake cannot make. */
function steer(session: Session, turn: Turn, isRelative: boolean): void {
  const player = playerOf(session, turn);
  if (player === undefined || session.isBroken) return;
  const last = session.lastDirectionOf(player);
  const direction = isRelative ? relativeTo(last, turn.direction, session.rules) : turn.direction;
  if (session.phase === 'paused') session.start();
  // With relative steering, up and down otherwise only start the game.
  if (direction) session.turn(direction, player);
  if (session.phase === 'ready' && direction !== opposite(last)) session.start();
}

function relativeTo(
  heading: Direction,
  side: Direction,
  { stepwise }: Rules,
): Direction | undefined {
  if (side === 'up' && stepwise) return heading;
  if (side === 'up' || side === 'down') return undefined;
  return directions[(directions.indexOf(heading) + (side === 'right' ? 1 : 3)) % 4];
}
