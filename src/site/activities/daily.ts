import { html } from 'lit-html';
import type { SnakeGameElement } from '../../element/index.js';
import { FormatError } from '../../formats/document.js';
import { unpackRecord } from '../../formats/record.js';
import { replayData } from '../../formats/replay.js';
import { type GameRecord, gameOf } from '../../play/index.js';
import { replays } from '../../storage/replays.js';
import { fill } from '../../text/index.js';
import { type Activity, cardButton, gameView, keyHints } from '../activity.js';
import { allTexts } from '../all-texts.js';
import { dailyOptions, dateOf, isDate } from '../boards/daily.js';
import { share } from '../menu/share.js';
import { store } from '../state.js';
import { gameElement } from '../widgets.js';
import { keepReplay } from './replay.js';

function shareResult(date: string, record: GameRecord): void {
  const { score } = gameOf(record).snakes[0];
  share({
    words: fill(allTexts().dailyBoast, { date, score, moves: record.moves }),
    route: `daily=${date}&ghost=`,
    data: () => replayData({ record, preset: 'standard' }),
    fileName: `snake-daily-${date}`,
  });
}

function bestRunOn(date: string): GameRecord | undefined {
  const kept = store.read(replays).find((replay) => replay.date === date);
  return kept && unpackRecord(kept.record);
}

/** The ghost is the one given, such as a friend's, or else the player's own best run. */
export function dailyActivity(date: string, friends: GameRecord | undefined): Activity {
  if (!isDate(date)) throw new FormatError('cutShort', `"${date.slice(0, 40)}" is not a date`);
  const options = dailyOptions(date);
  if (friends && dateOf(friends) !== date)
    throw new FormatError('cutShort', `the ghost did not play the challenge of ${date}`);
  let ghost = friends ?? bestRunOn(date);
  const onOver = (game: SnakeGameElement): void => keepReplay(game.record, 'standard');
  return () => {
    const text = allTexts();
    if (!friends && gameElement()?.phase === 'ready') ghost = bestRunOn(date);
    const hint = ghost
      ? fill(text.ghostScored, { score: gameOf(ghost).snakes[0].score })
      : text.dailyHint;
    const shareIt = cardButton(text.share, () =>
      shareResult(date, (gameElement() as SnakeGameElement).record),
    );
    return {
      title: `${text.daily} ${date}`,
      main: gameView({ options, ghost, onOver }, shareIt),
      footer: html`<p>${hint}</p>${keyHints(text)}`,
    };
  };
}
