import { html, nothing, type TemplateResult } from 'lit';
import { CalendarDays, Flame, MessageSquareText } from 'lucide';
import { type Daily, dailyOf, type Medal, medalFor, replayNameOf } from '../../boards/daily.js';
import { isDate, isOnTime, localDate } from '../../boards/dates.js';
import type { SnakeGameElement } from '../../element/index.js';
import { modeNames, resolveRules } from '../../engine/index.js';
import { unpackRecord } from '../../formats/record.js';
import { bestReplayOn } from '../../storage/replays.js';
import { datesPlayed, dayOn, days } from '../../storage/rewards.js';
import { results, scoreboardId } from '../../storage/scores.js';
import type { Store } from '../../storage/store.js';
import { fill } from '../../text/index.js';
import type { Page, Site, Texts } from '../context.js';
import { icon, iconButton } from '../controls.js';
import { calendarMenu, medalNames, medalView, streakNow } from '../menu/calendar.js';
import { copyableText, shareDaily } from '../menu/share.js';
import { type Ghost, gameView, ghostVerdict, keepReplay } from './game.js';
import { resultButtons, tryNext } from './result.js';

const medalSigns = ['', '🥉', '🥈', '🥇'];

const goalOf = ({ goal, options }: Daily, text: Texts): string =>
  fill(text[`${goal}Goal`], {
    goal: options.goal ?? 0,
    seconds: (options.timeLimitMs ?? 0) / 1000,
  });

function goals(daily: Daily, text: Texts): TemplateResult {
  const { goal, targets } = daily;
  const targetViews = targets.map((target, index) => {
    const inMoves = index === 0 ? text.toFinish : fill(text.withinMoves, { moves: target });
    return html`<p class="essential target">${medalView((index + 1) as Medal, text)}${goal === 'sprint' ? inMoves : target}</p>`;
  });
  return html`<p class="essential"><b>${goalOf(daily, text)}</b></p>${targetViews}`;
}

/** A few lines for a chat, with a short link and no ghost. */
function shareAsText(site: Site, date: string, daily: Daily): void {
  const { text } = site;
  const { snakes, moves } = (site.game as SnakeGameElement).game;
  const { score } = snakes[0];
  const streak = streakNow(site);
  const modes = modeNames.filter((name) => daily.options[name]).map((name) => text[name]);
  const message = [
    `${text.title} ${date} ${medalSigns[medalFor(daily, score, moves)]}`.trim(),
    goalOf(daily, text),
    [fill(text.dailyResult, { score, moves }), modes.join(' + '), streak > 1 && `🔥 ${streak}`]
      .filter((part) => part)
      .join(' · '),
    `${location.origin}${location.pathname}#daily=${date}`,
  ].join('\n');
  site.showMenu({ title: 'share', render: () => copyableText(site, text.link, message) });
}

/** Nothing shows the single results of a past challenge, and years of them would fill the browser's storage. */
function forgetOldResults(store: Store): void {
  const today = localDate();
  const past = [...datesPlayed(store)]
    .filter((date) => isDate(date) && !isOnTime(date, today))
    .sort();
  const boards = past
    .slice(-3)
    .map((date) => scoreboardId(resolveRules(dailyOf(date).options), date));
  const keys = boards.flatMap((board) => store.keys(`${results.name}/${board}/`));
  if (keys.length > 0) store.remove(...keys);
}

/** The ghost is the one given, such as a friend's, or else the player's own best run. */
export function dailyPage(site: Site, date: string, givenGhost?: Ghost): Page {
  const { store } = site;
  const daily = dailyOf(date);
  const { options } = daily;
  const board = `daily-${date}`;
  const findOwnBest = (): Ghost | undefined => {
    const kept = bestReplayOn(store, replayNameOf(date));
    return (
      kept && {
        record: unpackRecord(kept.record),
        score: kept.score,
        hasWon: kept.score === options.goal,
      }
    );
  };
  forgetOldResults(store);
  let ownBest = findOwnBest();
  /** The date on which the present game was set up. */
  let begunOn = localDate();
  const onEnd = (element: SnakeGameElement): void => {
    const { snakes, moves } = element.game;
    const { score } = snakes[0];
    keepReplay(site, element, 'standard');
    site.online?.noteGame(board, element);
    if (score > 0)
      days.add(store, {
        date,
        score,
        medal: medalFor(daily, score, moves),
        isOnTime: isOnTime(date, begunOn),
      });
  };
  const onReady = (): void => {
    // A new best run is the ghost from the next game on.
    ownBest = findOwnBest();
    begunOn = localDate();
  };
  const verdict = (): unknown => {
    const { game, text } = site;
    if (game?.phase !== 'over' || !dayOn(store, date)) return nothing;
    const medal = medalFor(daily, game.game.snakes[0].score, game.game.moves);
    return html`<p slot="more" class="verdict">
      ${medal > 0 ? html`<span>${medalView(medal, text)}${text[medalNames[medal]]}</span>` : nothing}
      ${isOnTime(date, begunOn) ? html`<span>${icon(Flame)}${fill(text.streak, { days: streakNow(site) })}</span>` : nothing}
      <button title=${text.resultAsText} @click=${() => shareAsText(site, date, daily)}>${icon(MessageSquareText)}${text.forAChat}</button>
    </p>`;
  };
  return () => {
    const { text } = site;
    const ghost = givenGhost ?? ownBest;
    const buttons = resultButtons(site, 'standard', ({ record, game }) =>
      shareDaily(site, date, record, game),
    );
    // The weekly boards come round again, so each date has a scoreboard of its own.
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
      preset: 'standard',
      controls: [
        site.online?.leaderboardIcon(board),
        iconButton(text.calendar, CalendarDays, () => site.showMenu(calendarMenu(date))),
      ],
      main: gameView(site, props, [
        verdict(),
        ghostVerdict(site, ghost),
        buttons,
        site.online?.leaderboardButton(board),
        tryNext(site),
      ]),
      footer: html`${goals(daily, text)}${ghost ? html`<p>${fill(text.ghostScored, { score: ghost.score })}</p>` : nothing}`,
    };
  };
}
