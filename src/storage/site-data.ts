// All that the site stores: every kind of entry, the sections that only it wrote, and its database.
import * as v from 'valibot';
import { parseWith } from '../formats/document.js';
import { unpackRecord } from '../formats/record.js';
import type { Database } from './archive.js';
import { bestResults, playedChallenges } from './challenges.js';
import { campaignWins, drafts, levels, survivals, unfinishedLevels } from './levels.js';
import { memberships, onlineRounds, unsentResults } from './online.js';
import { replayEntries, replays } from './replays.js';
import { activities, awards, bestSplits, days } from './rewards.js';
import { savedGames, tallies } from './saved-games.js';
import { bests, results } from './scores.js';
import { gameSections, listOf, migrate, type Sections, sectionKeys } from './sections.js';
import { notes, readNote, settings, writeNote } from './settings.js';
import { partOf, playInSlices } from './slices.js';
import type { Kind, Store } from './store.js';
import { unreadable } from './unreadable.js';
import { entrants, leagues, passedLessons, programs } from './workshop.js';

export const kinds: readonly Kind<unknown>[] = [
  settings,
  notes,
  playedChallenges,
  bestResults,
  bests,
  results,
  savedGames,
  tallies,
  campaignWins,
  survivals,
  days,
  awards,
  bestSplits,
  activities,
  replays,
  memberships,
  unsentResults,
  onlineRounds,
  levels,
  drafts,
  unfinishedLevels,
  programs,
  passedLessons,
  entrants,
  leagues,
  unreadable,
];

const entriesOf = (data: unknown): [string, unknown][] =>
  Object.entries(parseWith(v.looseObject({}), data));

const smallSections: Sections = {
  settings(data, importer) {
    for (const [name, value] of entriesOf(data)) {
      importer.attempt('settings', { [name]: value }, () =>
        settings.add(importer.store, parseWith(settings.schema, { name, value })),
      );
    }
  },

  campaign(data, importer) {
    for (const [level, moves] of entriesOf(data)) {
      importer.attempt('campaign', { [level]: moves }, () =>
        campaignWins.add(importer.store, parseWith(campaignWins.schema, { level, moves })),
      );
    }
  },

  draft(data, importer) {
    const [level, kept] = listOf(data);
    if (level === undefined) return;
    importer.attempt('draft', data, () =>
      drafts.add(importer.store, parseWith(drafts.schema, { level, kept })),
    );
  },
};

/** Their places in the list stand in for the times at which they were kept. */
const bulkySections: Sections = {
  levels(data, importer) {
    for (const [at, level] of listOf(data).entries()) {
      importer.attempt('levels', level, () =>
        levels.add(importer.store, parseWith(levels.schema, { level, at })),
      );
    }
  },

  async replays(data, importer) {
    const items = listOf(data);
    for (const [at, item] of items.entries()) {
      const waiter = partOf(importer.waiter, at, items.length);
      await importer.attemptSlowly('replays', item, waiter, async () => {
        const old = parseWith(v.object(replayEntries), item);
        const { snakes } = await playInSlices(unpackRecord(old.record), waiter);
        return () => replays.add(importer.store, { ...old, score: snakes[0].score, at });
      });
    }
  },
};

export const sections: Sections = { ...gameSections, ...smallSections, ...bulkySections };

/**
 * Small data is there at once, and the rest when this resolves. Without a database it all stays in web
 * storage. Resolves to whether entries that were in the database have gone.
 */
export async function loadSiteData(store: Store, opening: Promise<Database>): Promise<boolean> {
  const migrating = migrate(store, smallSections);
  const hadArchive = readNote(store, 'hasArchive') !== undefined;
  const noteArchive = (): void =>
    writeNote(store, 'hasArchive', store.hasArchive ? 'yes' : undefined);
  let isEmpty = true;
  try {
    isEmpty = await store.attach(await opening, kinds);
    store.addEventListener('change', noteArchive);
    noteArchive();
  } catch (error) {
    console.warn(error);
  }
  await Promise.all([migrating, migrate(store, bulkySections)]);
  return hadArchive && isEmpty;
}

/** The keys of all that is damaged or from a newer release. Checking the bulky kinds takes a while. */
export function unreadableKeys(store: Store, checksBulky: boolean): string[] {
  const isUnreadable = (key: string): boolean => {
    const kind = kinds.find(({ name }) => key.startsWith(`${name}/`));
    if (kind === undefined || kind === unreadable) return true;
    return (checksBulky || !kind.isBulky) && store.read(kind, key) === undefined;
  };
  // A key with a colon belongs to another `storage-key` that begins with this one.
  const entries = store.keys().filter((key) => /^\w+\/[^:]*$/.test(key));
  // While there is no room, a section may be waiting that can be read.
  const oldSections = store.canSave ? sectionKeys(store, sections) : [];
  return [...entries.filter(isUnreadable), ...oldSections];
}
