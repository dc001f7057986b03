import { challengeOf } from '../../boards/daily.js';
import { isDate } from '../../boards/dates.js';
import { readLevelOrReplay } from '../../formats/level-or-replay.js';
import { decodeLink } from '../../formats/link.js';
import { parseReplay } from '../../formats/replay.js';
import type { HistoryEntry, Page, Site } from '../context.js';
import { AddressError, loadOrNotify } from '../errors.js';
import { playReplay } from '../files.js';
import { dailyPage } from './daily.js';
import { autopilotPage, versusPage } from './free-play.js';
import { campaignPage, levelPage } from './level.js';
import { racePage, replayPage } from './replay.js';

async function pageFor(site: Site, { data, isRace, from }: HistoryEntry, move = 0): Promise<Page> {
  const content = readLevelOrReplay(data);
  const cameFromPage = from !== undefined;
  if ('level' in content) return levelPage(site, content.level, cameFromPage);
  const replay = await playReplay(content.replay);
  return isRace ? racePage(site, replay) : replayPage(site, replay, cameFromPage, move);
}

/** The replay that the command `watch` serves beside the site. */
async function watchedReplay(): Promise<unknown> {
  const response = await fetch('watched.json').catch(() => undefined);
  if (!response?.ok) throw new AddressError('nothingWatched');
  return response.json();
}

/** By the first name in the address, as in `#campaign=pillars`. `undefined` stands for free play. */
export async function pageAt(
  site: Site,
  hash: string,
  entry: HistoryEntry | undefined,
  signal: AbortSignal,
): Promise<Page | undefined> {
  const parameters = new URLSearchParams(hash.slice(1));
  const [[name, value] = ['', '']] = parameters;
  const move = Number(/^\d+$/.exec(parameters.get('move') ?? '') ?? 0);
  // Any page but free play may need a replay or a level.
  if (name) await site.loaded;
  switch (name) {
    case '':
      return undefined;
    case 'campaign':
      return campaignPage(site, value);
    case 'level':
    case 'replay':
      return pageFor(site, { data: await decodeLink(value) }, move);
    case 'watch':
      return pageFor(site, { data: await watchedReplay() }, move);
    case 'daily': {
      if (!isDate(value)) throw new AddressError('badDate', value);
      const code = parameters.get('ghost');
      if (code === null) return dailyPage(site, value);
      const replay = await playReplay(parseReplay(await decodeLink(code)));
      if (challengeOf(replay.record)?.date !== value) throw new AddressError('wrongGhost', value);
      return racePage(site, replay);
    }
    case 'editor':
      return (await loadOrNotify(site, import('../editor/editor.js')))?.editorPage(site);
    case 'versus':
      return versusPage(site);
    case 'autopilot':
      return autopilotPage(site);
    case 'room':
      if (!site.online) throw new AddressError('noServer');
      return site.online.roomPage(value, signal);
    case 'here':
      if (!entry?.data) throw new AddressError('privateAddress');
      return pageFor(site, entry);
    default:
      throw new AddressError('unknownAddress', name);
  }
}
