// What a session is doing, in words.
import { endingOf } from '../match/index.js';
import type { Session } from '../session/index.js';
import { fill, type GameTexts } from './index.js';

const isMatch = (session: Session): boolean => session.winsNeeded > 1;

export function playerName(session: Session, player: number, text: GameTexts): string {
  const number = player + 1;
  const name = session.names[player];
  if (name) return name;
  // Who steered the snakes of a replay is not known.
  if (!isMatch(session) && session.isWatched) return fill(text.snake, { number });
  return fill(session.people.includes(player) ? text.player : text.bot, { number });
}

/** The name and the one line of each mode that is on. That the walls close in on a match goes without saying. */
export function modeTexts(
  { game, isAlone }: Session,
  text: GameTexts,
): { name: string; hint: string }[] {
  const words: Record<string, string | undefined> = text;
  return game.activeModes.flatMap((mode) => {
    const [name, hint] = [words[mode], words[`${mode}Hint`]];
    return name && hint && (isAlone || mode !== 'shrinking') ? { name, hint } : [];
  });
}

/** The label of the button that starts, pauses, resumes or plays again. */
export function nextAction(session: Session, text: GameTexts): string {
  switch (session.phase) {
    case 'ready':
      return text.start;
    case 'running':
      return text.pause;
    case 'paused':
      return text.resume;
    case 'over':
      if (!isMatch(session)) return text.again;
      return session.standings.winner === undefined ? text.nextRound : text.newMatch;
  }
}

/** Why the game stands still. It is empty for one that is ready or running. */
export function headline(session: Session, text: GameTexts, hasStars = false): string {
  const { phase, game, standings } = session;
  if (phase !== 'over') return phase === 'paused' ? text.paused : '';
  // A level may be won by lasting until the time is up.
  if (hasStars) return text.won;
  // A snake that is walled in from the start has filled its board, but nobody would call that a win.
  if (session.isAlone) return game.moves === 0 ? text.stuck : text[endingOf(game)];
  if (game.winner === undefined) return text.draw;
  if (!isMatch(session) && session.people.join() === `${game.winner}`) return text.won;
  const hasWonMatch = isMatch(session) && standings.winner !== undefined;
  const name = playerName(session, game.winner, text);
  return fill(hasWonMatch ? text.winsMatch : text.winsRound, { name });
}

/** Among more snakes than this, only the crashes that a person here had a part in are told. */
const MOST_REPORTED = 4;

/** A line for each snake that has crashed, earliest first, and one if length decided the round. */
export function crashReports(session: Session, text: GameTexts): string[] {
  const { endReason, snakes } = session.game;
  const matters = (...players: (number | undefined)[]): boolean =>
    snakes.length <= MOST_REPORTED || session.people.some((person) => players.includes(person));
  const byLength = endReason === 'timeUp' || endReason === 'fullBoard' ? [text.longestWins] : [];
  return [...session.game.snakes.entries()]
    .sort(([, a], [, b]) => a.distance - b.distance)
    .flatMap(([player, { crash, crashedInto }]) => {
      const met = crash === 'head-on' && crashedInto !== undefined && crashedInto < player;
      // Two heads that both crashed are one story.
      if (!crash || (met && session.game.snakes[crashedInto].crashedInto === player)) return [];
      if (!matters(player, crashedInto)) return [];
      const other =
        crashedInto === undefined ? text.aRival : playerName(session, crashedInto, text);
      return fill(text[`${crash}Story`], { name: playerName(session, player, text), other });
    })
    .concat(byLength);
}
