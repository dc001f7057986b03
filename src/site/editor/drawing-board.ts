import { html, nothing, type TemplateResult } from 'lit';
import { Apple, BrickWall, Eraser, Move, Orbit, Worm, ZoomIn } from 'lucide';
import { builtInPieces, type Cell, clamp, type Direction, offsets } from '../../engine/index.js';
import { LEVEL_FORMAT } from '../../formats/level.js';
import type { Texts } from '../context.js';
import { icon } from '../controls.js';
import { type Appearance, gamePicture } from '../pictures.js';
import type { Draft } from './draft.js';
import { basicTools, cellsBetween, nextPortal, painted, type Tool, withSign } from './drawing.js';
import { repainted } from './objectives.js';
import { viewOfDrawing } from './view-of-drawing.js';

/** Up to so many cells a side, a finger can hit a cell on any phone. */
const SMALL_SIDE = 14;

const kinds: Record<string, [Tool, string]> = {
  '.': ['empty', ''],
  '#': ['wall', ''],
  '*': ['food', ''],
  '>': ['head', '→'],
  v: ['head', '↓'],
  '<': ['head', '←'],
  '^': ['head', '↑'],
  ...Object.fromEntries(
    builtInPieces.map(({ sign, kind, direction }) => [sign, [kind, direction ? sign : '']]),
  ),
};

const toolIcons = {
  wall: BrickWall,
  erase: Eraser,
  portal: Orbit,
  head: Worm,
  food: Apple,
  zoom: ZoomIn,
  pan: Move,
};

/** By kind: a board of one cell with that piece, as its tool's picture. */
const samples = new Map(
  [...builtInPieces]
    .reverse()
    .map(({ kind, sign }) => [kind, { format: LEVEL_FORMAT, name: '', map: [sign] }]),
);

const pieceTools = [...new Set(builtInPieces.map(({ kind }) => kind))];

const nameOfTool = (tool: Tool, text: Texts): string =>
  (text as Record<string, string>)[`${tool}Tool`];

function pictureOfTool(tool: Tool): unknown {
  const sample = samples.get(tool);
  return sample
    ? gamePicture(viewOfDrawing(sample), { look: 'standard' })
    : icon(toolIcons[tool as keyof typeof toolIcons]);
}

/** The board that is painted on, by mouse, touch or keys. */
export class DrawingBoard {
  /** `pan` paints nothing, so that a finger can move a zoomed board. */
  #tool: Tool = 'wall';
  #isZoomed = false;
  #isOutOfPortals = false;
  #cursor: Cell = { x: 0, y: 0 };
  /** While a pointer is down: the event that began its stroke. */
  #stroke: PointerEvent | undefined;
  readonly #draft: Draft;
  readonly #onChange: () => void;

  constructor(draft: Draft, onChange: () => void) {
    this.#onChange = onChange;
    this.#draft = draft;
  }

  /** Whether the last thing tried was a tenth pair of portals. */
  get isOutOfPortals(): boolean {
    return this.#isOutOfPortals;
  }

