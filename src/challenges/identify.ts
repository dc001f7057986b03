// From a game that was played, back to its challenge.
import { campaignIdOf } from '../boards/campaign.js';
import { dateOf } from '../boards/daily.js';
import {
  matchMode,
  type PresetName,
  presetNames,
  type Rules,
  resolveRules,
  respawnsIn,
} from '../engine/index.js';
import { LEVEL_FORMAT, type Level, rivalNames } from '../formats/level.js';
import type { Replay } from '../formats/replay.js';
import { isRace, objectiveOf } from '../objective/index.js';
import { type Challenge, challengeOf, type Source, seatNames, withStepwise } from './challenge.js';

/** What is known of a game. A replay has all of it. */
export interface Clues extends Pick<Replay, 'level' | 'seats'> {
  readonly preset?: PresetName | undefined;
  readonly rules: Rules;
  /** Only if it is part of the challenge. */
  readonly seed: number | undefined;
}

/** The challenge whose game this is. One that is none of the site's own is made from its rules. */
export function identify(clues: Clues): Source {
  const { rules, seed, level, preset = likeliestPreset(rules) } = clues;
  if (rules.stepwise)
    return { ...identify({ ...clues, rules: withStepwise(rules, false) }), stepwise: true };
  const { difficulty, starts } = rules;
  const name = seed === undefined ? undefined : campaignIdOf({ rules, seed });
  if (name) return { kind: 'campaign', level: name, difficulty };
  const date = seed === undefined ? undefined : dateOf({ rules, seed });
  if (date) return { kind: 'daily', date };

  if (respawnsIn(rules) && !level) return { kind: 'arena', preset, rules, seed };

  const objective = objectiveOf(rules);
  const hasGoal = starts.length > 1 ? isRace(objective) : objective.goals.length > 0;
  if (level || hasGoal) return { kind: 'level', level: levelOf(clues, preset), difficulty };
  if (starts.length === 1) return { kind: 'free', preset, rules, seed };
  const seats = starts.map(
    (_, player) => seatNames.find((seat) => seat === clues.seats?.[player]) ?? 'person',
  );
  return { kind: 'match', preset, rules, seed, seats };
}

export const challengeOfReplay = ({ record, ...about }: Replay): Challenge =>
  challengeOf(identify({ ...about, rules: record.rules, seed: record.seed }));

/** The replay of a game of this challenge, with all that `challengeOfReplay` needs. */
export function replayIn(challenge: Challenge, record: Replay['record']): Replay {
  const { source, preset, seats } = challenge;
  const replay = { record, preset, ...(seats.length > 1 && { seats }) };
  if (source.kind !== 'level') return replay;
  const { name, stars, starScores } = source.level;
  return { ...replay, level: { name, stars, starScores } };
}

function levelOf({ rules, seed, level, seats = [] }: Clues, preset: PresetName): Level {
  const { difficulty: _chosenByPlayer, ...options } = rules;
  const rivals = seats.slice(1).flatMap((seat) => rivalNames.find((name) => name === seat) ?? []);
  const hasRivals = rivals.length > 0 && rivals.length === rules.starts.length - 1;
  return {
    format: LEVEL_FORMAT,
    name: '',
    ...level,
    preset,
    ...options,
    seed,
    [matchMode]: rules[matchMode] === true,
    ...(hasRivals && { rivals }),
  };
}

/** A saved game does not name its preset, so this takes the one that its rules are most like. */
function likeliestPreset(rules: Rules): PresetName {
  if (respawnsIn(rules)) return 'standard';
  const traits = ['speed', 'points', 'tail', 'startLength', 'map', 'edges'] as const;
  const likeness = (preset: PresetName): number => {
    const usual = resolveRules({ preset });
    const isSame = (trait: (typeof traits)[number]): boolean =>
      JSON.stringify(usual[trait]) === JSON.stringify(rules[trait]);
    return traits.filter(isSame).length + 2 * Number(isSame('speed'));
  };
  return [...presetNames].sort((a, b) => likeness(b) - likeness(a))[0];
}
