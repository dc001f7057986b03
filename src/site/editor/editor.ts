import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { type PresetName, resolveRules } from '../../engine/index.js';
import { type Level, optionsOf } from '../../formats/level.js';
import { objectiveOf } from '../../objective/index.js';
import {
  blankLevel,
  DRAFT_KEY,
  idOfLevel,
  keyOfLevel,
  levels,
  unfinishedLevels,
} from '../../storage/levels.js';
import { keyOf } from '../../storage/store.js';
import { fill } from '../../text/index.js';
import { describeObjective } from '../../text/results.js';
import type { Page, Site } from '../context.js';
import { shareLevel } from '../menu/share.js';
import { keepOrNotify } from '../pages/level.js';
import { checkLevel, describeProblem } from './check-level.js';
import { nameForCopy } from './copy-name.js';
import { Draft } from './draft.js';
import { MAX_SIDE, paintable } from './drawing.js';
import './editor.css';
import { DrawingBoard } from './drawing-board.js';
import { LevelForm } from './fields.js';

const button = (label: string, isEnabled: boolean, onClick: () => void): TemplateResult =>
  html`<button ?disabled=${!isEnabled} @click=${onClick}>${label}</button>`;

/** The level editor. There is one for as long as the site is open, so undo outlasts other pages. */
class Editor {
  readonly #site: Site;
  readonly #draft: Draft;
  readonly #form: LevelForm;
  readonly #board: DrawingBoard;

