import { html, nothing, type TemplateResult } from 'lit';
import type { OverDetail, SnakeGameElement } from '../../element/index.js';
import { drawStars, type Level } from '../../formats/level.js';
import { campaignWins, keepLevel, keyOfLevel } from '../../storage/levels.js';
import { fill } from '../../text/index.js';
import { campaignIds, campaignLevel } from '../boards/campaign.js';
import type { Page, Site, Texts } from '../context.js';
import { AddressError } from '../errors.js';
import { difficultyChooser, type Ghost, gameView, ghostVerdict } from './game.js';
import { resultButtons } from './result.js';

/** The goal, and the limits for stars. */
function goals({ goal, stars = [] }: Level, text: Texts): TemplateResult {
  const limits = [...stars]
    .sort((a, b) => a - b)
    .map(
      (moves, missed) =>
        html`<p class="essential">${drawStars(3 - missed)} ${fill(text.withinMoves, { moves })}</p>`,
    );
  return html`<p>${goal ? fill(text.goalFoods, { goal }) : text.goalBoard}</p>${limits}`;
}

export function campaignPage(site: Site, asked: string, ghost?: Ghost): Page {
  const index = (campaignIds as string[]).indexOf(asked);
  if (index < 0) throw new AddressError('unknownAddress', asked);
  const [id, next] = campaignIds.slice(index);
  const level = campaignLevel(id);
  let hasWon = false;
  const onOver = ({ game }: SnakeGameElement, { status }: OverDetail): void => {
    hasWon = status === 'won';
    if (!hasWon) return;
    campaignWins.add(site.store, { level: id, moves: game.moves });
    // So that space goes on to the next level, once the last keys of this one are over.
    setTimeout(() => document.querySelector<HTMLElement>('.onward')?.focus(), 500);
  };
  return () => {
    const { text, settings } = site;
    // In place of this level, so that Back leads out of the levels and not through them all.
    const goOn = (): void => location.replace(`#campaign=${next}`);
    const nextButton = html`<button slot="more" class="onward" @click=${goOn}>${text.nextLevel}</button>`;
    return {
      title: `${index + 1}. ${text[id]}`,
      preset: level.preset ?? 'standard',
      controls: difficultyChooser(site),
      main: gameView(
        site,
        { level, difficulty: settings.values.difficulty, ghost: ghost?.record, onOver },
        [
          ghostVerdict(site, ghost),
          next && hasWon ? nextButton : nothing,
          resultButtons(site, level.preset),
        ],
      ),
      footer: html`<p>${text[`${id}Hint`]}</p>${goals(level, text)}`,
    };
  };
}

/** Resolves to whether it was kept. If not, the player has been told. */
export async function keepOrNotify(site: Site, level: Level, inPlaceOf?: Level): Promise<boolean> {
  const isKept = await keepLevel(site.store, level, inPlaceOf);
  if (isKept) site.protectStorage();
  else site.notify((text) => text.levelNotKept);
  return isKept;
}

/** A level from a link or a file, or on trial from the editor. It is stored only if the player asks. */
export function levelPage(site: Site, level: Level, isTrial: boolean): Page {
  return () => {
    const { text, store, settings } = site;
    const isKept = store.isSaved(keyOfLevel(level));
    const keep = async (): Promise<void> => {
      if (await keepOrNotify(site, level)) site.notify((later) => later.levelKept);
    };
    const keepButton = html`<button @click=${keep}>${text.keep}</button>`;
    const { difficulty } = settings.values;
    return {
      title: level.name || text.untitled,
      preset: level.preset ?? 'standard',
      returnsToLastPage: isTrial,
      controls: isKept || isTrial ? nothing : keepButton,
      main: gameView(
        site,
        { level, difficulty, ...(isTrial && { storageKey: undefined }) },
        resultButtons(site, level.preset),
      ),
      footer: goals(level, text),
    };
  };
}
