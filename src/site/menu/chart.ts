// The chart of the player's longest snake on each day.
import { html, nothing, type TemplateResult } from 'lit';
import { Trophy } from 'lucide';
import { activities } from '../../storage/rewards.js';
import type { Store } from '../../storage/store.js';
import type { Site } from '../context.js';
import { icon } from '../controls.js';
import './chart.css';

const DAYS_SHOWN = 30;
/** So many bars have room for their numbers. There are never fewer places for one. */
const WIDE_BARS = 7;

interface Day {
  readonly date: string;
  readonly longest: number;
  /** Whether no day before it had so long a snake. */
  readonly isRecord: boolean;
}

/** Oldest first. */
function daysIn(store: Store): Day[] {
  const byDate = new Map<string, number>();
  for (const { date, longest } of store.list(activities))
    byDate.set(date, Math.max(longest, byDate.get(date) ?? 0));
  let record = 0;
  return [...byDate].sort().map(([date, longest]) => {
    const isRecord = longest > record;
    record = Math.max(record, longest);
    return { date, longest, isRecord };
  });
}

/** A bar for each of the last days played. Those that set a record are gold. */
export function chart({ store, text, language }: Site): TemplateResult {
  const all = daysIn(store);
  // What was played before there were figures has no real date.
  const shown = all.filter(({ date }) => date > '2000').slice(-DAYS_SHOWN);
  if (shown.length === 0) return html`<p>${text.chartToCome}</p>`;
  const record = Math.max(...all.map(({ longest }) => longest));
  const format = new Intl.DateTimeFormat(language, {
    month: 'short',
    day: 'numeric',
    timeZone: 'UTC',
  });
  const dateOf = ({ date }: Day): string => format.format(new Date(date));
  const describe = (day: Day): string => `${dateOf(day)}: ${day.longest}`;
  const bar = (day: Day): TemplateResult => html`<span title=${describe(day)}>
    <i class=${day.isRecord ? 'record' : nothing} .style=${`height:${(100 * day.longest) / record}%`}></i>
    ${shown.length <= WIDE_BARS ? html`<b>${day.longest}</b>` : nothing}
  </span>`;
  const toCome = Array.from({ length: WIDE_BARS - shown.length }, () => html`<span></span>`);
  const ends = new Set([shown[0], shown[shown.length - 1]]);
  return html`<figure class="chart">
    <figcaption>${text.chartTitle}<b>${icon(Trophy)}${record}</b></figcaption>
    <div class="bars" role="img" aria-label=${shown.map(describe).join(', ')}>${shown.map(bar)}${toCome}</div>
    <small>${[...ends].map(dateOf).join(' – ')}</small>
  </figure>`;
}
