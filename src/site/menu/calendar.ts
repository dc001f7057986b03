// The daily challenges of one month, with the player's medals.
import { html, nothing, type TemplateResult } from 'lit';
import { ChevronLeft, ChevronRight, Flame } from 'lucide';
import { addDays, localDate } from '../../boards/dates.js';
import { streakIn } from '../../challenges/standings.js';
import { dayOn } from '../../storage/rewards.js';
import { fill } from '../../text/index.js';
import type { MenuPage, Site } from '../context.js';
import { icon, iconButton } from '../controls.js';
import { medalView } from '../rewards/medal.js';
import './rewards.css';

/** To yesterday's challenge, while playing it would save the streak. */
export function rescueLink({ store, text }: Site): unknown {
  const { rescue } = streakIn(store);
  if (!rescue) return nothing;
  const words = fill(text.rescueStreak, { days: rescue.days });
  return html`<p class="essential rescue"><a href="#daily=${rescue.date}">${words}</a></p>`;
}

function dayView({ store, text }: Site, date: string): TemplateResult {
  const number = Number(date.slice(8));
  const today = localDate();
  const day = dayOn(store, date);
  if (date > today && !day) return html`<span class="to-come">${number}</span>`;
  const kind = day && (day.isOnTime ? 'onTime' : 'late');
  return html`<a
    class="button ${kind ?? ''}" href="#daily=${date}" title=${kind ? text[`${kind}Day`] : nothing}
    aria-current=${date === today ? 'date' : nothing}
  >${number}${day ? medalView(day.medal, text) : nothing}${day?.isOnTime ? icon(Flame) : nothing}</a>`;
}

export function calendarMenu(around: string): MenuPage {
  let first = `${around.slice(0, 8)}01`;
  const render = (site: Site): TemplateResult => {
    const { text, language } = site;
    const format = (date: string, parts: Intl.DateTimeFormatOptions): string =>
      new Date(date).toLocaleDateString(language, { ...parts, timeZone: 'UTC' });
    const turn = (days: number): void => {
      first = `${addDays(first, days).slice(0, 8)}01`;
      site.requestUpdate();
    };
    const monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
    const dates = Array.from({ length: 42 }, (_, index) => addDays(monday, index));
    const isThisMonthOrLater = first.slice(0, 7) >= localDate().slice(0, 7);
    const isInMonth = (date: string): boolean => date.startsWith(first.slice(0, 8));
    return html`<p class="streak">${icon(Flame)}${fill(text.streak, { days: streakIn(site.store).days })}</p>
      ${rescueLink(site)}
      <div class="month">
        ${iconButton(text.monthBefore, ChevronLeft, () => turn(-1), { isDisabled: first < '2000' })}
        <h3 aria-live="polite">${format(first, { year: 'numeric', month: 'long' })}</h3>
        ${iconButton(text.monthAfter, ChevronRight, () => turn(31), { isDisabled: isThisMonthOrLater })}
      </div>
      <div class="calendar">
        ${dates.slice(0, 7).map((date) => html`<small aria-hidden="true">${format(date, { weekday: 'narrow' })}</small>`)}
        ${dates.map((date) => (isInMonth(date) ? dayView(site, date) : html`<span></span>`))}
      </div>
      <p>${text.streakHint} ${text.calendarKey}</p>`;
  };
  return { title: 'calendar', render };
}
