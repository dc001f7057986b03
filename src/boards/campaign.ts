import { type PresetName, resolveRules } from '../engine/index.js';
import { LEVEL_FORMAT, type Level, optionsOf } from '../formats/level.js';
import { keyOfRules } from '../formats/record.js';
import type { GameRecord } from '../match/index.js';
import { EARLIER_ORDER } from './earlier-order.js';
import { retired } from './retired.js';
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
/** A level on the map. */
export type CurrentId = { [World in WorldId]: keyof (typeof boardsByWorld)[World] }[WorldId];
type RetiredId = keyof typeof retired;
/** Any level that a link, a replay or stored data may name. */
export type CampaignId = CurrentId | RetiredId;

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
  readonly levels: readonly CurrentId[];
}

export const worlds: readonly World[] = (Object.keys(boardsByWorld) as WorldId[]).map((id) => ({
  id,
  look: looks[id],
  levels: Object.keys(boardsByWorld[id]) as CurrentId[],
}));

/** The levels on the map, in the order of play. */
export const campaignIds = worlds.flatMap(({ levels }) => levels);

export const retiredIds = Object.keys(retired) as RetiredId[];

export const allCampaignIds: readonly CampaignId[] = [...campaignIds, ...retiredIds];

const boards: Record<CampaignId, Board> = Object.assign(
  Object.fromEntries(retiredIds.map((id) => [id, retired[id].board])),
  ...Object.values(boardsByWorld),
);

const levels = Object.fromEntries(
  allCampaignIds.map((name): [string, Level] => {
    const { map, ...options } = boards[name];
    return [name, { format: LEVEL_FORMAT, name, ...options, map: map.trim().split(/\s+/) }];
  }),
);

export const campaignLevel = (id: CampaignId): Level => levels[id];

const isRetired = (id: CampaignId): id is RetiredId => id in retired;

/** The level itself, or the one on the map that has taken its place. */
export const currentIdOf = (id: CampaignId): CurrentId =>
  isRetired(id) ? currentIdOf(retired[id].successor) : id;

/** The retired levels whose stars count for this one. */
export const predecessorsOf = (id: CampaignId): CampaignId[] =>
  retiredIds.filter((old) => currentIdOf(old) === id);

/** From 0. A retired level shares the place of its successor. */
export const placeOf = (id: CampaignId): number => campaignIds.indexOf(currentIdOf(id));

export const worldOf = (id: CampaignId): World =>
  worlds.find((world) => world.levels.includes(currentIdOf(id))) as World;

/** So many levels after the furthest win are open, so that no single level can stop a player. */
const OPEN_AHEAD = 3;

/** The levels of `order` that these wins open. */
function openIn<Id>(order: readonly Id[], isWon: (id: Id) => boolean): Id[] {
  const furthest = order.map(isWon).lastIndexOf(true);
  return order.slice(0, furthest + 1 + OPEN_AHEAD);
}

export interface CampaignProgress {
  readonly stars: number;
  /** The first level that is not won. */
  readonly next: CampaignId | undefined;
  isOpen(id: CampaignId): boolean;
}

/**
 * `starsOn` is 0 for a level that is not won. A win from when the levels had their earlier order still
 * opens all that it opened then, and whatever now lies between.
 */
export function campaignProgress(
  starsOn: (id: CampaignId) => number,
  wasWonEarlier: (id: CampaignId) => boolean = () => false,
): CampaignProgress {
  const stars = new Map(campaignIds.map((id) => [id, starsOn(id)]));
  const open = [
    ...openIn(campaignIds, (id) => stars.get(id) !== 0),
    ...openIn(EARLIER_ORDER, wasWonEarlier),
  ];
  const lastOpen = Math.max(...open.map(placeOf));
  return {
    stars: [...stars.values()].reduce((sum, count) => sum + count),
    next: campaignIds.find((id) => stars.get(id) === 0),
    isOpen: (id) => placeOf(id) <= lastOpen,
  };
}

/** The level that this game played, at whatever difficulty, if any. */
export function campaignIdOf({
  seed,
  rules,
}: Pick<GameRecord, 'seed' | 'rules'>): CampaignId | undefined {
  return allCampaignIds.find((id) => {
    const level = campaignLevel(id);
    if (level.seed !== seed) return false;
    const options = { ...optionsOf(level), difficulty: rules.difficulty };
    return keyOfRules(resolveRules(options)) === keyOfRules(rules);
  });
}
