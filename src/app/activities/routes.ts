import { FormatError } from '../../formats/document.js';
import { decodeLink } from '../../formats/link.js';
import { readReplay } from '../../formats/replay.js';
import { readShared, type Shared } from '../../formats/shared.js';
import type { Activity } from '../activity.js';
import { editor } from '../editor/editor.js';
import { complain } from '../files.js';
import { autopilotActivity } from './autopilot.js';
import { dailyActivity } from './daily.js';
import { campaignActivity, levelActivity } from './level.js';
import { replayActivity } from './replay.js';
import { versus } from './versus.js';

export function activityFor(shared: Shared): Activity {
  return 'level' in shared ? levelActivity(shared.level) : replayActivity(shared.replay);
}

const openLink = async (code: string): Promise<Activity> =>
  activityFor(readShared(await decodeLink(code)));

/** By the first name in the address: `#campaign=pillars`. */
const routes: Record<
  string,
  (value: string, all: URLSearchParams) => Promise<Activity | undefined> | Activity
> = {
  campaign: campaignActivity,
  level: openLink,
  replay: openLink,
  async daily(date, all) {
    const code = all.get('ghost');
    return dailyActivity(
      date,
      code === null ? undefined : readReplay(await decodeLink(code)).record,
    );
  },
  editor: () => editor,
  versus: () => versus,
  autopilot: autopilotActivity,
  // What was there lived in the tab's memory, and went with a reload.
  here: async () => undefined,
};

/** A bad address is told to the player, and gives nothing. */
export async function activityAt(hash: string): Promise<Activity | undefined> {
  const all = new URLSearchParams(hash.slice(1));
  const [[name, value] = ['', '']] = all;
  try {
    if (!Object.hasOwn(routes, name))
      throw new FormatError('cutShort', `there is no "${name.slice(0, 40)}" here`);
    return await routes[name](value, all);
  } catch (error) {
    complain(error);
    return undefined;
  }
}
