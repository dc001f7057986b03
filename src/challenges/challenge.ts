// What is being played. Every kind of game on the site is a `Challenge`, made from a small `Source`.

import * as v from 'valibot';
import { type ArenaTwist, arenaOptions } from '../boards/arena.js';
import {
  allCampaignIds,
  type CampaignId,
  campaignLevel,
  placeOf,
  worldOf,
} from '../boards/campaign.js';
import { dailyOf } from '../boards/daily.js';
import { isDate } from '../boards/dates.js';
import { idOfCampaignLevel, idOfDaily } from '../boards/leaderboards.js';
import {
  type Difficulty,
  difficulties,
  type GameOptions,
  type PresetName,
  presetNames,
  type Rules,
  resolveRules,
} from '../engine/index.js';
import { type Level, levelSchema, optionsOf } from '../formats/level.js';
import { packedRecordSchema, rulesSchema } from '../formats/record.js';
import { matchRules, WINS_IN_A_MATCH } from '../match/index.js';
import { type Objective, objectiveOf, type Targets } from '../objective/index.js';
import { hashOf, idOfRules, idSchema } from '../storage/ids.js';
import { scoreboardId } from '../storage/scores.js';
import { fill, type SiteTexts } from '../text/index.js';
import { describeArena, describeGame } from './describe.js';

export const seatNames = ['person', 'easy', 'normal', 'hard', 'expert'] as const;
export type SeatName = (typeof seatNames)[number];

/** Free play and matches. A link may fix the seed. */
const customEntries = {
  preset: v.picklist(presetNames),
  rules: rulesSchema,
  seed: v.optional(v.pipe(v.number(), v.safeInteger())),
};
const difficulty = v.picklist(difficulties);
/** Any challenge can be a race. Its unfinished game is kept apart, under the race's id. */
const race = v.optional(v.object({ id: v.string(), ghost: v.optional(packedRecordSchema) }));
/** Any challenge can also be played step by step. */
const common = { race, stepwise: v.optional(v.boolean()) };

export const sourceSchema = v.variant('kind', [
  v.object({ kind: v.literal('free'), ...customEntries, ...common }),
  v.object({
    kind: v.literal('match'),
    ...customEntries,
    seats: v.array(v.picklist(seatNames)),
    ...common,
  }),
  v.object({ kind: v.literal('arena'), ...customEntries, ...common }),
  v.object({
    kind: v.literal('campaign'),
    level: v.picklist(allCampaignIds),
    difficulty,
    ...common,
  }),
  v.object({ kind: v.literal('level'), level: levelSchema, difficulty, ...common }),
  v.object({ kind: v.literal('daily'), date: v.pipe(v.string(), v.check(isDate)), ...common }),
]);

/** All that it takes to make a challenge again. It is stored, so no field may change its meaning. */
export type Source = v.InferOutput<typeof sourceSchema>;

export interface Challenge {
  readonly source: Source;
  /** Its best result and best replay are filed under this. A level has the same one at every speed. */
  readonly id: string;
  title(text: SiteTexts): string;
  /** The preset gives the controls, and the look the colours. */
  readonly preset: PresetName;
  readonly look: PresetName;
  readonly rules: Rules;
  /** With none, each game gets its own. */
  readonly seed: number | undefined;
  readonly seats: readonly (SeatName | 'crowd')[];
  /** How many rounds win it. */
  readonly rounds: number;
  /** A game that earns stars is a level, whatever its kind. */
  readonly level?: Level;
  /** In place of a level's stars. The kind's own part of the card shows the medal that was earned. */
  readonly medals?: Targets;
  readonly objective: Objective;
  /** The limits for its stars or its medals. */
  readonly targets: Targets | undefined;
  /** Keeps its scores apart from others under the same rules. */
  readonly scoreboardName?: string;
  /** Where its best score and its last games are stored. */
  readonly scoreboard: string;
  /** The id of its online leaderboard, if it has one. */
  readonly leaderboard?: string;
}

/** What each kind has to say. The rest follows, or has a default. */
type Particulars = Pick<Challenge, 'id' | 'title' | 'preset' | 'rules' | 'seed'> &
  Partial<Omit<Challenge, 'source' | 'objective' | 'targets' | 'scoreboard'>>;

