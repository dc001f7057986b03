import { html } from 'lit-html';
import type { SnakeGameElement } from '../../element/index.js';
import type { Game, Rules } from '../../engine/index.js';
import type { Replay } from '../../formats/replay.js';
import { hasObstacles } from '../../play/index.js';
import { fill } from '../../text/index.js';
import { type Activity, gameView, keyHints } from '../activity.js';
import { allTexts } from '../all-texts.js';
import { campaignIdOf } from '../boards/campaign.js';
import { dateOf } from '../boards/daily.js';
import { watchButton } from '../free-play.js';
import { dailyActivity } from './daily.js';
import { campaignActivity } from './level.js';
import { keepReplay, optionsOf } from './replay.js';

/** The list of replays has names for free play, and none for somebody's level. */
const isLevel = (rules: Rules): boolean => Boolean(rules.goal) || hasObstacles(rules);

/** The same board and food as a record, with its snake as a ghost. It counts where that game did. */
export function raceActivity(replay: Replay & { game: Game }): Activity {
  const { record, preset } = replay;
  const date = dateOf(record);
  if (date) return dailyActivity(date, record);
  const campaignId = campaignIdOf(record);
  if (campaignId) return campaignActivity(campaignId, record);

  const { score } = replay.game.snakes[0];
  const onOver = (game: SnakeGameElement): void => {
    if (!isLevel(record.rules)) keepReplay(game.record, preset);
  };
  return () => {
    const text = allTexts();
    return {
      title: text.race,
      main: gameView(
        { options: optionsOf(replay), ghost: record, onOver },
        watchButton(text, preset),
      ),
      footer: html`<p>${fill(text.ghostScored, { score })}</p>${keyHints(text)}`,
    };
  };
}
