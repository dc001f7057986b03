import { campaignIds } from '../../boards/campaign.js';
import { findDaily } from '../../boards/daily.js';
import { isDate, localDate } from '../../boards/dates.js';
import { type Challenge, type Source, sourceSchema } from '../../challenges/challenge.js';
import { challengeOfReplay } from '../../challenges/identify.js';
import { isSameGame } from '../../challenges/stored.js';
import { difficulties } from '../../engine/index.js';
import { parseWith } from '../../formats/document.js';
import { readLevelOrReplay } from '../../formats/level-or-replay.js';
import { decodeLink } from '../../formats/link.js';
import { packRecord } from '../../formats/record.js';
import { parseReplay, type Replay } from '../../formats/replay.js';
import { hashOf } from '../../storage/ids.js';
import type { HistoryEntry, Page, Site } from '../context.js';
import { AddressError, loadOrNotify } from '../errors.js';
import { playReplay } from '../files.js';
import { autopilotPage, versusPage } from './free-play.js';
import type { PlayOptions } from './play.js';

/** The address of a challenge, if it has one. */
export function addressOf({ settings }: Site, challenge: Challenge): string | undefined {
  const { source } = challenge;
  if (isSameGame(challenge, settings.freePlay()) && source.kind === 'free') return '#';
  if (isSameGame(challenge, settings.match) && source.kind === 'match') return '#versus';
  if (source.race) return undefined;
  if (source.kind === 'daily') return `#daily=${source.date}`;
  if (source.kind !== 'campaign') return undefined;
  const isOwnSpeed = source.difficulty === settings.values.difficulty;
  return `#campaign=${source.level}${isOwnSpeed ? '' : `&difficulty=${source.difficulty}`}`;
}

/** The replay's own challenge, with its snake as a ghost. Only the same `address` takes up an unfinished race. */
function raceAgainst(replay: Replay, address: string): Source {
  const race = { id: hashOf(address), ghost: packRecord(replay.record) };
  return { ...challengeOfReplay(replay).source, race };
}

/** The replay that the command `watch` serves beside the site. */
async function watchedReplay(): Promise<unknown> {
  const response = await fetch('watched.json').catch(() => undefined);
  if (!response?.ok) throw new AddressError('nothingWatched');
  return response.json();
}

/** `#daily` with no date is today's, at the moment when it is opened. */
export const withDate = (hash: string): string =>
  hash === '#daily' ? `#daily=${localDate()}` : hash;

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
  const difficulty = difficulties.find((one) => one === parameters.get('difficulty'));

  const play = async (source: Source, options?: PlayOptions): Promise<Page | undefined> =>
    (await loadOrNotify(site, import('./play.js')))?.playPage(site, source, options);

  const pageFor = async (opened: HistoryEntry): Promise<Page | undefined> => {
    if (opened.source) return play(parseWith(sourceSchema, opened.source), { difficulty });
    const content = readLevelOrReplay(opened.data);
    if ('level' in content) {
      const source = { kind: 'level', level: content.level, difficulty: 'normal' } as const;
      return play(source, { difficulty, isTrial: opened.from !== undefined });
    }
    if (opened.isRace) return play(raceAgainst(content.replay, value), { difficulty });
    const replay = await playReplay(content.replay);
    return (await loadOrNotify(site, import('./replay.js')))?.replayPage(
      site,
      replay,
      opened,
      move,
    );
  };

  // Any page but free play may need a replay or a level.
  if (name) await site.loaded;
  switch (name) {
    case '':
      return undefined;
    case 'campaign': {
      const level = campaignIds.find((id) => id === value);
      if (!level) throw new AddressError('unknownAddress', value);
      const source = { kind: 'campaign', level, difficulty: 'normal' } as const;
      return play(source, { difficulty, hasOwnSpeed: true });
    }
    case 'level':
    case 'replay':
      return pageFor({ data: await decodeLink(value) });
    case 'watch':
      return pageFor({ data: await watchedReplay() });
    case 'daily': {
      if (!isDate(value)) throw new AddressError('badDate', value);
      const code = parameters.get('ghost');
      if (code === null) return play({ kind: 'daily', date: value });
      const replay = parseReplay(await decodeLink(code));
      if (findDaily(replay.record)?.date !== value) throw new AddressError('wrongGhost', value);
      return play(raceAgainst(replay, code));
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
      if (!entry?.data && !entry?.source) throw new AddressError('privateAddress');
      return pageFor(entry);
    default:
      throw new AddressError('unknownAddress', name);
  }
}
