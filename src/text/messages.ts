// What a session is doing, in words.
import { matchMode, type Rules } from '../engine/index.js';
import {
  type Figure,
  foodsNeeded,
  isRace,
  isWon,
  type Objective,
  placeIn,
  type Result,
} from '../objective/index.js';
import type { Session } from '../session/index.js';
import { fill, type GameTexts } from './index.js';
import { endingText, modeText } from './modes.js';

const isMatch = (session: Session): boolean => session.winsNeeded > 1;

/** The bar, the board and the card all name a player by this. */
export function playerName(session: Session, player: number, text: GameTexts): string {
  const number = player + 1;
  const name = session.names[player];
  if (name) return name;
  if (session.people.join() === `${player}`) return text.you;
  // Who steered the snakes of a replay may not be known.
  if (!isMatch(session) && session.isWatched) return fill(text.snake, { number });
  return fill(session.people.includes(player) ? text.player : text.bot, { number });
}

/** Sentences about the player who reads them have other verbs. */
const isReader = (session: Session, player: number, text: GameTexts): boolean =>
  playerName(session, player, text) === text.you;

/** The time limit that goes by the name of Time attack. */
export const TIME_ATTACK_MS = 60_000;

export const timeLimitName = (limitMs: number, text: GameTexts): string =>
  limitMs === TIME_ATTACK_MS
    ? text.timeAttack
    : fill(text.timeLimit, { seconds: Math.ceil(limitMs / 1000) });

export interface ModeRule {
  readonly name: string;
  /** A mode from outside may have none. */
  readonly hint: string | undefined;
}

/** In a game that has a goal, a time limit is a way to win and no mode. */
function timeLimitRule({ timeLimitMs }: Rules, { goals }: Objective, text: GameTexts): ModeRule[] {
  if (timeLimitMs === undefined || goals.length > 0) return [];
  const hint = timeLimitMs === TIME_ATTACK_MS ? text.timeAttackHint : text.timeLimitHint;
  return [{ name: timeLimitName(timeLimitMs, text), hint }];
}

/** The name and the one line of each mode that is on. That the walls close in on a match goes without saying. */
export function modeRules(
  { game, rules, isAlone }: Session,
  objective: Objective,
  text: GameTexts,
): ModeRule[] {
  const named = game.activeModes.flatMap((mode) => {
    // A mode that only a map's pieces bring in may do less.
    const piecesHint =
      Reflect.get(rules, mode) || rules.modes?.some(({ name }) => name === mode)
        ? undefined
        : modeText(text, mode, 'PiecesHint');
    const name = modeText(text, mode);
    const hint = piecesHint ?? modeText(text, mode, 'Hint');
    return name && (isAlone || mode !== matchMode) ? { name, hint } : [];
  });
  const pace = rules.stepwise ? [{ name: text.stepwise, hint: text.stepwiseHint }] : [];
  const limit = game.respawns ? [] : timeLimitRule(rules, objective, text);
  return [...pace, ...named, ...limit];
}

/** The label of the button that starts, pauses, resumes or plays again. */
export function nextAction(session: Session, text: GameTexts): string {
  switch (session.phase) {
    case 'ready':
      return text.start;
    case 'running':
      return text.pause;
    case 'paused':
      return session.isBroken ? text.again : text.resume;
    case 'over':
      if (!isMatch(session)) return text.again;
      return session.standings.winner === undefined ? text.nextRound : text.newMatch;
  }
}

/** As 35 or 11/20. Its unit is a text's name. */
export const formatFigure = ({ value, of }: Figure): string =>
  of === undefined ? `${value}` : `${value}/${of}`;

