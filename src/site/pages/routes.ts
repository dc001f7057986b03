import { arenaTwists } from '../../boards/arena.js';
import { allCampaignIds } from '../../boards/campaign.js';
import { findDaily } from '../../boards/daily.js';
import { isDate } from '../../boards/dates.js';
import { type Source, sourceSchema } from '../../challenges/challenge.js';
import { challengeOfReplay } from '../../challenges/identify.js';
import type { SnakeGameProps } from '../../element/properties.js';
import { difficulties, type Mode } from '../../engine/index.js';
import { parseWith } from '../../formats/document.js';
import { readLevelOrReplay } from '../../formats/level-or-replay.js';
import { decodeLink } from '../../formats/link.js';
import { packRecord } from '../../formats/record.js';
import { parseReplay, type Replay } from '../../formats/replay.js';
import { hashOf } from '../../storage/ids.js';
import { nextTask } from '../../storage/slices.js';
import type { HistoryEntry, Page, Site } from '../context.js';
import { AddressError, loadOrNotify } from '../errors.js';
import { playReplay } from '../files.js';
import { autopilotPage, versusPage } from './free-play.js';
import { playPage } from './play.js';
import { replayPage } from './replay.js';

/** The replay's own challenge, with its snake as a ghost. Only the same `address` takes up an unfinished race. */
function raceAgainst(replay: Replay, address: string): Source {
  const race = { id: hashOf(address), ghost: packRecord(replay.record) };
  return { ...challengeOfReplay(replay).source, race };
}

interface OwnModes extends Pick<SnakeGameProps, 'looks'> {
  readonly modes?: Mode[];
}

/** A replay that the command `watch` serves beside the site, and the modes and looks that it was given. */
async function watchedReplay(id: string): Promise<{ data: unknown } & OwnModes> {
  const query = new URLSearchParams({ game: id });
  const response = await fetch(`watched.json?${query}`).catch(() => undefined);
  if (!response?.ok) throw new AddressError('nothingWatched');
  const script = await import(/* @vite-ignore */ new URL('watched-modes.js', location.href).href);
  return { data: await response.json(), modes: script.modes, looks: script.looks };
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
  const difficulty = difficulties.find((one) => one === parameters.get('difficulty'));

  const pageFor = async (opened: HistoryEntry, { modes, looks }: OwnModes = {}): Promise<Page> => {
    if (opened.source)
      return playPage(site, parseWith(sourceSchema, opened.source), {
        difficulty,
        signal,
        keepsPace: true,
      });
    const content = readLevelOrReplay(opened.data, modes);
    // On a huge board, checking the game and making it are each a long task.
    await nextTask();
    if ('level' in content) {
      const source = { kind: 'level', level: content.level, difficulty: 'normal' } as const;
      return playPage(site, source, { difficulty, isTrial: opened.from !== undefined });
    }
    if (opened.isRace)
      return playPage(site, raceAgainst(content.replay, value), { difficulty, signal });
    const replay = await playReplay(site, content.replay, signal);
    return replayPage(site, replay, { isOwn: opened.isOwn, firstMove: move, looks }, signal);
  };

  const loadWorkshop = async (): Promise<typeof import('../workshop/routes.js') | undefined> => {
    const workshop = await loadOrNotify(site, import('../workshop/routes.js'));
    signal.throwIfAborted();
    return workshop;
  };

  // Any page but free play may need a replay or a level.
  if (name) await site.loaded;
  switch (name) {
    case '':
      return undefined;
    case 'campaign': {
      const level = allCampaignIds.find((id) => id === value);
      if (!level) throw new AddressError('unknownAddress', value);
      const source = { kind: 'campaign', level, difficulty: 'normal' } as const;
      return playPage(site, source, { difficulty, hasOwnSpeed: true });
    }
    case 'level':
    case 'replay':
      return pageFor({ data: await decodeLink(value) });
    case 'watch': {
      const { data, ...own } = await watchedReplay(value);
      return pageFor({ data }, own);
    }
    case 'daily': {
      if (!isDate(value)) throw new AddressError('badDate', value);
      const code = parameters.get('ghost');
      if (code === null) return playPage(site, { kind: 'daily', date: value });
      const replay = parseReplay(await decodeLink(code));
      if (findDaily(replay.record)?.date !== value) throw new AddressError('wrongGhost', value);
      return playPage(site, raceAgainst(replay, code), { signal });
    }
    case 'arena': {
      const twist = arenaTwists.find((one) => one === value);
      if (value && !twist) throw new AddressError('unknownAddress', value);
      return (await loadOrNotify(site, import('../arena/arena-page.js')))?.arenaPage(site, twist);
    }
    case 'editor':
      return (await loadOrNotify(site, import('../editor/editor.js')))?.editorPage(site);
    case 'workshop':
      return (await loadWorkshop())?.workshopPage(site, value, signal);
    case 'program': {
      const data = await decodeLink(value);
      return (await loadWorkshop())?.sharedProgramPage(site, { data }, signal);
    }
    case 'versus':
      return versusPage(site);
    case 'autopilot':
      return autopilotPage(site);
    case 'room':
      if (!site.online) throw new AddressError('noServer');
      return site.online.roomPage(value, signal);
    case 'here':
      if (entry?.program)
        return (await loadWorkshop())?.sharedProgramPage(site, entry.program, signal);
      if (!entry?.data && !entry?.source) throw new AddressError('privateAddress');
      return pageFor(entry);
    default:
      throw new AddressError('unknownAddress', name);
  }
}
