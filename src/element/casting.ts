import { builtInBots, hire } from '../bots/roster.js';
import { type Bot, directions, oneOf, type Pilot } from '../engine/index.js';
import { Rerun } from '../play/index.js';
import { ghostSprites, planSprites } from '../render/guides.js';
import { report } from './events.js';
import type { Session } from './session.js';
import { seatsOf } from './setup.js';
import type { SnakeGameElement } from './snake-game.js';

/** What each session was last cast from. */
const castFrom = new WeakMap<
  Session,
  { seats: readonly unknown[]; ghost?: unknown; rerun?: Rerun | undefined }
>();

/** A bot that throws or returns nonsense is reported. The game pauses, and the snake is a person's again. */
function guarded(bot: Bot, player: number, { play }: Session, host: SnakeGameElement): Pilot {
  let pilot: Pilot | undefined;
  return {
    next() {
      try {
        pilot ??= hire(bot, play.game, player);
        return oneOf('its answer', pilot.next(), directions);
      } catch (error) {
        report(
          host,
          `the bot of player ${player + 1} failed: ${(error as Error)?.message ?? error}`,
        );
        play.pilots[player] = undefined;
        play.pause();
        return play.game.snakes[player].facing;
      }
    },
    plan: () => pilot?.plan?.() ?? [],
  };
}

/** Nothing stands for a person, who also gets a seat that makes no sense. */
function botFor(seat: unknown, host: SnakeGameElement): Bot | undefined {
  if (typeof seat === 'function') return seat as Bot;
  try {
    if (host.seats !== undefined)
      return builtInBots[oneOf('a seat', seat, ['person', ...Object.keys(builtInBots)])];
    if (seat === 'person') return undefined;
    oneOf('autopilot, unless it is a bot,', seat, [true, false]);
    return builtInBots.autopilot;
  } catch (error) {
    report(host, error);
    return undefined;
  }
}

function ghostOf(host: SnakeGameElement): Rerun | undefined {
  try {
    return host.ghost && new Rerun(host.ghost);
  } catch (error) {
    report(host, `ghost: ${(error as Error).message}`);
    return undefined;
  }
}

/** Gives a game its bots and its ghost. Loaded only for an element that asks for one. */
export function cast(session: Session, host: SnakeGameElement): void {
  const { play } = session;
  const before = castFrom.get(session);
  const seats = seatsOf(host);
  play.game.snakes.forEach((_, player) => {
    if (seats[player] === before?.seats[player]) return;
    const bot = botFor(seats[player] ?? 'person', host);
    play.pilots[player] = bot && guarded(bot, player, session, host);
  });
  const rerun = before && host.ghost === before.ghost ? before.rerun : ghostOf(host);
  castFrom.set(session, { seats, ghost: host.ghost, rerun });

  session.guides = ({ ink }) => {
    const plans = host.showPlan ? play.pilots.flatMap((pilot) => pilot?.plan?.() ?? []) : [];
    const ghost = rerun?.runTo(play.game.moves);
    const isRacing = ghost?.moves === play.game.moves && ghost.snakes[0].alive;
    return [
      ...planSprites(plans, ink),
      ...(isRacing ? ghostSprites(ghost.snakes[0], play.progress, ink) : []),
    ];
  };
  if (play.isWatched && play.phase === 'ready') play.start();
}
