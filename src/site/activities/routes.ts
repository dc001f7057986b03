import { FormatError } from '../../formats/document.js';
import { decodeLink } from '../../formats/link.js';
import { readReplay } from '../../formats/replay.js';
import { readShared } from '../../formats/shared.js';
import type { Activity } from '../activity.js';
import { complain } from '../complaints.js';
import { editor } from '../editor/editor.js';
import { autopilotActivity } from './autopilot.js';
import { dailyActivity } from './daily.js';
import { campaignActivity, levelActivity } from './level.js';
import type { Place } from './places.js';
import { raceActivity } from './race.js';
import { replayActivity } from './replay.js';
import { versus } from './versus.js';

function activityIn({ data, isRace, from }: Place): Activity {
  const shared = readShared(data);
  const isSideTrip = from !== undefined;
  if ('level' in shared) return levelActivity(shared.level, isSideTrip);
  return isRace ? raceActivity(shared.replay) : replayActivity(shared.replay, isSideTrip);
}

const openLink = async (code: string): Promise<Activity> =>
  activityIn({ data: await decodeLink(code) });

/** By the first name in the address: `#campaign=pillars`. */
const routes: Record<
  string,
  (value: string, all: URLSearchParams) => Promise<Activity | undefined> | Activity
> = {
  campaign: (id) => campaignActivity(id),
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
  // Pasted into another tab, such an address leads to free play.
  here: async () => (history.state ? activityIn(history.state) : undefined),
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
