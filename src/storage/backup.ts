import * as v from 'valibot';
import { checkSize, formatOf, parseJson, parseWith, readFormat } from '../formats/document.js';
import { nextTask } from './replays.js';
import { Importer, importSection } from './sections.js';
import { kinds, sections, unreadableKeys } from './site-data.js';
import { type Store, unwrap, wrap } from './store.js';
import { unreadable } from './unreadable.js';

export const MAX_BACKUP_BYTES = 100_000_000;

const VERSION = 2;
const portableKinds = kinds.filter(({ isLocal }) => !isLocal);
/** The page gets a turn after so many entries. */
const ENTRIES_A_SLICE = 50;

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

/** Merges a backup in. If it is no backup at all, this throws before `onBegin`, and changes nothing. */
export async function importBackup(
  store: Store,
  text: string,
  onBegin?: () => void,
): Promise<ImportReport> {
  checkSize(MAX_BACKUP_BYTES, text.length);
  const data = parseJson(text);
  const { version } = readFormat(data, ['backup'], VERSION);
  onBegin?.();
  const importer = new Importer(store);
  const parts = v.array(v.unknown());
  if (version === 1) {
    for (const section of parseWith(v.object({ sections: parts }), data).sections) {
      await importOldSection(section, importer);
    }
  } else {
    for (const [index, entry] of parseWith(v.object({ entries: parts }), data).entries.entries()) {
      if (index % ENTRIES_A_SLICE === ENTRIES_A_SLICE - 1) await nextTask();
      importEntry(entry, importer);
    }
  }
  return { isSaved: await importer.isSaved(), skipped: importer.skipped };
}

function importEntry(entry: unknown, importer: Importer): void {
  const name = v.is(v.object({ kind: v.string() }), entry) ? entry.kind : '';
  importer.attempt(name, entry, () => {
    const kind = portableKinds.find((known) => known.name === name);
    if (!kind) throw new Error('an unknown kind of entry');
    return kind.add(importer.store, unwrap(kind, entry));
  });
}

async function importOldSection(section: unknown, importer: Importer): Promise<void> {
  try {
    await importSection(sections, section, importer);
  } catch {
    const format = v.is(v.object({ format: v.string() }), section) ? section.format : '';
    importer.skip(/^snake-([a-z]+)/.exec(format)?.[1] ?? '', section);
  }
}
