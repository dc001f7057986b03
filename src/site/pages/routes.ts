import { FormatError } from '../../formats/document.js';
import { readLevelOrReplay } from '../../formats/level-or-replay.js';
import { decodeLink } from '../../formats/link.js';
import { readReplay } from '../../formats/replay.js';
import type { HistoryEntry, Page, Site } from '../context.js';
import { loadOrNotify } from '../errors.js';
import { dailyPage } from './daily.js';
import { autopilotPage, versusPage } from './free-play.js';
import { campaignPage, levelPage } from './level.js';
import { racePage, replayPage } from './replay.js';

function pageFor(site: Site, { data, isRace, from }: HistoryEntry): Page {
  const content = readLevelOrReplay(data);
  const cameFromPage = from !== undefined;
  if ('level' in content) return levelPage(site, content.level, cameFromPage);
  return isRace ? racePage(site, content.replay) : replayPage(site, content.replay, cameFromPage);
}

/** By the first name in the address, as in `#campaign=pillars`. `undefined` stands for free play. */
export async function pageAt(
  site: Site,
  hash: string,
  entry: HistoryEntry | undefined,
): Promise<Page | undefined> {
  const parameters = new URLSearchParams(hash.slice(1));
  const [[name, value] = ['', '']] = parameters;
  switch (name) {
    case '':
      return undefined;
    case 'campaign':
      return campaignPage(site, value);
    case 'level':
    case 'replay':
      return pageFor(site, { data: await decodeLink(value) });
    case 'daily': {
      const code = parameters.get('ghost');
      const ghost = code === null ? undefined : readReplay(await decodeLink(code)).record;
      return dailyPage(site, value, ghost);
    }
    case 'editor':
      return (await loadOrNotify(site, import('../editor/editor.js')))?.editorPage(site);
    case 'versus':
      return versusPage(site);
    case 'autopilot':
      return autopilotPage(site);
    case 'here':
      return entry && pageFor(site, entry);
    default:
      throw new FormatError('cutShort', `there is no "${name.slice(0, 40)}" here`);
  }
}
