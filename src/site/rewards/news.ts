// What the player has earned and not been told yet: on the result card if there is one, or else as a notice.
import { html, nothing } from 'lit';
import { Gift, type IconNode } from 'lucide';
import { fill } from '../../text/index.js';
import type { Site, Texts } from '../context.js';
import { icon } from '../controls.js';
import type { News } from '../notices.js';
import { achievements } from './achievements.js';
import './news.css';
import type { Rewards } from './rewards.js';

/** More than these would push the card's buttons off a phone. The rest are under Rewards. */
const MAX_NEWS = 3;

function itemsOf(
  { news }: Rewards,
  text: Texts,
): { icon: IconNode; name: string; hint?: string }[] {
  return [
    ...news.prizes.map((prize) => ({
      icon: Gift,
      name: fill(text.newStyle, { name: text[prize] }),
    })),
    ...news.achievements.map((id) => ({
      icon: achievements[id].icon,
      name: fill(text.newAchievement, { name: text[id] }),
      hint: text[`${id}Hint`],
    })),
  ];
}

export function newsView({ rewards, text }: Site): unknown {
  const items = itemsOf(rewards, text);
  if (items.length === 0) return nothing;
  rewards.noteNewsShown();
  const pills = items
    .slice(0, MAX_NEWS)
    .map((item) => html`<span title=${item.hint ?? nothing}>${icon(item.icon)}${item.name}</span>`);
  const count = items.length - MAX_NEWS;
  const rest = count > 0 ? html`<small>${fill(text.moreNews, { count })}</small>` : nothing;
  // There is room to say what it was for only if it came alone.
  const hint =
    items.length === 1 && items[0].hint ? html`<small>${items[0].hint}</small>` : nothing;
  return html`<p slot="more" class="news">${pills}${hint}${rest}</p>`;
}

export function newsMessage({ rewards, text }: Site): News | undefined {
  if (rewards.isNewsShown || itemsOf(rewards, text).length === 0) return undefined;
  const { achievements: earned, prizes } = rewards.news;
  const namesIn = (language: Texts): string =>
    [
      ...earned.map((id) => language[id]),
      ...prizes.map((prize) => fill(language.underStyle, { name: language[prize] })),
    ].join(' · ');
  return {
    message: (language) => fill(language.youEarned, { names: namesIn(language) }),
    dismiss: () => rewards.clearNews(),
  };
}
