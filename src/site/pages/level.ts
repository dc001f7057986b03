import { html, nothing, type TemplateResult } from 'lit';
import {
  campaignIds,
  campaignLevel,
  campaignProgress,
  rivalsIn,
  worldOf,
} from '../../boards/campaign.js';
import type { OverDetail, SnakeGameElement } from '../../element/index.js';
import { drawStars, goalOf, type Level } from '../../formats/level.js';
import { campaignWins, keepLevel, keyOfLevel, survivals } from '../../storage/levels.js';
import { fill } from '../../text/index.js';
import type { Page, Site, Texts } from '../context.js';
import { AddressError } from '../errors.js';
import { difficultyChooser, type Ghost, gameView, ghostVerdict } from './game.js';
import { resultButtons } from './result.js';

function describeGoal(level: Level, text: Texts, hasRivals: boolean): string {
  const { kind, count } = goalOf(level);
  const words = {
    foods: hasRivals ? text.goalRace : text.goalFoods,
    escape: count > 0 ? text.goalEscape : text.goalExit,
    survive: text.goalSurvive,
    fullBoard: text.goalBoard,
  };
  return fill(words[kind], { goal: count, seconds: count });
}

/** The goal, and the limits for stars. */
function goals(level: Level, text: Texts, hasRivals = false): TemplateResult {
  const { stars = [], starScores = [] } = level;
  const limits = [
    [...stars].sort((a, b) => a - b).map((moves) => fill(text.withinMoves, { moves })),
    [...starScores].sort((a, b) => b - a).map((score) => fill(text.withScore, { score })),
  ].flatMap((lines) =>
    lines.map((line, missed) => html`<p class="essential">${drawStars(3 - missed)} ${line}</p>`),
  );
  return html`<p class="essential"><b>${describeGoal(level, text, hasRivals)}</b></p>${limits}`;
}

export function campaignPage(site: Site, asked: string, ghost?: Ghost): Page {
  const index = (campaignIds as string[]).indexOf(asked);
  if (index < 0) throw new AddressError('unknownAddress', asked);
  const [id, next] = campaignIds.slice(index);
  const level = campaignLevel(id);
  const { look } = worldOf(id);
  const rivals = rivalsIn(id);
  const seats = ['person' as const, ...rivals];
  let hasWon = false;
  const board = `level-${id}`;
  const onOver = (element: SnakeGameElement, { winner }: OverDetail): void => {
    const { game } = element;
    hasWon = winner === 0;
    if (!hasWon) return;
    site.online?.noteGame(board, element);
    if (level.starScores) survivals.add(site.store, { level: id, score: game.snakes[0].score });
    else campaignWins.add(site.store, { level: id, moves: game.moves });
    // So that space goes on to the next level, once the last keys of this one are over.
    setTimeout(() => document.querySelector<HTMLElement>('.onward')?.focus(), 500);
  };
  // In place of this level, so that Back leads out of the levels and not through them all.
  const goOn = (): void => location.replace(`#campaign=${next}`);
  const nextButton = (): unknown => {
    const { text, rewards, game } = site;
    if (!next || game?.phase !== 'over') return nothing;
    if (hasWon)
      return html`<button slot="more" class="onward" @click=${goOn}>${text.nextLevel}</button>`;
    if (!campaignProgress(rewards.starsOn).isOpen(next)) return nothing;
    return html`<button slot="more" class="try-next" @click=${goOn}>${text.skipLevel}</button>`;
  };
  return () => {
    const { text, settings } = site;
    const { difficulty } = settings.values;
    const props = { level, look, seats, rounds: 1, difficulty, ghost: ghost?.record, onOver };
    return {
      title: `${index + 1}. ${text[id]}`,
      preset: look,
      controls: difficultyChooser(site),
      main: gameView(site, props, [
        ghostVerdict(site, ghost),
        nextButton(),
        resultButtons(site, level.preset),
        site.online?.leaderboardButton(board),
      ]),
      footer: html`<p>${text[`${id}Hint`]}</p>${goals(level, text, rivals.length > 0)}`,
    };
  };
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
