import { html, nothing, type TemplateResult } from 'lit';
import type { OverDetail, SnakeGameElement } from '../../element/index.js';
import { FormatError } from '../../formats/document.js';
import { drawStars, type Level } from '../../formats/level.js';
import type { GameRecord } from '../../match/index.js';
import { campaignWins, keyOfLevel, levels } from '../../storage/levels.js';
import { fill } from '../../text/index.js';
import { campaignIds, campaignLevel } from '../boards/campaign.js';
import type { Page, Site, Texts } from '../context.js';
import { difficultyChooser, gameView, watchButton } from './game.js';

/** The goal, and the limits for stars. */
function goals({ goal, stars = [] }: Level, text: Texts): TemplateResult {
  const limits = stars
    .toSorted((a, b) => a - b)
    .map(
      (moves, missed) =>
        html`<p class="limit">${drawStars(3 - missed)} ${fill(text.withinMoves, { moves })}</p>`,
    );
  return html`<p>${goal ? fill(text.goalFoods, { goal }) : text.goalBoard}</p>${limits}`;
}

export function campaignPage(site: Site, asked: string, ghost?: GameRecord): Page {
  const index = (campaignIds as string[]).indexOf(asked);
  if (index < 0) throw new FormatError('cutShort', `there is no level "${asked.slice(0, 40)}"`);
  const [id, next] = campaignIds.slice(index);
  const level = campaignLevel(id);
  let hasWon = false;
  const onOver = ({ game }: SnakeGameElement, { status }: OverDetail): void => {
    hasWon = status === 'won';
    if (!hasWon) return;
    site.store.update(campaignWins, (wins) => campaignWins.merge(wins, { [id]: game.moves }));
    // So that space goes on to the next level, once the last keys of this one are over.
    setTimeout(() => document.querySelector<HTMLElement>('.onward')?.focus(), 500);
  };
  return () => {
    const { text, settings } = site;
    const goOn = (): void => location.assign(`#campaign=${next}`);
    const nextButton = html`<button slot="more" class="onward" @click=${goOn}>${text.nextLevel}</button>`;
    return {
      title: `${index + 1}. ${text[id]}`,
      controls: difficultyChooser(site),
      main: gameView(site, { level, difficulty: settings.values.difficulty, ghost, onOver }, [
        next && hasWon ? nextButton : nothing,
        watchButton(site, level.preset),
      ]),
      footer: html`<p>${text[`${id}Hint`]}</p>${goals(level, text)}`,
    };
  };
}

export function keepLevel(site: Site, level: Level, inPlaceOf?: Level): void {
  const stays = (other: Level): boolean =>
    !inPlaceOf || keyOfLevel(other) !== keyOfLevel(inPlaceOf);
  const isSaved = site.store.update(levels, (all) => levels.merge(all.filter(stays), [level]));
  site.notify((text) => (isSaved ? text.levelKept : text.cannotSave));
}

/** A level from a link or a file, or on trial from the editor. It is stored only if the player asks. */
export function levelPage(site: Site, level: Level, isTrial: boolean): Page {
  return () => {
    const { text, store, settings } = site;
    const isKept = store.read(levels).some((other) => keyOfLevel(other) === keyOfLevel(level));
    const keepButton = html`<button @click=${() => keepLevel(site, level)}>${text.keep}</button>`;
    const { difficulty } = settings.values;
    return {
      title: level.name || text.untitled,
      returnsToLastPage: isTrial,
      controls: isKept || isTrial ? nothing : keepButton,
      main: gameView(
        site,
        { level, difficulty, ...(isTrial && { storageKey: undefined }) },
        watchButton(site, level.preset),
      ),
      footer: goals(level, text),
    };
  };
}
