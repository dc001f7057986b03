// Where the controls go. That depends on the element's box and on the game, but never on the phase,
// so no control moves under a thumb. Only the board gives way to what shows while the game stands still.

/**
 * `tall` has the scores above the board and the direction buttons below it. `wide` has those on its
 * two sides, and `side` has both on one side.
 */
type Layout = 'tall' | 'wide' | 'side';

export interface LayoutWishes {
  /** With `auto`, direction buttons show where they cost the board nothing. */
  readonly buttons: 'auto' | 'always' | 'never';
  /** Such a page puts controls of its own in the corners that `wide` leaves free. */
  readonly ownsPage: boolean;
  /** The board then takes all the room that there is, in whatever shape. */
  readonly hasCamera?: boolean;
}

interface Trial {
  readonly layout: Layout;
  readonly hasPad: boolean;
  /** In play. It is 0 if the controls or a card would not fit. */
  readonly boardWidth: number;
  /** What neither the board needs, nor what shows under it before a start. */
  readonly spareHeight: number;
  /** How much of its size the board has beside the dock and the start card. */
  readonly shareAtStart: number;
}

/** A less usual layout has to make the board larger by this much. */
const ADVANTAGE: Readonly<Record<Layout, number>> = { tall: 1.25, wide: 1.1, side: 1 };
/** In CSS pixels: of the height that the board cannot use, at least this much is kept for the start card. */
const ROOM_FOR_CARD = 150;
/** About the height of a start card that has rules on it. */
const RULES_HEIGHT = 140;
const MIN_CARD_WIDTH = 130;
/** The least `shareAtStart` that direction buttons may leave if nobody asked for them, and that the dock may. */
const MIN_SHARE_FOR_PAD = 0.66;
const MIN_SHARE_FOR_DOCK = 0.72;
/** In CSS pixels. With cells and a board this large the dock stays, whatever share it leaves. */
const READABLE_CELL = 12;
const READABLE_BOARD = 170;

function layoutsFor(
  { clientWidth, clientHeight }: HTMLElement,
  { ownsPage, hasCamera }: LayoutWishes,
): Layout[] {
  const isUprightPhone = clientWidth < 600 && clientHeight > Math.max(clientWidth, 400);
  const isTurnedPhone = clientWidth > 1.65 * clientHeight && clientHeight < 500;
  if (isUprightPhone || (hasCamera && !isTurnedPhone)) return ['tall'];
  if (ownsPage) return isTurnedPhone ? ['wide'] : ['tall', 'wide'];
  return isTurnedPhone ? ['wide', 'side'] : ['tall', 'wide', 'side'];
}

/**
 * Tries the layouts as they would be in play, since a theme or a slot may give any part any size.
 * `columns` and `rows` measure the board in cells, its rim included.
 */
export function arrange(
  frame: HTMLElement,
  { columns, rows }: { columns: number; rows: number },
  wishes: LayoutWishes,
): void {
  const { buttons, hasCamera = false } = wishes;
  frame.toggleAttribute('data-camera', hasCamera);
  const shape = columns / rows;
  const part = (name: string): HTMLElement => frame.querySelector(`.${name}`) as HTMLElement;
  const setPixels = (name: string, pixels: number): void =>
    frame.style.setProperty(`--_${name}`, `${Math.floor(pixels)}px`);
  for (const name of ['play-width', 'margin']) frame.style.removeProperty(`--_${name}`);
  frame.toggleAttribute('data-no-dock', false);

  const attempt = (layout: Layout, hasPad: boolean): Trial => {
    Object.assign(frame.dataset, { layout, measuring: 'start' });
    frame.toggleAttribute('data-pad', hasPad);
    const takenAtStart = part('dock').offsetHeight + (part('modes') ? RULES_HEIGHT : 0);
    frame.dataset.measuring = 'play';
    const [area, stage, below, pad] = ['board-area', 'stage', 'below', 'pad'].map(part);
    const fits =
      pad.offsetTop + pad.offsetHeight <= frame.clientHeight && stage.clientWidth >= MIN_CARD_WIDTH;
    const boardWidth = Math.min(area.clientWidth, area.clientHeight * shape);
    const room = stage.clientHeight - below.clientHeight;
    return {
      layout,
      hasPad,
      boardWidth: fits ? boardWidth : 0,
      spareHeight: room - area.clientHeight - Math.max(ROOM_FOR_CARD, takenAtStart),
      shareAtStart: ((room - takenAtStart) * shape) / boardWidth,
    };
  };
  const trialOf = (layout: Layout): Trial => {
    const plain = attempt(layout, buttons === 'always');
    if (buttons !== 'auto') return plain;
    const withPad = attempt(layout, true);
    const canBeStudied = layout !== 'tall' || withPad.shareAtStart >= MIN_SHARE_FOR_PAD;
    return withPad.boardWidth >= plain.boardWidth && canBeStudied ? withPad : plain;
  };
  const worth = ({ layout, boardWidth }: Trial): number => boardWidth * ADVANTAGE[layout];

  const [best] = layoutsFor(frame, wishes)
    .map(trialOf)
    .sort((a, b) => worth(b) - worth(a));
  attempt(best.layout, best.hasPad);
  setPixels('margin', hasCamera ? 0 : Math.max(0, best.spareHeight) / 2);
  setPixels('play-width', hasCamera ? part('board-area').clientWidth : best.boardWidth);
  setPixels('pad-height', part('pad').offsetHeight);
  const widthAtStart = best.shareAtStart * best.boardWidth;
  const isReadable = widthAtStart >= Math.max(READABLE_CELL * columns, READABLE_BOARD);
  frame.toggleAttribute(
    'data-no-dock',
    best.shareAtStart < MIN_SHARE_FOR_DOCK && !isReadable && !hasCamera,
  );
  delete frame.dataset.measuring;
}
