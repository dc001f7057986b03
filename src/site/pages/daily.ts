import { html } from 'lit';
import type { SnakeGameElement } from '../../element/index.js';
import { FormatError } from '../../formats/document.js';
import { unpackRecord } from '../../formats/record.js';
import { type GameRecord, gameOf } from '../../match/index.js';
import { replays } from '../../storage/replays.js';
import { fill } from '../../text/index.js';
import { dailyOptions, dateOf, isDate } from '../boards/daily.js';
import type { Page, Site } from '../context.js';
import { shareDaily } from '../menu/share.js';
import { cardButton, gameView, keepReplay, keyHints } from './game.js';

function bestRunOn({ store }: Site, date: string): GameRecord | undefined {
  const kept = store.read(replays).find((replay) => replay.date === date);
  return kept && unpackRecord(kept.record);
}

/** The ghost is the one given, such as a friend's, or else the player's own best run. */
export function dailyPage(site: Site, date: string, givenGhost?: GameRecord): Page {
  if (!isDate(date)) throw new FormatError('cutShort', `"${date.slice(0, 40)}" is not a date`);
  if (givenGhost && dateOf(givenGhost) !== date) {
    throw new FormatError('cutShort', `the ghost did not play the challenge of ${date}`);
  }
  const options = dailyOptions(date);
  let ghost = givenGhost ?? bestRunOn(site, date);
  const onOver = (game: SnakeGameElement): void => keepReplay(site, game, 'standard');
  // A new best run is the ghost from the next game on.
  const onReady = (): void => {
    ghost = givenGhost ?? bestRunOn(site, date);
  };
  return () => {
    const { text } = site;
    const hint = ghost
      ? fill(text.ghostScored, { score: gameOf(ghost).snakes[0].score })
      : text.dailyHint;
    const share = cardButton(site, text.share, (record) => shareDaily(site, date, record));
    return {
      title: `${text.daily} ${date}`,
      main: gameView(site, { options, ghost, onOver, onReady }, share),
      footer: html`<p>${hint}</p>${keyHints(site)}`,
    };
  };
}