function particularsOf(source: Source): Particulars {
  switch (source.kind) {
    case 'free': {
      const { preset, rules, seed } = source;
      const title = (text: SiteTexts): string => describeGame(preset, rules, text);
      return { id: idOfRules(rules), title, preset, rules, seed };
    }
    case 'match': {
      const { preset, rules, seed, seats } = source;
      const title = (text: SiteTexts): string =>
        `${text.versus} · ${describeGame(preset, rules, text)}`;
      const id = hashOf([idOfRules(rules), seats]);
      return { id, title, preset, rules, seed, seats, rounds: WINS_IN_A_MATCH };
    }
    case 'arena': {
      const { preset, rules, seed } = source;
      const title = (text: SiteTexts): string => describeArena(rules, text);
      const seats = rules.starts.map((_, player) => (player === 0 ? 'person' : 'crowd'));
      return { id: idOfRules(rules), title, preset, rules, seed, seats };
    }
    case 'campaign': {
      const { level: name } = source;
      const id = idOfCampaignLevel(name);
      return {
        ...levelParticulars(campaignLevel(name), source.difficulty),
        id,
        title: (text) => `${placeOf(name) + 1}. ${text[name]}`,
        look: worldOf(name).look,
        leaderboard: id,
      };
    }
    case 'level': {
      const particulars = levelParticulars(source.level, source.difficulty);
      // A replay of it has the same rules, though not the same file.
      const id = `own-${idOfRules({ ...withStepwise(particulars.rules, false), difficulty: 'normal' })}`;
      return { ...particulars, id, title: (text) => source.level.name || text.untitled };
    }
    case 'daily': {
      const { date } = source;
      const { options, targets } = dailyOf(date);
      return {
        id: idOfDaily(date),
        title: (text) => fill(text.dailyOn, { date }),
        preset: 'standard',
        rules: resolveRules(options),
        seed: options.seed,
        medals: targets,
        // The weekly boards come round again.
        scoreboardName: date,
        leaderboard: idOfDaily(date),
      };
    }
  }
}

/** A level that names a difficulty is always played at that one. */
function levelParticulars(level: Level, wanted: Difficulty): Omit<Particulars, 'id' | 'title'> {
  const { preset = 'standard', seed, rivals = [] } = level;
  const rules = matchRules({ ...optionsOf(level), difficulty: level.difficulty ?? wanted });
  const isMatch = rules.starts.length > 1 && rivals.length === 0;
  return {
    preset,
    rules,
    seed,
    level,
    seats: rules.starts.map((_, player) => rivals[player - 1] ?? 'person'),
    rounds: isMatch ? WINS_IN_A_MATCH : 1,
  };
}

export const stepwiseId = (id: string): string => `${id}-steps`;

export function withStepwise({ stepwise: _old, ...rules }: Rules, stepwise: boolean): Rules {
  return stepwise ? { ...rules, stepwise } : rules;
}

/** With all the time in the world it is another contest, so it has its own bests and no leaderboard. */
function stepByStep({ leaderboard: _none, ...usual }: Particulars): Particulars {
  return {
    ...usual,
    id: stepwiseId(usual.id),
    title: (text) => `${usual.title(text)} · ${text.stepwise}`,
    rules: withStepwise(usual.rules, true),
  };
}

const made = new WeakMap<Source, Challenge>();

/** The same object for the same `source` object. */
export function challengeOf(source: Source): Challenge {
  const known = made.get(source);
  if (known) return known;
  const usual = particularsOf(source);
  const particulars = source.stepwise || usual.rules.stepwise ? stepByStep(usual) : usual;
  const { id, preset, rules, level, medals, scoreboardName } = particulars;
  if (!v.is(idSchema, id)) throw new Error(`Nothing can be stored under the id "${id}"`);
  const challenge = {
    source,
    look: preset,
    seats: ['person' as const],
    rounds: 1,
    objective: objectiveOf(rules, level),
    targets: (level?.stars ?? level?.starScores) ? level : medals,
    scoreboard: scoreboardId(rules, scoreboardName),
    ...particulars,
  };
  made.set(source, challenge);
  return challenge;
}

const otherPaces = new WeakMap<Challenge, Challenge>();

/** The same challenge, step by step or not. Several people cannot share one pace of keys, so theirs runs in time. */
export function atPace(challenge: Challenge, isStepwise: boolean): Challenge {
  const { source, seats } = challenge;
  const stepwise = isStepwise && seats.filter((seat) => seat === 'person').length === 1;
  if (stepwise === Boolean(source.stepwise)) return challenge;
  const other =
    otherPaces.get(challenge) ?? challengeOf({ ...source, stepwise: stepwise || undefined });
  otherPaces.set(challenge, other);
  return other;
}

export const dailyChallenge = (date: string): Challenge => challengeOf({ kind: 'daily', date });

const arenas = new Map<string, Challenge>();

/** The same object for the same arena. */
export function arenaChallenge(difficulty: Difficulty, twist?: ArenaTwist): Challenge {
  const key = `${difficulty} ${twist}`;
  const challenge =
    arenas.get(key) ??
    challengeOf({
      kind: 'arena',
      preset: 'standard',
      rules: resolveRules(arenaOptions(difficulty, twist)),
    });
  arenas.set(key, challenge);
  return challenge;
}

export const campaignChallenge = (
  level: CampaignId,
  difficulty: Difficulty = 'normal',
): Challenge => challengeOf({ kind: 'campaign', level, difficulty });

/** The properties with which the element plays a challenge, and stores it on its scoreboard. */
export function propsOf(challenge: Challenge): ChallengeProps {
  const { source, preset, rules, seed, level, seats, rounds, scoreboardName } = challenge;
  const options = { preset, ...rules, seed };
  return { options, level, seats, rounds, scoreboard: scoreboardName, saveSlot: source.race?.id };
}

interface ChallengeProps extends Pick<Challenge, 'seats' | 'rounds'> {
  readonly options: GameOptions;
  readonly level: Level | undefined;
  readonly scoreboard: string | undefined;
  readonly saveSlot: string | undefined;
}
