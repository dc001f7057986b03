import * as v from 'valibot';
import { formatNameOf, formatOf, parseJson, parseWith } from '../formats/document.js';
import { campaignWins, draft, levels } from './levels.js';
import { replays } from './replays.js';
import { savedGames } from './saved-games.js';
import { scores } from './scores.js';
import { settings } from './settings.js';
import { type Section, type Store, unwrap, wrap } from './store.js';

/** Browsers store about five million characters for a site, at up to three bytes each. */
export const MAX_BACKUP_BYTES = 16_000_000;

const sections: Section<unknown>[] = [
  settings,
  scores,
  savedGames,
  replays,
  levels,
  draft,
  campaignWins,
];

export function writeBackup(store: Store): string {
  const wrapped = sections.map((section) => wrap(section, store.read(section)));
  return JSON.stringify({ format: formatOf('backup'), sections: wrapped });
}

/** Merges a backup in, and returns whether all of it was saved. A bad one throws, and changes nothing. */
export function importBackup(store: Store, text: string): boolean {
  const data = parseJson(text);
  formatNameOf(data, ['backup']);
  const names = sections.map(({ name }) => name);
  const parts = parseWith(v.object({ sections: v.array(v.unknown()) }), data).sections.map(
    (wrapped) => {
      const section = sections[names.indexOf(formatNameOf(wrapped, names))];
      return { section, theirs: unwrap(section, wrapped) };
    },
  );
  return parts
    .map(({ section, theirs }) => store.update(section, (mine) => section.merge(mine, theirs)))
    .every(Boolean);
}
