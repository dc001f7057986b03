// The campaign: six worlds, each with a winding path of levels.

import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { Crown, Lock, Star } from 'lucide';
import {
  type CampaignId,
  campaignLevel,
  placeOf,
  type World,
  worlds,
} from '../../boards/campaign.js';
import { drawStars } from '../../objective/index.js';
import { fill } from '../../text/index.js';
import { levelAddress } from '../addresses.js';
import type { Site } from '../context.js';
import { continueBadge, icon } from '../controls.js';
import { viewOfDrawing } from '../editor/view-of-drawing.js';
import { type CampaignStanding, campaignStanding } from '../front-door/standings.js';
import { gamePicture } from '../pictures.js';
import './world-map.css';

function bringIntoSight(element: Element | undefined): void {
  // It is not in the page yet.
  if (element) queueMicrotask(() => element.scrollIntoView({ block: 'center' }));
}

function stop(
  site: Site,
  { look, levels }: World,
  id: CampaignId,
  progress: CampaignStanding,
): TemplateResult {
  const { text, settings, rewards } = site;
  const unfinished = progress.unfinished.get(id);
  // A retired level keeps its stop for as long as a game of it is unfinished.
  const level = unfinished?.level ?? id;
  const name = html`<span class="name">${placeOf(id) + 1}. ${text[level]}</span>`;
  const crown = id === levels.at(-1) ? html`<span class="badge">${icon(Crown)}</span>` : nothing;
  if (!progress.isOpen(id))
    return html`<span class="stop shut"><span class="lock" role="img" aria-label=${text.notOpenYet}>${icon(Lock)}</span>${name}${crown}</span>`;
  const stars = rewards.starsOn(id);
  const isNext = level === progress.next;
  const address = levelAddress(settings, level, unfinished?.difficulty);
  return html`<a class="button stop ${isNext ? 'next' : ''}" href=${address} ${isNext ? ref(bringIntoSight) : nothing}>
    ${gamePicture(viewOfDrawing(campaignLevel(level)), settings.appearanceOf(look))}${name}
    <span class="stars" role="img" aria-label=${fill(text.starsOfThree, { stars })}>${drawStars(stars)}</span>
    ${crown}${unfinished ? continueBadge(text) : nothing}
  </a>`;
}

export function worldMap(site: Site): TemplateResult[] {
  const progress = campaignStanding(site);
  return worlds.map((world) => {
    const stars = world.levels.reduce((sum, id) => sum + site.rewards.starsOn(id), 0);
    return html`<section class="world" data-look=${world.look}>
      <h3>${site.text[world.id]}<small>${icon(Star)}${stars}/${world.levels.length * 3}</small></h3>
      <div class="path">${world.levels.map((id) => stop(site, world, id, progress))}</div>
    </section>`;
  });
}
