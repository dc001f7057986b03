import { html, type TemplateResult } from 'lit-html';
import { FormatError } from '../../formats/document.js';
import type { Level } from '../../formats/level.js';
import { keyOfLevel, levels } from '../../storage/levels.js';
import { fill } from '../../text/index.js';
import { keepLevel } from '../activities/level.js';
import { playLevel } from '../activities/places.js';
import type { Activity } from '../activity.js';
import { type AllTexts, allTexts } from '../all-texts.js';
import { complain } from '../complaints.js';
import { closeDialog } from '../menu/dialog.js';
import { share } from '../menu/share.js';
import { visit } from '../route.js';
import { redraw, store } from '../state.js';
import { blankLevel, Draft } from './draft.js';
import { MAX_SIDE, tools } from './drawing.js';
import './editor.css';
import { levelFields } from './fields.js';
import { Grid } from './grid.js';
import { paintable } from './paintable.js';
import { type Problem, review } from './review.js';

let bench: { draft: Draft; grid: Grid } | undefined;

function workbench(): NonNullable<typeof bench> {
  const draft = bench?.draft ?? new Draft(store);
  bench ??= { draft, grid: new Grid(draft) };
  draft.catchUp();
  return bench;
}

export function shareLevel(level: Level): void {
  const name = level.name || allTexts().untitled;
  share({
    words: fill(allTexts().levelBoast, { name }),
    route: 'level=',
    data: () => level,
    fileName: name,
  });
}

/** Undo brings the old draft back, but not after a reload. So work that is kept nowhere is asked about. */
function mayReplace({ level }: Draft): boolean {
  const safe = [blankLevel, ...store.read(levels).flatMap((kept) => [kept, paintable(kept)])];
  return safe.map(keyOfLevel).includes(keyOfLevel(level)) || confirm(allTexts().confirmReplace);
}

export function editLevel(level: Level): void {
  if (Math.max(level.map.length, level.map[0].length) > MAX_SIDE) {
    complain(new FormatError('tooLarge', `the editor takes boards up to ${MAX_SIDE}×${MAX_SIDE}`));
    return;
  }
  const { draft } = workbench();
  if (!mayReplace(draft)) return;
  draft.open(paintable(level), level);
  closeDialog();
  location.hash = 'editor';
}

function keep(draft: Draft): void {
  keepLevel(draft.level, draft.kept);
  draft.markKept();
}

function problemText(problem: Problem | undefined, text: AllTexts): string {
  if (!problem) return text.readyToPlay;
  const { kind, cell, detail = '' } = problem;
  const place = cell ? fill(text.place, { row: cell.y + 1, column: cell.x + 1 }) : '';
  return place + (kind === 'other' ? detail : text[kind]);
}

export const editor: Activity = () => {
  const text = allTexts();
  const { draft, grid } = workbench();
  const { level } = draft;
  const { game, problem } = review(level);
  const button = (label: string, isEnabled: unknown, onClick: () => void): TemplateResult =>
    html`<button ?disabled=${!isEnabled} @click=${onClick}>${label}</button>`;
  const toolButton = (tool: (typeof tools)[number]): TemplateResult => {
    const pick = (): void => {
      grid.tool = tool;
      redraw();
    };
    return html`<button aria-pressed=${tool === grid.tool} @click=${pick}><i class=${tool}></i>${text[`${tool}Tool`]}</button>`;
  };
  return {
    title: text.editor,
    main: html`<div class="editor">
      <div class="easel">${grid.view(text, game, problem?.cell)}</div>
      <div class="palette">
        <p role="status" class=${problem ? 'problem' : ''}>${problemText(problem, text)}</p>
        <div class="actions brushes">${tools.map(toolButton)}</div>
        <div class="actions">
          ${button(text.undo, draft.canUndo, () => draft.undo())}
          ${button(text.redo, draft.canRedo, () => draft.redo())}
          ${button(text.tryIt, game, () => playLevel(level, '#editor'))}
        </div>
        <div class="actions">
          ${button(text.keep, game, () => keep(draft))}
          ${button(text.share, game, () => shareLevel(level))}
          ${button(text.newLevel, true, () => mayReplace(draft) && draft.open(blankLevel))}
        </div>
        ${levelFields(draft, text)}
        <p id="grid-keys">${text.editorKeys}</p>
      </div>
    </div>`,
  };
};

addEventListener('storage', () => visit?.activity === editor && redraw());

addEventListener('keydown', (event) => {
  const isShortcut = (event.ctrlKey || event.metaKey) && /^[zy]$/i.test(event.key);
  if (
    visit?.activity !== editor ||
    !isShortcut ||
    (event.target as Element).closest('input,dialog')
  )
    return;
  event.preventDefault();
  workbench().draft[event.shiftKey || /y/i.test(event.key) ? 'redo' : 'undo']();
});
