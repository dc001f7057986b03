// Lifetime figures, a chart of the player's progress, and the achievements.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { activities } from '../../storage/rewards.js';
import { fill } from '../../text/index.js';
import type { Site } from '../context.js';
import { icon } from '../controls.js';
import {
  type Achievement,
  type AchievementId,
  achievementIds,
  achievements,
  prices,
  type Standing,
} from '../rewards/achievements.js';
import type { Prize } from '../rewards/rewards.js';
import './rewards.css';

const DAYS_SHOWN = 30;

/** A bar for the longest snake of each of the last days played, under a line for the record so far. */
function chart({ store, text, language }: Site): TemplateResult {
  const byDate = new Map<string, number>();
  for (const { date, longest } of store.list(activities))
    byDate.set(date, Math.max(longest, byDate.get(date) ?? 0));
  let record = 0;
  const all = [...byDate].sort().map(([date, longest]) => {
    record = Math.max(record, longest);
    return { date, longest, record };
  });
  // What was played before there were figures has no real date.
  const shown = all.filter(({ date }) => date > '2000').slice(-DAYS_SHOWN);
  if (shown.length === 0) return html`<p>${text.noResults}</p>`;
  const slots = Math.max(shown.length, 7);
  const top = (length: number): number => 100 - (96 * length) / record;
  const nameOf = (date: string): string =>
    new Date(date).toLocaleDateString(language, {
      month: 'short',
      day: 'numeric',
      timeZone: 'UTC',
    });
  const bars = shown.map(
    ({ date, longest }, index) =>
      svg`<rect x=${index + 0.15} y=${top(longest)} width="0.7" height=${100 - top(longest)}><title>${nameOf(date)}: ${longest}</title></rect>`,
  );
  const line = shown
    .map((day, index) => `${index} ${top(day.record)} ${index + 1} ${top(day.record)}`)
    .join(' ');
  const label = shown.map(({ date, longest }) => `${nameOf(date)}: ${longest}`).join(', ');
  return html`<figure class="chart">
    <figcaption>${text.chartTitle}<b>${record}</b></figcaption>
    <svg viewBox="0 0 ${slots} 100" preserveAspectRatio="none" role="img" aria-label=${label}>${bars}<polyline points=${line}></polyline></svg>
    <small>${shown
      .slice(-7)
      .map(({ date, longest }) => `${nameOf(date)}: ${longest}`)
      .join(' · ')}</small>
  </figure>`;
}

function achievementView({ text }: Site, id: AchievementId, standing: Standing): TemplateResult {
  const achievement: Achievement = achievements[id];
  const isEarned = standing.has(id);
  const [done, needed] = achievement.progress?.(standing) ?? [0, 1];
  const prize = (Object.keys(prices) as Prize[]).find((one) => prices[one] === id);
  return html`<li class=${isEarned ? 'earned' : ''}>
    <span class="emblem" role="img" aria-label=${isEarned ? text.earned : text.notEarned}>${icon(achievement.icon)}</span>
    <div>
      <b>${text[id]}</b> <small>${text[`${id}Hint`]}${prize ? html` <em>${fill(text.opens, { name: text[prize] })}</em>` : nothing}</small>
      ${needed > 1 && !isEarned ? html`<small><progress max=${needed} value=${done} aria-hidden="true"></progress> ${done}/${needed}</small>` : nothing}
    </div>
  </li>`;
}

export function rewardsMenu(site: Site): TemplateResult {
  const { text, language, rewards } = site;
  const { standing } = rewards;
  const { games, foods, moves, seconds } = standing.figures;
  const figures: [string, number][] = [
    [text.gamesPlayed, games],
    [text.foodsEaten, foods],
    [text.moves, moves],
    [text.minutesPlayed, Math.round(seconds / 60)],
    [text.storedStars, standing.stars],
    [text.longestStreak, standing.longestStreak],
  ];
  const earned = achievementIds.filter(standing.has).length;
  return html`<dl class="figures">${figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value.toLocaleString(language)}</dd></div>`)}</dl>
    ${chart(site)}
    <h3>${text.achievements} ${earned}/${achievementIds.length}</h3>
    <ul class="achievements">${achievementIds.map((id) => achievementView(site, id, standing))}</ul>`;
}