/** Why the game stands still. It is empty for one that is ready or running. */
export function headline(session: Session, result: Result, text: GameTexts): string {
  const { phase, game, people, standings } = session;
  const { objective, ending } = result;
  if (session.isBroken) return text.broken;
  if (phase !== 'over' || !ending) return phase === 'paused' ? text.paused : '';
  if (session.isAlone) return endingText(text, ending);

  const { winner, endReason } = game;
  const isOwnRound = !isMatch(session) && people.length === 1;
  if (isOwnRound && isWon(result)) return text.won;
  if (isOwnRound && result.place) return fill(text.placeAmong, { ...result.place });
  // In a race, a player's own crash is the end of their game, whatever the rivals do after it.
  if (isOwnRound && isRace(objective) && !game.snakes[people[0]].alive)
    return endingText(text, ending);
  if (winner === undefined) return text.draw;
  const hasWonMatch = isMatch(session) && standings.winner !== undefined;
  if (isReader(session, winner, text)) {
    if (!isMatch(session)) return text.won;
    return hasWonMatch ? text.youWinMatch : text.youWinRound;
  }
  const name = playerName(session, winner, text);
  if (hasWonMatch) return fill(text.winsMatch, { name });
  // A mode from outside can end a game for a goal of its own.
  const goals = endReason === 'goal' ? objective.goals.map(({ kind }) => kind) : [];
  const foods = foodsNeeded(objective);
  if (goals[0] === 'foods' && game.snakes[winner].meals >= foods)
    return fill(text.ateFirst, { name, foods });
  return fill(goals.includes('exit') ? text.escapedFirst : text.winsRound, { name });
}

export function storyOf(session: Session, player: number, text: GameTexts): string {
  const { crash, stoppedBy, crashedInto } = session.game.snakes[player];
  const cause = stoppedBy ?? crash ?? '';
  let other = text.aRival;
  if (crashedInto !== undefined) {
    const isYou = isReader(session, crashedInto, text);
    other = isYou ? text.youAsObject : playerName(session, crashedInto, text);
  }
  if (!isReader(session, player, text))
    return fill(endingText(text, cause, 'Story'), {
      name: playerName(session, player, text),
      other,
    });
  if (cause === 'rival' || cause === 'head-on') return fill(text[`${cause}OwnStory`], { other });
  return fill(text.ownStory, { ending: endingText(text, cause) });
}

/** Among more snakes than this, only the crashes that a person here had a part in are told. */
const MAX_REPORTED = 4;

const PODIUM = 3;
/** Where people at several devices play, so many of them are listed, with the winner and the reader. */
const MAX_PEOPLE_LISTED = 4;

/** The highest scores, or among friends, theirs. */
function podium(session: Session, text: GameTexts): string[] {
  const { game, people, others } = session;
  const order = [...game.snakes.keys()].sort((a, b) => game.snakes[b].score - game.snakes[a].score);
  const friends = order.filter((player) => people.includes(player) || others.includes(player));
  const listed =
    others.length > 0
      ? [order[0], ...friends.slice(0, MAX_PEOPLE_LISTED), ...people]
      : order.slice(0, PODIUM);
  return order
    .filter((player) => listed.includes(player))
    .map(
      (player) =>
        `${placeIn(game, player).rank}. ${playerName(session, player, text)} · ${game.snakes[player].score}`,
    );
}

/** A line for each snake that has crashed, earliest first, and one if length decided the round. Where snakes respawn, the best scores. */
export function crashReports(session: Session, text: GameTexts): string[] {
  const { endReason, snakes, respawns } = session.game;
  if (respawns) return podium(session, text);
  const matters = (...players: (number | undefined)[]): boolean =>
    snakes.length <= MAX_REPORTED || session.people.some((person) => players.includes(person));
  const byLength = endReason === 'timeUp' || endReason === 'fullBoard' ? [text.longestWins] : [];
  return [...snakes.entries()]
    .sort(([, a], [, b]) => a.distance - b.distance)
    .flatMap(([player, { crash, crashedInto }]) => {
      const met = crash === 'head-on' && crashedInto !== undefined && crashedInto < player;
      // Two heads that both crashed are one story.
      if (!crash || (met && snakes[crashedInto].crashedInto === player)) return [];
      return matters(player, crashedInto) ? storyOf(session, player, text) : [];
    })
    .concat(byLength);
}