  renderTools(text: Texts): TemplateResult {
    const { map } = this.#draft.level;
    const press = (
      name: Tool,
      label: string,
      isPressed: boolean,
      onClick: () => void,
    ): TemplateResult => {
      const click = (): void => {
        onClick();
        this.#isOutOfPortals = false;
        this.#onChange();
      };
      return html`<button aria-pressed=${isPressed} @click=${click}>${pictureOfTool(name)}${label}</button>`;
    };
    const toolButton = (tool: Tool): TemplateResult =>
      press(tool, nameOfTool(tool, text), tool === this.#tool, () => (this.#tool = tool));
    const toggleZoom = (): void => {
      this.#isZoomed = !this.#isZoomed;
      if (this.#tool === 'pan') this.#tool = 'wall';
    };
    const needsZoom = this.#isZoomed || Math.max(map.length, map[0].length) > SMALL_SIDE;
    return html`<div class="actions tool-buttons">
      ${[...basicTools, ...pieceTools].map(toolButton)}
      ${needsZoom ? press('zoom', text.zoom, this.#isZoomed, toggleZoom) : nothing}
      ${this.#isZoomed ? toolButton('pan') : nothing}
    </div>`;
  }

  /** The renderer paints the level. Over it lie clear cells, for pointers and screen readers. */
  render(text: Texts, appearance: Appearance, flagged: Cell | undefined): TemplateResult {
    const { level } = this.#draft;
    const { map } = level;
    const cursor = this.#inside(this.#cursor);
    const cellView = (sign: string, x: number, y: number): TemplateResult => {
      const [kind, face] = kinds[sign] ?? ['portal', sign];
      const isHere = (cell?: Cell): boolean => cell?.x === x && cell.y === y;
      const marks = [isHere(cursor) && 'cursor', isHere(flagged) && 'flagged'];
      return html`<i role="gridcell" id=${isHere(cursor) ? `cell-${x}-${y}` : nothing} data-kind=${kind} class=${marks.filter(Boolean).join(' ')} aria-label="${nameOfTool(kind, text)} ${face}">${kind === 'portal' ? face : nothing}</i>`;
    };
    const cells = html`<div
      class="grid ${this.#tool === 'pan' ? 'panning' : ''}" role="grid" tabindex="0"
      aria-label=${text.board} aria-describedby="grid-keys" aria-activedescendant="cell-${cursor.x}-${cursor.y}"
      @pointerdown=${this.#onDown} @pointermove=${this.#onMove} @lostpointercapture=${this.#onUp} @touchmove=${this.#onTouchMove} @keydown=${this.#onKey}
    >${map.map((row, y) => html`<div role="row">${[...row].map((sign, x) => cellView(sign, x, y))}</div>`)}</div>`;
    return html`<div
      class="drawing-area ${this.#isZoomed ? 'zoomed' : ''}" .style=${`--columns:${map[0].length};--rows:${map.length}`}
    >${gamePicture(viewOfDrawing(level), appearance, cells)}</div>`;
  }

  #inside({ x, y }: Cell): Cell {
    const { map } = this.#draft.level;
    return { x: clamp(x, 0, map[0].length - 1), y: clamp(y, 0, map.length - 1) };
  }

  #cellUnder({ currentTarget, clientX, clientY }: PointerEvent): Cell {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const { map } = this.#draft.level;
    const x = Math.floor(((clientX - left) / width) * map[0].length);
    return this.#inside({ x, y: Math.floor(((clientY - top) / height) * map.length) });
  }

  #setMap(map: readonly string[]): void {
    this.#draft.change(repainted(this.#draft.level, map), this.#stroke);
    this.#onChange();
  }

  #paint(cells: Cell[]): void {
    const tool = this.#tool;
    const { map } = this.#draft.level;
    if (tool === 'pan') return;
    const [{ x, y }] = cells;
    this.#isOutOfPortals = tool === 'portal' && !/\d/.test(map[y][x]) && !nextPortal(map);
    this.#setMap(cells.reduce((rows, cell) => painted(rows, cell, tool), map));
  }

  readonly #onDown = (event: PointerEvent): void => {
    if (event.button !== 0 || !event.isPrimary || this.#tool === 'pan') return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#stroke = event;
    this.#cursor = this.#cellUnder(event);
    this.#paint([this.#cursor]);
  };

  readonly #onMove = (event: PointerEvent): void => {
    if (!this.#stroke || !event.isPrimary || (this.#tool !== 'wall' && this.#tool !== 'erase'))
      return;
    const cells = cellsBetween(this.#cursor, this.#cellUnder(event));
    this.#cursor = cells.at(-1) ?? this.#cursor;
    if (cells.length) this.#paint(cells);
  };

  /** Even with `touch-action: none`, Chrome takes a flick for a fling and swallows the next tap. */
  readonly #onTouchMove = (event: TouchEvent): void => {
    if (this.#stroke && event.cancelable) event.preventDefault();
  };

  readonly #onUp = (): void => {
    this.#stroke = undefined;
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = key.startsWith('Arrow')
      ? offsets[key.slice(5).toLowerCase() as Direction]
      : { x: 0, y: 0 };
    const from = this.#inside(this.#cursor);
    this.#cursor = this.#inside({ x: from.x + step.x, y: from.y + step.y });
    if (key === ' ' || key === 'Enter' || (shiftKey && key.startsWith('Arrow')))
      this.#paint([this.#cursor]);
    else if (key in kinds || /^[1-9]$/.test(key))
      this.#setMap(withSign(this.#draft.level.map, this.#cursor, key));
    else if (key.startsWith('Arrow')) this.#onChange();
    else return;
    event.preventDefault();
  };
}
