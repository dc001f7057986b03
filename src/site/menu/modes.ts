// The wall of modes, which the player blends.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { Check, ChevronRight, Dices, Share2, Timer } from 'lucide';
import { sizeOf } from '../../challenges/describe.js';
import {
  findClash,
  type ModeName,
  matchMode,
  modeNames,
  resolveRules,
} from '../../engine/index.js';
import { bestOn, scoreboardId } from '../../storage/scores.js';
import { fill } from '../../text/index.js';
import { siteUrl } from '../addresses.js';
import { writeLink } from '../blend-link.js';
import type { Site } from '../context.js';
import { bestBadge, icon, iconButton } from '../controls.js';
import {
  edgesFor,
  type GameValues,
  isForOnePlayer,
  type ModeValues,
  modeSwitches,
  wraps,
} from '../free-play-options.js';
import { leftOutOfThisMatch } from '../left-out-modes.js';
import { gamePicture } from '../pictures.js';
import { boardMenu } from './board.js';
import './modes.css';
import { previewRecord } from './preview.js';
import { shareText } from './share.js';

/** The engine lists so many gentle variations first, and here they come last. */
const GENTLE_MODES = 4;
const blendable = [
  ...modeNames.slice(GENTLE_MODES),
  ...modeNames.slice(0, GENTLE_MODES),
  'wrapping',
  'timeAttack',
] as const;

type TileName = (typeof blendable)[number] | 'plain';

/** The game as its preset has it: no mode, and its own edges. */
const plain: Partial<ModeValues> = {
  ...Object.fromEntries(modeSwitches.map((name) => [name, false])),
  edges: 'usual',
};

/** What turning a tile on or off does to the settings. */
function changeFor({ preset }: GameValues, name: TileName, isOn: boolean): Partial<ModeValues> {
  if (name === 'plain') return plain;
  return name === 'wrapping' ? { edges: edgesFor(preset, isOn) } : { [name]: isOn };
}

function isOn(values: GameValues, name: TileName): boolean {
  if (name === 'wrapping') return wraps(values);
  if (name !== 'plain') return values[name];
  const hasUsualEdges = edgesFor(values.preset, wraps(values)) === 'usual';
  return hasUsualEdges && !modeSwitches.some((mode) => values[mode]);
}

/** Whether Play leads to a match. */
const isForMatch = ({ playAddress }: Site): boolean => playAddress === '#versus';

const isLeftOut = (site: Site, name: TileName): boolean =>
  isForMatch(site) && name !== 'plain' && name !== 'wrapping' && isForOnePlayer(name);

const isAlwaysOn = (site: Site, name: TileName): boolean => isForMatch(site) && name === matchMode;

interface TileState {
  readonly isChosen: boolean;
  /** A chosen mode that it cannot be played with. */
  readonly clash: ModeName | undefined;
  readonly isDisabled?: boolean;
  /** In place of its hint. */
  readonly note?: string | undefined;
  readonly best?: number;
  onChange(isOn: boolean): void;
}

export function modeTile(
  { text, settings }: Site,
  name: TileName,
  state: TileState,
): TemplateResult {
  const { isChosen, isDisabled = false, note, best = 0, onChange } = state;
  const clash = isChosen ? undefined : state.clash;
  const hint = clash ? fill(text.notWith, { name: text[clash] }) : text[`${name}Hint`];
  const appearance = settings.appearanceOf(settings.values.preset);
  return html`<label class="mode">
    <input
      type="checkbox" name=${name} aria-label=${text[name]} aria-describedby="hint-${name}"
      .checked=${live(isChosen)} ?disabled=${isDisabled || clash !== undefined} @change=${() => onChange(!isChosen)}
    >
    ${gamePicture(previewRecord(name), appearance)}
    <span class="tick">${icon(Check)}</span>
    <b>${name === 'timeAttack' ? icon(Timer) : nothing}${text[name]}</b>
    <small id="hint-${name}" class=${note && !isDisabled ? 'problem' : nothing}>${note ?? hint}</small>
    ${bestBadge(text, best)}
  </label>`;
}

/** How a match differs from free play. A mode that it leaves out can be turned off, but not on. */
function stateInMatch(site: Site, name: TileName, isChosen: boolean): Partial<TileState> {
  const { text } = site;
  if (isAlwaysOn(site, name)) return { isChosen: true, isDisabled: true, note: text.alwaysInMatch };
  return isLeftOut(site, name) ? { isDisabled: !isChosen, note: text.notInMatch } : {};
}

/** Its best is that of the mode alone, on the chosen board. */
function freePlayTile(site: Site, name: TileName): TemplateResult {
  const { settings, store } = site;
  const { values } = settings;
  const alone = settings.optionsWith({ ...plain, ...changeFor(values, name, true) });
  const isChosen = isOn(values, name);
  return modeTile(site, name, {
    isChosen,
    clash: modeNames.find((other) => other === findClash(name, settings.optionsWith({}))),
    best: bestOn(store, scoreboardId(resolveRules(alone))),
    onChange: (isOn) => settings.chooseGame(changeFor(values, name, isOn)),
    ...stateInMatch(site, name, isChosen),
  });
}

/** Two or three modes that can be played together, each of which changes the game. */
function chooseAtRandom(site: Site): void {
  const { settings } = site;
  const { values } = settings;
  const names = blendable.filter(
    (name) =>
      !isOn({ ...values, ...plain }, name) && !isLeftOut(site, name) && !isAlwaysOn(site, name),
  );
  const count = Math.random() < 0.5 ? 2 : 3;
  const chosen = new Set<TileName>();
  let change = plain;
  while (chosen.size < count) {
    const name = names[Math.floor(Math.random() * names.length)];
    if (findClash(name, settings.optionsWith(change))) continue;
    chosen.add(name);
    change = { ...change, ...changeFor(values, name, true) };
  }
  settings.chooseGame(change);
}

function shareBlend(site: Site): void {
  const { text, settings } = site;
  const name = settings.freePlay().title(text);
  const link = `${siteUrl()}?${writeLink(settings.values)}`;
  const message = `${fill(text.blendBoast, { name })}\n${link}`;
  shareText(site, message);
}

export function modesMenu(site: Site): TemplateResult {
  const { text, settings } = site;
  const chosen = blendable
    .filter((name) => isOn(settings.values, name) && !isLeftOut(site, name))
    .map((name) => text[name]);
  const showBoard = (): void => site.showMenu(boardMenu());
  return html`<button class="board-button" data-name="boardAndFood" @click=${showBoard}>
      ${text.boardAndFood}<small>${sizeOf(settings.freePlay().rules)}</small>${icon(ChevronRight)}
    </button>
    ${isForMatch(site) ? leftOutOfThisMatch(site) : nothing}
    <div class="mode-wall" role="group" aria-label=${text.modes}>${['plain' as const, ...blendable].map((name) => freePlayTile(site, name))}</div>
    <div class="actions">
      <p class="blend" role="status">${chosen.length > 0 ? chosen.join(' + ') : text.blendHint}</p>
      <button @click=${() => chooseAtRandom(site)}>${icon(Dices)}${text.randomBlend}</button>
      ${iconButton(text.share, Share2, () => shareBlend(site))}
      <a class="button primary" href=${site.playAddress}>${text.start}</a>
    </div>`;
}
