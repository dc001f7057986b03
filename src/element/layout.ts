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
}

interface Trial {
  readonly layout: Layout;
  readonly hasPad: boolean;
  readonly boardWidth: number;
}

/** A less usual layout has to make the board larger by this much. */
const ADVANTAGE: Readonly<Record<Layout, number>> = { tall: 1.25, wide: 1.1, side: 1 };
/** In CSS pixels: of the height that the board cannot use, this much is kept for the start card. */
const ROOM_FOR_CARD = 150;
const MIN_CARD_WIDTH = 130;
/** Direction buttons that nobody asked for leave the board this share of its size beside the start card. */
const MIN_SHARE_AT_START = 0.66;

function layoutsFor({ clientWidth, clientHeight }: HTMLElement, ownsPage: boolean): Layout[] {
  const isUprightPhone = clientWidth < 600 && clientHeight > Math.max(clientWidth, 400);
  const isTurnedPhone = clientWidth > 1.65 * clientHeight && clientHeight < 500;
  if (isUprightPhone) return ['tall'];
  if (ownsPage) return isTurnedPhone ? ['wide'] : ['tall', 'wide'];
  return isTurnedPhone ? ['wide', 'side'] : ['tall', 'wide', 'side'];
}

/** Tries the layouts as they would be in play, since a theme or a slot may give any part any size. `shape` is the board's width over its height. */
export function arrange(
  frame: HTMLElement,
  shape: number,
  { buttons, ownsPage }: LayoutWishes,
): void {
  const part = (name: string): HTMLElement => frame.querySelector(`.${name}`) as HTMLElement;
  const setPixels = (name: string, pixels: number): void =>
    frame.style.setProperty(`--_${name}`, `${Math.floor(pixels)}px`);
  const boardWidth = (): number => {
    const { clientWidth, clientHeight } = part('board-area');
    return Math.min(clientWidth, clientHeight * shape);
  };
  const attempt = (layout: Layout, hasPad: boolean): Trial => {
    frame.dataset.layout = layout;
    frame.toggleAttribute('data-pad', hasPad);
    const fits =
      frame.scrollHeight <= frame.clientHeight && part('stage').clientWidth >= MIN_CARD_WIDTH;
    return { layout, hasPad, boardWidth: fits ? boardWidth() : 0 };
  };
  const trialOf = (layout: Layout): Trial => {
    const plain = attempt(layout, buttons === 'always');
    if (buttons !== 'auto') return plain;
    const withPad = attempt(layout, true);
    frame.toggleAttribute('data-measuring', false);
    const canBeStudied = layout !== 'tall' || boardWidth() >= MIN_SHARE_AT_START * plain.boardWidth;
    frame.toggleAttribute('data-measuring', true);
    return withPad.boardWidth >= plain.boardWidth && canBeStudied ? withPad : plain;
  };
  const worth = ({ layout, boardWidth }: Trial): number => boardWidth * ADVANTAGE[layout];

  frame.toggleAttribute('data-measuring', true);
  for (const name of ['play-width', 'margin']) frame.style.removeProperty(`--_${name}`);
  const [best] = layoutsFor(frame, ownsPage)
    .map(trialOf)
    .sort((a, b) => worth(b) - worth(a));
  attempt(best.layout, best.hasPad);
  const used = part('board-area').clientHeight + part('below').clientHeight;
  setPixels('margin', Math.max(0, part('stage').clientHeight - used - ROOM_FOR_CARD) / 2);
  setPixels('play-width', best.boardWidth);
  setPixels('pad-height', part('pad').offsetHeight);
  frame.toggleAttribute('data-measuring', false);
}
