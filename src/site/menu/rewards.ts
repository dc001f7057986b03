// Lifetime figures, a chart of the player's progress, and the achievements.
import { html, nothing, type TemplateResult } from 'lit';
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
import { chart } from './chart.js';
import './rewards.css';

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
    [text.starsEarned, standing.stars],
    [text.longestStreak, standing.longestStreak],
  ];
  const earned = achievementIds.filter(standing.has).length;
  return html`<dl class="figures">${figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value.toLocaleString(language)}</dd></div>`)}</dl>
    ${chart(site)}
    <h3>${text.achievements} ${earned}/${achievementIds.length}</h3>
    <small>${text.arenaAchievements}</small>
    <ul class="achievements">${achievementIds.map((id) => achievementView(site, id, standing))}</ul>`;
}
