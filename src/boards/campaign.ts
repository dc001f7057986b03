import { type PresetName, resolveRules } from '../engine/index.js';
import { LEVEL_FORMAT, type Level, optionsOf } from '../formats/level.js';
import { keyOfRules } from '../formats/record.js';
import type { GameRecord } from '../match/index.js';
import type { Board } from './worlds/board.js';
import { cabinet } from './worlds/cabinet.js';
import { handheld } from './worlds/handheld.js';
import { lagoon } from './worlds/lagoon.js';
import { notebook } from './worlds/notebook.js';
import { orchard } from './worlds/orchard.js';
import { poster } from './worlds/poster.js';

/** In the order of play. The last level of each is its set piece. */
const boardsByWorld = { lagoon, orchard, notebook, handheld, cabinet, poster };

type WorldId = keyof typeof boardsByWorld;
export type CampaignId = { [World in WorldId]: keyof (typeof boardsByWorld)[World] }[WorldId];

const looks: Record<WorldId, PresetName> = {
  lagoon: 'standard',
  orchard: 'garden',
  notebook: 'classic',
  handheld: 'pocket',
  cabinet: 'arcade',
  poster: 'dash',
};

export interface World {
  readonly id: WorldId;
  readonly look: PresetName;
  readonly levels: readonly CampaignId[];
}

export const worlds: readonly World[] = (Object.keys(boardsByWorld) as WorldId[]).map((id) => ({
  id,
  look: looks[id],
  levels: Object.keys(boardsByWorld[id]) as CampaignId[],
}));

export const campaignIds = worlds.flatMap(({ levels }) => levels);

const boards: Record<CampaignId, Board> = Object.assign({}, ...Object.values(boardsByWorld));

const levels = Object.fromEntries(
  campaignIds.map((name): [string, Level] => {
    const { map, ...options } = boards[name];
    return [name, { format: LEVEL_FORMAT, name, ...options, map: map.trim().split(/\s+/) }];
  }),
);

export const campaignLevel = (id: CampaignId): Level => levels[id];

export const worldOf = (id: CampaignId): World =>
  worlds.find((world) => world.levels.includes(id)) as World;

/** So many levels after the furthest win are open, so that no single level can stop a player. */
const OPEN_AHEAD = 3;

export interface CampaignProgress {
  readonly stars: number;
  /** The first level that is not won. */
  readonly next: CampaignId | undefined;
  isOpen(id: CampaignId): boolean;
}

/** `starsOn` is 0 for a level that is not won. */
export function campaignProgress(starsOn: (id: CampaignId) => number): CampaignProgress {
  const stars = campaignIds.map(starsOn);
  const furthest = stars.reduce((last, count, index) => (count > 0 ? index : last), -1);
  return {
    stars: stars.reduce((sum, count) => sum + count),
    next: campaignIds.find((_, index) => stars[index] === 0),
    isOpen: (id) => campaignIds.indexOf(id) <= furthest + OPEN_AHEAD,
  };
}

/** The level that this game played, at whatever difficulty, if any. */
export function campaignIdOf({
  seed,
  rules,
}: Pick<GameRecord, 'seed' | 'rules'>): CampaignId | undefined {
  return campaignIds.find((id) => {
    const level = campaignLevel(id);
    if (level.seed !== seed) return false;
    const options = { ...optionsOf(level), difficulty: rules.difficulty };
    return keyOfRules(resolveRules(options)) === keyOfRules(rules);
  });
}
