// The map of the campaign, under the ways to all else that has to do with levels.
import { html, nothing, type TemplateResult } from 'lit';
import { ListOrdered } from 'lucide';
import { type CampaignId, campaignIds, placeOf } from '../../boards/campaign.js';
import { challengeOf } from '../../challenges/challenge.js';
import type { MenuPage, Site } from '../context.js';
import { iconButton } from '../controls.js';
import { openFileButton } from '../files.js';
import { campaignStanding } from '../front-door/standings.js';
import { ownLevelsMenu } from './own-levels.js';
import { worldMap } from './world-map.js';

function leaderboardLink({ text, online }: Site, level: CampaignId): TemplateResult {
  const show = (): void => {
    const { leaderboard } = challengeOf({ kind: 'campaign', level, difficulty: 'normal' });
    if (leaderboard) online?.showLeaderboard(leaderboard);
  };
  return html`<button @click=${show}>${placeOf(level) + 1}. ${text[level]}</button>`;
}

const leaderboardsMenu: MenuPage = {
  title: 'leaderboards',
  render(site) {
    const open = campaignIds.filter(campaignStanding(site).isOpen);
    return html`<div class="level-list">${open.map((level) => leaderboardLink(site, level))}</div>`;
  },
};

export function levelsMenu(site: Site): TemplateResult {
  const { text } = site;
  const leaderboards = iconButton(text.leaderboards, ListOrdered, () =>
    site.showMenu(leaderboardsMenu),
  );
  return html`<div class="level-tools">
      <button data-name="ownLevels" @click=${() => site.showMenu(ownLevelsMenu)}>${text.ownLevels}</button>
      ${openFileButton(site)}
      ${site.online ? leaderboards : nothing}
    </div>
    ${worldMap(site)}`;
}
