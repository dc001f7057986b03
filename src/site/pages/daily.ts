// What a daily challenge adds to the page: its medal, the streak and the calendar.

import { html, nothing } from 'lit';
import { CalendarDays, Flame, MessageSquareText } from 'lucide';
import { isOnTime, localDate } from '../../boards/dates.js';
import { type Challenge, dailyChallenge } from '../../challenges/challenge.js';
import { streakIn } from '../../challenges/standings.js';
import { modeNames } from '../../engine/index.js';
import { hasProgress, type Result, starsOf } from '../../objective/index.js';
import { fill, type SiteTexts } from '../../text/index.js';
import { capitalized, describeDaily, describeObjective } from '../../text/results.js';
import { siteUrl } from '../addresses.js';
import type { Site } from '../context.js';
import { icon, iconButton } from '../controls.js';
import { loadOrNotify } from '../errors.js';
import { calendarMenu, rescueLink } from '../menu/calendar.js';
import { medalNames, medalView } from '../rewards/medal.js';
import type { Extras } from './challenge.js';
import { tryNext } from './result.js';

const medalSigns = ['', '🥉', '🥈', '🥇'];

/** What a chat is told of a day's result, in a streak of so many `days`. */
export function chatLines(date: string, result: Result, days: number, text: SiteTexts): string[] {
  const { rules, objective, targets = {} } = dailyChallenge(date);
  const modes = modeNames.filter((name) => rules[name]).map((name) => text[name]);
  const outcome = capitalized(describeDaily(result, text));
  return [
    `${text.title} ${date} ${medalSigns[starsOf(result, targets)]}`.trim(),
    describeObjective(objective, text, rules.timeLimitMs),
    [outcome, modes.join(' + '), days > 1 && `🔥 ${days}`].filter((part) => part).join(' · '),
  ];
}

/** A few lines for a chat, with a short link and no ghost. */
async function shareAsText(site: Site, date: string, result: Result): Promise<void> {
  const message = [
    ...chatLines(date, result, streakIn(site.store).days, site.text),
    `${siteUrl()}#daily=${date}`,
  ].join('\n');
  (await loadOrNotify(site, import('../menu/share.js')))?.shareText(site, message);
}

function verdictView(site: Site, date: string, challenge: Challenge, result: Result): unknown {
  const { text } = site;
  const medal = starsOf(result, challenge.targets ?? {});
  const { days } = streakIn(site.store);
  const streak = html`<span>${icon(Flame)}${fill(text.streak, { days })}</span>`;
  const share = (): unknown => shareAsText(site, date, result);
  return html`<p slot="more" class="verdict result-buttons">
    ${medal > 0 ? html`<span>${medalView(medal, text)}${text[medalNames[medal]]}</span>` : nothing}
    ${isOnTime(date) && days > 0 ? streak : nothing}
    <button title=${text.resultAsText} @click=${share}>${icon(MessageSquareText)}${text.forAChat}</button>
  </p>`;
}

/** Whether this date counts for the streak, and what else would. */
function streakNote(site: Site, date: string): unknown {
  const { text } = site;
  const { rescue } = streakIn(site.store);
  if (date === localDate()) return rescueLink(site);
  if (date === rescue?.date)
    return html`<p class="essential">${fill(text.savesStreak, { days: rescue.days })}</p>`;
  const note = isOnTime(date) ? text.notToday : text.notForStreak;
  return html`<p class="essential">${note} <a href="#daily">${text.playToday}</a></p>`;
}

export function dailyExtras(
  site: Site,
  date: string,
  challenge: Challenge,
  result?: Result,
): Extras {
  const { text, online } = site;
  const { rescue } = streakIn(site.store);
  return {
    controls: [
      online?.leaderboardIcon(`${challenge.leaderboard}`),
      iconButton(text.calendar, CalendarDays, () => site.showMenu(calendarMenu(date))),
    ],
    verdict: result && hasProgress(result) ? verdictView(site, date, challenge, result) : nothing,
    onward:
      rescue && rescue.date !== date
        ? html`<div slot="more">${rescueLink(site)}</div>`
        : tryNext(site),
    footer: streakNote(site, date),
  };
}
