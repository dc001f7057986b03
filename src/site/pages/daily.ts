import { html } from 'lit';
import type { SnakeGameElement } from '../../element/index.js';
import { unpackRecord } from '../../formats/record.js';
import { bestReplayOn, type KeptReplay } from '../../storage/replays.js';
import { fill } from '../../text/index.js';
import { dailyOptions, dateOf, isDate } from '../boards/daily.js';
import type { Page, Site } from '../context.js';
import { AddressError } from '../errors.js';
import { shareDaily } from '../menu/share.js';
import { type Ghost, gameView, ghostVerdict, keepReplay, keyHints } from './game.js';
import { resultButtons, tryNext } from './result.js';

const ghostOf = (kept: KeptReplay | undefined): Ghost | undefined =>
  kept && { record: unpackRecord(kept.record), score: kept.score };

/** The ghost is the one given, such as a friend's, or else the player's own best run. */
export function dailyPage(site: Site, date: string, givenGhost?: Ghost): Page {
  if (!isDate(date)) throw new AddressError('badDate', date);
  if (givenGhost && dateOf(givenGhost.record) !== date) throw new AddressError('wrongGhost', date);
  const options = dailyOptions(date);
  let ownBest = ghostOf(bestReplayOn(site.store, date));
  const onEnd = (game: SnakeGameElement): void => keepReplay(site, game, 'standard');
  // A new best run is the ghost from the next game on.
  const onReady = (): void => {
    ownBest = ghostOf(bestReplayOn(site.store, date));
  };
  return () => {
    const { text } = site;
    const ghost = givenGhost ?? ownBest;
    const hint = ghost ? fill(text.ghostScored, { score: ghost.score }) : text.dailyHint;
    const buttons = resultButtons(site, 'standard', ({ record, game }) =>
      shareDaily(site, date, record, game),
    );
    // Boards come round again, so each date has a scoreboard of its own.
    const props = {
      options,
      scoreboard: date,
      best: ownBest?.score,
      ghost: ghost?.record,
      onEnd,
      onReady,
    };
    return {
      title: `${text.daily} ${date}`,
      main: gameView(site, props, [ghostVerdict(site, ghost), buttons, tryNext(site)]),
      preset: 'standard',
      footer: html`<p>${hint}</p>${keyHints(site)}`,
    };
  };
}
