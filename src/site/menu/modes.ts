// The wall of modes, which the player blends.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { Check, ChevronRight, Dices, Share2, Timer } from 'lucide';
import { sizeOf } from '../../challenges/describe.js';
import { findClash, type ModeName, modeNames, resolveRules } from '../../engine/index.js';
import { bestOn, scoreboardId } from '../../storage/scores.js';
import { fill } from '../../text/index.js';
import { writeLink } from '../blend-link.js';
import type { Site } from '../context.js';
import { bestBadge, icon } from '../controls.js';
import type { ModeValues } from '../free-play-options.js';
import { gamePicture } from '../pictures.js';
import { boardMenu } from './board.js';
import './modes.css';
import { previewRecord } from './preview.js';
import { shareText } from './share.js';

/** The engine lists the gentle variations first, and here they come last. */
const blendable = [
  ...modeNames.slice(4),
  ...modeNames.slice(0, 4),
  'wrapping',
  'timeAttack',
] as const;

type TileName = (typeof blendable)[number] | 'plain';

/** What turning a tile on or off does to the settings. */
function changeFor(name: TileName, isOn: boolean): Partial<ModeValues> {
  if (name === 'plain')
    return Object.assign({}, ...blendable.map((other) => changeFor(other, false)));
  return name === 'wrapping' ? { edges: isOn ? 'wrap' : 'usual' } : { [name]: isOn };
}

function isOn(values: ModeValues, name: TileName): boolean {
  if (name === 'plain') return !blendable.some((other) => isOn(values, other));
  return name === 'wrapping' ? values.edges === 'wrap' : values[name];
}

interface TileState {
  readonly isChosen: boolean;
  /** A chosen mode that it cannot be played with. */
  readonly clash: ModeName | undefined;
  readonly best?: number;
  onChange(isOn: boolean): void;
}

export function modeTile(
  { text, settings }: Site,
  name: TileName,
  state: TileState,
): TemplateResult {
  const { isChosen, best = 0, onChange } = state;
  const clash = isChosen ? undefined : state.clash;
  const appearance = { look: settings.lookOf(settings.values.preset), ...settings.outfit };
  return html`<label class="mode">
    <input
      type="checkbox" name=${name} aria-label=${text[name]} aria-describedby="hint-${name}"
      .checked=${live(isChosen)} ?disabled=${clash !== undefined} @change=${() => onChange(!isChosen)}
    >
    ${gamePicture(previewRecord(name), appearance)}
    <span class="tick">${icon(Check)}</span>
    <b>${name === 'timeAttack' ? icon(Timer) : nothing}${text[name]}</b>
    <small id="hint-${name}">${clash ? fill(text.notWith, { name: text[clash] }) : text[`${name}Hint`]}</small>
    ${bestBadge(text, best)}
  </label>`;
}

/** Its best is that of the mode alone, on the chosen board. */
function freePlayTile(site: Site, name: TileName): TemplateResult {
  const { settings, store } = site;
  const alone = settings.optionsWith({ ...changeFor('plain', true), ...changeFor(name, true) });
  return modeTile(site, name, {
    isChosen: isOn(settings.values, name),
    clash: modeNames.find((other) => other === findClash(name, settings.optionsWith({}))),
    best: bestOn(store, scoreboardId(resolveRules(alone))),
    onChange: (isOn) => settings.chooseGame(changeFor(name, isOn)),
  });
}

/** Two or three modes that can be played together. */
function chooseAtRandom({ settings }: Site): void {
  const count = Math.random() < 0.5 ? 2 : 3;
  const chosen = new Set<TileName>();
  let change = changeFor('plain', true);
  while (chosen.size < count) {
    const name = blendable[Math.floor(Math.random() * blendable.length)];
    if (findClash(name, settings.optionsWith(change))) continue;
    chosen.add(name);
    change = { ...change, ...changeFor(name, true) };
  }
  settings.chooseGame(change);
}

function shareBlend(site: Site): void {
  const { text, settings } = site;
  const name = settings.freePlay().title(text);
  const link = `${location.origin}${location.pathname}?${writeLink(settings.values)}`;
  const message = `${fill(text.blendBoast, { name })}\n${link}`;
  shareText(site, message);
}

export function modesMenu(site: Site): TemplateResult {
  const { text, settings } = site;
  const chosen = blendable.filter((name) => isOn(settings.values, name)).map((name) => text[name]);
  const showBoard = (): void => site.showMenu({ title: 'boardAndFood', render: boardMenu });
  return html`<button class="board-button" data-name="boardAndFood" @click=${showBoard}>
      ${text.boardAndFood}<small>${sizeOf(settings.freePlay().rules)}</small>${icon(ChevronRight)}
    </button>
    <div class="mode-wall" role="group" aria-label=${text.modes}>${['plain' as const, ...blendable].map((name) => freePlayTile(site, name))}</div>
    <div class="actions">
      <p class="blend" role="status">${chosen.length > 0 ? chosen.join(' + ') : text.blendHint}</p>
      <button @click=${() => chooseAtRandom(site)}>${icon(Dices)}${text.randomBlend}</button>
      <button class="icon" aria-label=${text.share} title=${text.share} @click=${() => shareBlend(site)}>${icon(Share2)}</button>
      <a class="button primary" href=${site.playAddress}>${text.start}</a>
    </div>`;
}