  constructor(site: Site) {
    this.#site = site;
    this.#draft = new Draft(site.store, () => this.#form.reset());
    this.#form = new LevelForm(this.#draft);
    this.#board = new DrawingBoard(this.#draft, () => site.requestUpdate());
    // Another tab or an import may store a draft.
    site.store.addEventListener('change', () => this.#draft.loadStored());
    addEventListener('keydown', (event) => this.#onShortcut(event));
  }

  get preset(): PresetName {
    return this.#draft.level.preset ?? 'standard';
  }

  /** Returns false if the player would rather keep what is there. */
  open(level: Level, kept?: Level): boolean {
    if (!this.#mayReplaceDraft()) return false;
    this.#draft.open(level, kept);
    return true;
  }

  render(): TemplateResult {
    const site = this.#site;
    const draft = this.#draft;
    const { text } = site;
    const { level } = draft;
    const { game, problem } = checkLevel(level);
    const fieldProblem = this.#form.problem(text);
    const isPlayable = game !== undefined && fieldProblem === undefined;
    const cannotSave = !site.store.isSaved(DRAFT_KEY) && draft.canUndo;
    const warning =
      fieldProblem ??
      (this.#board.isOutOfPortals ? text.noMorePortals : undefined) ??
      (problem && describeProblem(problem, text)) ??
      (cannotSave ? text.draftNotSaved : undefined);
    const goal =
      game && describeObjective(objectiveOf(resolveRules(optionsOf(level)), level), text);
    const original = this.#original;
    const appearance = site.settings.appearanceOf(this.preset);
    return html`<div class="editor">
      ${this.#board.render(text, appearance, problem?.cell)}
      <div class="side-panel">
        <p role="status" class=${classMap({ problem: Boolean(warning), refused: Boolean(fieldProblem) })}>${warning ?? text.readyToPlay}</p>
        <p class="goal">${goal}</p>
        ${this.#board.renderTools(text)}
        <div class="actions">
          ${button(text.undo, draft.canUndo, () => draft.undo())}
          ${button(text.redo, draft.canRedo, () => draft.redo())}
          ${button(text.tryIt, isPlayable, () => site.open({ data: level, from: '#editor' }))}
        </div>
        <p class="kept-state" aria-live="polite">${this.#keptState}</p>
        <div class="actions">
          ${button(text.keep, isPlayable, () => this.#keep(original))}
          ${original ? button(text.keepCopy, isPlayable, () => this.#keepCopy()) : nothing}
          ${button(text.share, isPlayable, () => shareLevel(site, level))}
          ${button(text.newLevel, true, () => this.open(blankLevel))}
        </div>
        ${this.#form.render(text, () => site.requestUpdate())}
        <p id="grid-keys">${text.editorKeys}</p>
      </div>
    </div>`;
  }

  /** Whether the draft is among the player's levels as it is. */
  get #isKept(): boolean {
    const { level, kept } = this.#draft;
    const isStored = (one: Level): boolean => this.#site.store.isSaved(keyOfLevel(one));
    return (
      isStored(level) ||
      (kept !== undefined && isStored(kept) && idOfLevel(paintable(kept)) === idOfLevel(level))
    );
  }

  /** The kept level that the draft is a changed form of. */
  get #original(): Level | undefined {
    const { kept } = this.#draft;
    return kept && !this.#isKept
      ? this.#site.store.read(levels, keyOfLevel(kept))?.level
      : undefined;
  }

  get #keptState(): string {
    const { text } = this.#site;
    const original = this.#original;
    if (original) return fill(text.changingKept, { name: this.#nameOf(original) });
    return this.#isKept ? text.levelKept : text.notKept;
  }

  async #keep(inPlaceOf: Level | undefined): Promise<void> {
    if (this.#isKept) return;
    const question = this.#site.text.confirmOverwrite;
    if (inPlaceOf && !confirm(fill(question, { name: this.#nameOf(inPlaceOf) }))) return;
    const { level } = this.#draft;
    const markKept = this.#draft.prepareToKeep();
    if (await keepOrNotify(this.#site, level, inPlaceOf)) markKept();
  }

  /** Under a name of its own, so that the list of levels tells the two apart. */
  #keepCopy(): void {
    const { level } = this.#draft;
    const taken = this.#site.store.list(levels).map((kept) => this.#nameOf(kept.level));
    const name = this.#nameOf(level);
    if (taken.includes(name)) this.#draft.change({ ...level, name: nameForCopy(name, taken) });
    this.#keep(undefined);
  }

  #nameOf({ name }: Level): string {
    return name || this.#site.text.untitled;
  }

  /** Undo brings the old draft back, but not after a reload. So work that is kept nowhere is asked about. */
  #mayReplaceDraft(): boolean {
    const isBlank = idOfLevel(this.#draft.level) === idOfLevel(blankLevel);
    return isBlank || this.#isKept || confirm(this.#site.text.confirmReplace);
  }

  #onShortcut(event: KeyboardEvent): void {
    const key = event.key?.toLowerCase();
    const isShortcut = (event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y');
    const isShown = document.querySelector('.editor') !== null;
    if (!isShortcut || !isShown || (event.target as Element).closest('input,dialog')) return;
    event.preventDefault();
    if (event.shiftKey || key === 'y') this.#draft.redo();
    else this.#draft.undo();
  }
}

let editor: Editor | undefined;

function editorOf(site: Site): Editor {
  editor ??= new Editor(site);
  return editor;
}

export function editorPage(site: Site): Page {
  const shown = editorOf(site);
  return () => ({
    title: site.text.editor,
    preset: shown.preset,
    frontDoor: 'none',
    main: shown.render(),
  });
}

/** Opens a kept level, or an unfinished one, which then lives on as the draft. */
export function editLevel(site: Site, level: Level, isUnfinished: boolean): void {
  const { store } = site;
  if (Math.max(level.map.length, level.map[0].length) > MAX_SIDE) {
    site.notify((text) => fill(text.tooLargeToEdit, { side: MAX_SIDE }));
    return;
  }
  const isOpened = isUnfinished
    ? editorOf(site).open(level)
    : editorOf(site).open(paintable(level), level);
  if (!isOpened) return;
  if (isUnfinished && store.isSaved(DRAFT_KEY)) store.remove(keyOf(unfinishedLevels, level));
  site.go('#editor');
}
