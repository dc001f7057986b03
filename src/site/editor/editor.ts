import { html, type TemplateResult } from 'lit';
import { FormatError } from '../../formats/document.js';
import type { Level } from '../../formats/level.js';
import { keyOfLevel, levels } from '../../storage/levels.js';
import { fill } from '../../text/index.js';
import type { Page, Site, Texts } from '../context.js';
import { errorMessage } from '../errors.js';
import { shareLevel } from '../menu/share.js';
import { keepLevel } from '../pages/level.js';
import { checkLevel, type Problem } from './check-level.js';
import { blankLevel, Draft } from './draft.js';
import { MAX_SIDE, paintable, type Tool, tools } from './drawing.js';
import './editor.css';
import { levelFields } from './fields.js';
import { Grid } from './grid.js';

/** The level editor. There is one for as long as the site is open, so undo outlasts other pages. */
class Editor {
  readonly #site: Site;
  readonly #draft: Draft;
  readonly #grid: Grid;

  constructor(site: Site) {
    this.#site = site;
    this.#draft = new Draft(site.store);
    this.#grid = new Grid(this.#draft, () => site.requestUpdate());
    // Another tab or an import may store a draft.
    const loadStored = (): void => {
      this.#draft.loadStored();
      site.requestUpdate();
    };
    site.store.addEventListener('change', loadStored);
    addEventListener('storage', loadStored);
    addEventListener('keydown', (event) => this.#onShortcut(event));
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
    const isPlayable = game !== undefined;
    const button = (label: string, isEnabled: boolean, onClick: () => void): TemplateResult =>
      html`<button ?disabled=${!isEnabled} @click=${onClick}>${label}</button>`;
    return html`<div class="editor">
      <div class="easel">${this.#grid.view(text, game, problem?.cell)}</div>
      <div class="palette">
        <p role="status" class=${problem ? 'problem' : ''}>${describeProblem(problem, text)}</p>
        <div class="actions brushes">${tools.map((tool) => this.#toolButton(tool))}</div>
        <div class="actions">
          ${button(text.undo, draft.canUndo, () => draft.undo())}
          ${button(text.redo, draft.canRedo, () => draft.redo())}
          ${button(text.tryIt, isPlayable, () => site.open({ data: level, from: '#editor' }))}
        </div>
        <div class="actions">
          ${button(text.keep, isPlayable, () => this.#keep())}
          ${button(text.share, isPlayable, () => shareLevel(site, level))}
          ${button(text.newLevel, true, () => this.open(blankLevel))}
        </div>
        ${levelFields(site, draft)}
        <p id="grid-keys">${text.editorKeys}</p>
      </div>
    </div>`;
  }

  #toolButton(tool: Tool): TemplateResult {
    const pick = (): void => {
      this.#grid.tool = tool;
      this.#site.requestUpdate();
    };
    return html`<button aria-pressed=${tool === this.#grid.tool} @click=${pick}><i class=${tool}></i>${this.#site.text[`${tool}Tool`]}</button>`;
  }

  #keep(): void {
    keepLevel(this.#site, this.#draft.level, this.#draft.kept);
    this.#draft.markKept();
  }

  /** Undo brings the old draft back, but not after a reload. So work that is kept nowhere is asked about. */
  #mayReplaceDraft(): boolean {
    const { store, text } = this.#site;
    const safe = [blankLevel, ...store.read(levels).flatMap((kept) => [kept, paintable(kept)])];
    return (
      safe.map(keyOfLevel).includes(keyOfLevel(this.#draft.level)) || confirm(text.confirmReplace)
    );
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

function describeProblem(problem: Problem | undefined, text: Texts): string {
  if (!problem) return text.readyToPlay;
  const { kind, cell, detail = '' } = problem;
  const place = cell ? fill(text.place, { row: cell.y + 1, column: cell.x + 1 }) : '';
  return place + (kind === 'other' ? detail : text[kind]);
}

let editor: Editor | undefined;

function editorOf(site: Site): Editor {
  editor ??= new Editor(site);
  return editor;
}

export function editorPage(site: Site): Page {
  const shown = editorOf(site);
  return () => ({ title: site.text.editor, main: shown.render() });
}

export function editLevel(site: Site, level: Level): void {
  if (Math.max(level.map.length, level.map[0].length) > MAX_SIDE) {
    const limit = `the editor takes boards up to ${MAX_SIDE}×${MAX_SIDE}`;
    site.notify(errorMessage(new FormatError('tooLarge', limit)));
  } else if (editorOf(site).open(paintable(level), level)) {
    site.closeMenu();
    location.hash = 'editor';
  }
}
