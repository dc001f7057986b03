// What a level adds to the page: the way to the next one, or a button to keep it.
import { html, nothing } from 'lit';
import { type CampaignId, campaignIds, placeOf } from '../../boards/campaign.js';
import { starsOn } from '../../challenges/standings.js';
import type { Level } from '../../formats/level.js';
import { isWon, type Result } from '../../objective/index.js';
import { keepLevel, keyOfLevel } from '../../storage/levels.js';
import type { Site } from '../context.js';
import { campaignStanding } from '../front-door/standings.js';
import type { Extras } from './challenge.js';

export function campaignExtras(site: Site, id: CampaignId, result?: Result): Extras {
  const { text } = site;
  const hint = html`<p>${text[`${id}Hint`]}</p>`;
  const next = campaignIds.at(placeOf(id) + 1);
  if (!next || !result) return { hint };
  // In place of this level, so that Back leads out of the levels and not through them all.
  const goOn = (): void => location.replace(`#campaign=${next}`);
  if (isWon(result))
    return {
      hint,
      verdict: html`<button slot="more" class="onward" @click=${goOn}>${text.nextLevel}</button>`,
    };
  const words = starsOn(site.store, id) > 0 ? text.nextLevel : text.skipLevel;
  const skip = html`<button slot="more" class="try-next" @click=${goOn}>${words}</button>`;
  return { hint, verdict: campaignStanding(site).isOpen(next) ? skip : nothing };
}

/** Resolves to whether it was kept. If not, the player has been told. */
export async function keepOrNotify(site: Site, level: Level, inPlaceOf?: Level): Promise<boolean> {
  const isKept = await keepLevel(site.store, level, inPlaceOf);
  if (isKept) {
    site.protectStorage();
    site.rewards.awardStanding();
  } else site.notify((text) => text.levelNotKept);
  return isKept;
}

/** A level from a link or a file is stored only if the player asks. */
export function keepButton(site: Site, level: Level): unknown {
  if (site.store.isSaved(keyOfLevel(level))) return nothing;
  const keep = async (): Promise<void> => {
    if (await keepOrNotify(site, level)) site.notify((text) => text.levelKept);
  };
  return html`<button @click=${keep}>${site.text.keep}</button>`;
}
