// The player's progress: what takes the room, and moving it to another browser.
import { html, nothing, type TemplateResult } from 'lit';
import {
  type ImportReport,
  importBackup,
  MAX_BACKUP_BYTES,
  writeBackup,
} from '../../storage/backup.js';
import { bestResults } from '../../storage/challenges.js';
import { campaignWins, drafts, levels, survivals, unfinishedLevels } from '../../storage/levels.js';
import { memberships, onlineRounds, unsentResults } from '../../storage/online.js';
import { replays } from '../../storage/replays.js';
import { activities, awards, bestSplits, days } from '../../storage/rewards.js';
import { savedGames, tallies } from '../../storage/saved-games.js';
import { bests, results } from '../../storage/scores.js';
import { unreadableKeys } from '../../storage/site-data.js';
import { partOf } from '../../storage/slices.js';
import type { Store } from '../../storage/store.js';
import { entrants, leagues, passedLessons, programs } from '../../storage/workshop.js';
import { fill } from '../../text/index.js';
import type { Message, Site, Texts } from '../context.js';
import { Cancelled, errorMessage } from '../errors.js';
import { download, openFile } from '../files.js';
import { withProgress } from '../waiting.js';
import { copyableText } from './share.js';

/** Each name of a kind of entry, or of a section of the first release, under its name on the screen. */
const groups = {
  storedScores: [bests.name, results.name, bestSplits.name, bestResults.name, 'scores'],
  storedGames: [savedGames.name, tallies.name, 'games'],
  replays: [replays.name, onlineRounds.name, 'replays'],
  storedLevels: [levels.name, unfinishedLevels.name, drafts.name, 'levels'],
  storedPrograms: [programs.name, passedLessons.name],
  storedLeague: [entrants.name, leagues.name],
  storedStars: [campaignWins.name, survivals.name, 'campaign'],
  storedRewards: [awards.name, days.name, activities.name],
  storedOnline: [memberships.name, unsentResults.name],
  settings: ['setting', 'settings'],
} satisfies Partial<Record<keyof Texts, string[]>>;

type Group = keyof typeof groups | 'storedUnreadable';

const groupOf = (name: string): Group =>
  (Object.keys(groups) as (keyof typeof groups)[]).find((group) => groups[group].includes(name)) ??
  'storedUnreadable';

function keysByGroup(store: Store): Map<Group, string[]> {
  const unreadable = new Set(unreadableKeys(store, false));
  const keysOf = (names: string[]): string[] =>
    names.flatMap((name) => store.keys(`${name}/`)).filter((key) => !unreadable.has(key));
  const byGroup = new Map(
    Object.entries(groups).map(([group, names]) => [group as Group, keysOf(names)]),
  );
  // A best result in the campaign is what its stars come from.
  const isStars = (key: string): boolean => key.startsWith(`${bestResults.name}/level-`);
  const scores = byGroup.get('storedScores') ?? [];
  byGroup.get('storedStars')?.push(...scores.filter(isStars));
  byGroup.set(
    'storedScores',
    scores.filter((key) => !isStars(key)),
  );
  return byGroup.set('storedUnreadable', [...unreadable]);
}

function groupRow(site: Site, group: Group, keys: string[]): TemplateResult {
  const { text, store, language } = site;
  const characters = keys.reduce(
    (sum, key) => sum + key.length + (store.textAt(key)?.length ?? 0),
    0,
  );
  const size = Math.ceil(characters / 1000).toLocaleString(language);
  const remove = async (): Promise<void> => {
    const losesKey = group === 'storedOnline' && store.list(memberships).length > 0;
    const question = fill(text.confirmDelete, { name: text[group] });
    if (!confirm(losesKey ? `${question}\n\n${text.keyWarning}` : question)) return;
    await store.remove(...keys);
    if (group === 'storedRewards') site.rewards.clearNews();
    await site.progress.forgetUnused();
    // The game on the screen must not bring back what was deleted.
    site.settings.reload();
    site.reloadPage();
  };
  return html`<li>
    <span>${text[group]}</span><small>${size} kB</small>
    <button aria-label="${text.delete}: ${text[group]}" @click=${remove}>${text.delete}</button>
  </li>`;
}

