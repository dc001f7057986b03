import * as v from 'valibot';
import { checkSize, formatOf, parseJson, parseWith, readFormat } from '../formats/document.js';
import { type PackedRecord, packedRecordSchema, unpackRecord } from '../formats/record.js';
import { Importer, importSection, listOf, type Sections } from './sections.js';
import { kinds, sections, unreadableKeys } from './site-data.js';
import { partOf, playInSlices, type Waiter, yieldIfDue } from './slices.js';
import { type Store, unwrap, wrap } from './store.js';
import { unreadable } from './unreadable.js';

export const MAX_BACKUP_BYTES = 100_000_000;

const VERSION = 2;
const portableKinds = kinds.filter(({ isLocal }) => !isLocal);

/** It carries what is only in memory, and what cannot be read. */
export function writeBackup(store: Store): string {
  const entries = portableKinds.flatMap((kind) => store.list(kind).map((data) => wrap(kind, data)));
  for (const key of unreadableKeys(store, true)) {
    const isListed = store.read(unreadable, key) !== undefined;
    if (!isListed) entries.push(wrap(unreadable, { from: key, text: store.textAt(key) ?? '' }));
  }
  return JSON.stringify({ format: formatOf('backup', VERSION), entries });
}

export interface ImportReport {
  readonly isSaved: boolean;
  /** For each part that could not be read: the name of its section or its kind. */
  readonly skipped: readonly string[];
}

/**
 * Merges a backup in. If it is no backup at all, this throws before `onBegin`, and changes nothing.
 * If the waiter gives up, it throws too, and what has been merged stays.
 */
export async function importBackup(
  store: Store,
  text: string,
  onBegin?: () => void,
  waiter: Waiter = {},
): Promise<ImportReport> {
  checkSize(MAX_BACKUP_BYTES, text.length);
  const data = parseJson(text);
  const { version } = readFormat(data, ['backup'], VERSION);
  onBegin?.();
  const importer = new Importer(store, waiter);
  const parts = v.array(v.unknown());
  if (version === 1) {
    for (const section of parseWith(v.object({ sections: parts }), data).sections) {
      await yieldIfDue(waiter);
      await importOldSection(section, importer);
    }
  } else {
    const { entries } = parseWith(v.object({ entries: parts }), data);
    for (const [index, entry] of entries.entries()) {
      await importEntry(entry, importer, partOf(waiter, index, entries.length));
    }
  }
  return { isSaved: await importer.isSaved(), skipped: importer.skipped };
}

function importEntry(entry: unknown, importer: Importer, waiter: Waiter): Promise<void> {
  const name = v.is(v.object({ kind: v.string() }), entry) ? entry.kind : '';
  return importer.attemptSlowly(name, entry, waiter, async () => {
    const kind = portableKinds.find((known) => known.name === name);
    if (!kind) throw new Error('an unknown kind of entry');
    const data = unwrap(kind, entry);
    await checkWork(data as object, waiter);
    return () => kind.add(importer.store, data);
  });
}

/** What is stored is trusted from then on, so an entry's game is held to the limit as it comes in. */
async function checkWork({ record }: { record?: PackedRecord }, waiter: Waiter): Promise<void> {
  // A game with modes from outside cannot be played here, and the site never tries.
  if (record && !record.rules.modes) await playInSlices(unpackRecord(record), waiter);
}

const checkedSections: Sections = {
  ...sections,
  async games(data, importer) {
    const { waiter } = importer;
    for (const item of listOf(data)) {
      await importer.attemptSlowly('games', item, waiter, async () => {
        await checkWork(parseWith(v.object({ record: packedRecordSchema }), item), waiter);
        return () => void sections.games([item], importer);
      });
    }
  },
};

async function importOldSection(section: unknown, importer: Importer): Promise<void> {
  try {
    await importSection(checkedSections, section, importer);
  } catch (error) {
    if (importer.waiter.signal?.aborted) throw error;
    const format = v.is(v.object({ format: v.string() }), section) ? section.format : '';
    importer.skip(/^snake-([a-z]+)/.exec(format)?.[1] ?? '', section);
  }
}
