import { html, nothing } from 'lit-html';
import type { OverDetail, SnakeGameElement } from '../../element/index.js';
import { FormatError } from '../../formats/document.js';
import { drawStars, type Level } from '../../formats/level.js';
import type { GameRecord } from '../../play/index.js';
import { campaignWins, keyOfLevel, levels } from '../../storage/levels.js';
import { fill } from '../../text/index.js';
import { type Activity, gameView } from '../activity.js';
import { type AllTexts, allTexts } from '../all-texts.js';
import { campaignIds, campaignLevel } from '../boards/campaign.js';
import { difficultyChooser, watchButton } from '../free-play.js';
import { notify } from '../notice.js';
import { settings, store } from '../state.js';
import { goBack } from './places.js';

function aims({ goal, stars = [] }: Level, text: AllTexts): unknown {
  const limits = stars
    .toSorted((a, b) => a - b)
    .map(
      (moves, missed) =>
        html`<p class="limit">${drawStars(3 - missed)} ${fill(text.withinMoves, { moves })}</p>`,
    );
  return html`<p>${goal ? fill(text.goalFoods, { goal }) : text.goalBoard}</p>${limits}`;
}

export function campaignActivity(asked: string, ghost?: GameRecord): Activity {
  const index = (campaignIds as string[]).indexOf(asked);
  if (index < 0) throw new FormatError('cutShort', `there is no level "${asked.slice(0, 40)}"`);
  const [id, next] = campaignIds.slice(index);
  const level = campaignLevel(id);
  let hasWon = false;
  const onOver = ({ game }: SnakeGameElement, { status }: OverDetail): void => {
    hasWon = status === 'won';
    if (!hasWon) return;
    store.update(campaignWins, (wins) => campaignWins.merge(wins, { [id]: game.moves }));
    // So that space goes on to the next level, once the last keys of this one are over.
    setTimeout(() => document.querySelector<HTMLElement>('.onward')?.focus(), 500);
  };
  return () => {
    const text = allTexts();
    const goOn = html`<button slot="more" class="onward" @click=${() => location.assign(`#campaign=${next}`)}>${text.nextLevel}</button>`;
    return {
      title: `${index + 1}. ${text[id]}`,
      controls: difficultyChooser(text),
      main: gameView({ level, difficulty: settings.difficulty, ghost, onOver }, [
        next && hasWon ? goOn : nothing,
        watchButton(text, level.preset),
      ]),
      footer: html`<p>${text[`${id}Hint`]}</p>${aims(level, text)}`,
    };
  };
}

export function keepLevel(level: Level, inPlaceOf?: Level): void {
  const isKept = (other: Level): boolean =>
    !inPlaceOf || keyOfLevel(other) !== keyOfLevel(inPlaceOf);
  const isSaved = store.update(levels, (all) => levels.merge(all.filter(isKept), [level]));
  notify(() => allTexts()[isSaved ? 'levelKept' : 'cannotSave']);
}

/** A level from a link, a file or the editor. It is stored only if the player asks. */
export function levelActivity(level: Level, isTrial: boolean): Activity {
  return () => {
    const text = allTexts();
    const isKept = store.read(levels).some((other) => keyOfLevel(other) === keyOfLevel(level));
    const keep = (): void => keepLevel(level);
    return {
      title: level.name || text.untitled,
      onBack: isTrial ? goBack : undefined,
      controls: isKept || isTrial ? nothing : html`<button @click=${keep}>${text.keep}</button>`,
      main: gameView(
        { level, difficulty: settings.difficulty, ...(isTrial && { storageKey: undefined }) },
        watchButton(text, level.preset),
      ),
      footer: aims(level, text),
    };
  };
}