function storageMenu(site: Site): TemplateResult {
  const used = [...keysByGroup(site.store)].filter(([, keys]) => keys.length > 0);
  return html`<p>${used.length > 0 ? site.text.storageHint : site.text.nothingStored}</p>
    <ul class="rows">${used.map(([group, keys]) => groupRow(site, group, keys))}</ul>`;
}

function importMessage({ isSaved, skipped }: ImportReport): Message {
  return (text) => {
    if (!isSaved) return text.importNotSaved;
    if (skipped.length === 0) return text.imported;
    const names = [...new Set(skipped.map((name) => text[groupOf(name)]))];
    return fill(text.importedInPart, { count: skipped.length, names: names.join(', ') });
  };
}

async function importText(site: Site, backup: string): Promise<void> {
  await site.loaded;
  const message = await withProgress(site, async (waiter) => {
    const keepShape = (): void => site.settings.keepShape();
    const programsBefore = site.store.list(programs).length;
    const report = await importBackup(site.store, backup, keepShape, partOf(waiter, 0, 2));
    await site.rewards.creditStoredGames(partOf(waiter, 1, 2));
    const told = importMessage(report);
    const hasMixedWork = programsBefore > 0 && site.store.list(programs).length > programsBefore;
    return hasMixedWork ? (text: Texts) => `${told(text)} ${text.importedPrograms}` : told;
  }).catch((error): Message => {
    if (error instanceof Cancelled) return (text) => text.importCancelled;
    throw error;
  });
  site.progress.upgrade();
  site.settings.reload();
  await site.closeMenu();
  // The game on the screen begins again from the store, which may now hold a saved one.
  site.reloadPage();
  site.notify(message);
}

async function exportText(site: Site): Promise<string> {
  await site.loaded;
  const backup = writeBackup(site.store);
  if (new Blob([backup]).size > MAX_BACKUP_BYTES) site.notify((text) => text.exportTooLarge);
  return backup;
}

/** For in-app browsers, which may neither save nor open a file. */
async function showAsText(site: Site): Promise<void> {
  const backup = await exportText(site);
  const paste = (event: Event): void => {
    event.preventDefault();
    const pasted = new FormData(event.target as HTMLFormElement).get('backup') as string;
    importText(site, pasted).catch((error) => site.notify(errorMessage(error)));
  };
  const render = ({ text }: Site): TemplateResult =>
    html`${copyableText(site, text.yourProgressText, backup)}
      <form class="page-form" @submit=${paste}>
        <textarea name="backup" rows="3" required aria-label=${text.pasteHere} placeholder=${text.pasteHere}></textarea>
        <button>${text.importText}</button>
      </form>`;
  site.showMenu({ title: 'asText', render });
}

/** Only Apple's browsers have `standalone`. Their installed apps share no storage with them. */
const hasHomeScreenApps = (): boolean => 'standalone' in navigator;

export function progressSection(site: Site): TemplateResult {
  const { text, store } = site;
  const save = async (): Promise<void> =>
    download('snake-arcade-progress.json', await exportText(site));
  const open = (): void => openFile(site, MAX_BACKUP_BYTES, (file) => importText(site, file));
  return html`<h3>${text.progress}</h3>
    <p>${text.progressHint}</p>
    ${hasHomeScreenApps() ? html`<p>${text.homeScreenHint}</p>` : nothing}
    ${store.canSave ? nothing : html`<p class="problem">${text.storageFull}</p>`}
    <div class="actions">
      <button @click=${save}>${text.export}</button>
      <button @click=${open}>${text.import}</button>
      <button data-name="asText" @click=${() => showAsText(site)}>${text.asText}</button>
      <button data-name="storage" @click=${() => site.showMenu({ title: 'storage', render: storageMenu })}>${text.storage}</button>
    </div>`;
}
