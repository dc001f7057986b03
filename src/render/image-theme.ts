import type { Pen, Piece, Theme } from './theme.js';

/** Pictures that fill one cell each, but for the food and the backdrop. */
export interface ThemeImages<Image> {
  /** Facing right. */
  readonly head?: Image;
  /** Running from the left edge to the right. */
  readonly body?: Image;
  /** Joining the left edge and the bottom one. */
  readonly corner?: Image;
  /** Its tip to the left, its base on the right edge. */
  readonly tail?: Image;
  /** It keeps its shape. */
  readonly food?: Image;
  /** In place of `food`, by the names of `foodKinds`. */
  readonly foods?: Readonly<Record<string, Image>>;
  readonly wall?: Image;
  /** Covers all behind the board. */
  readonly backdrop?: Image;
}

export type Picture = CanvasImageSource & { width: number; height: number };

const cell =
  (image: Picture, size = 1) =>
  (pen: Pen): void =>
    pen.drawImage(image, -size / 2, -size / 2, size, size);

/** The longest that a food may be, in cells. */
const MAX_FOOD_CELLS = 1.35;

/** Paints a picture in its own proportions, with a cell's area if it fits. */
function inProportion(image: Picture): (pen: Pen) => void {
  // An SVG may state no size.
  const stretch = Math.sqrt(image.width / image.height) || 1;
  const scale = Math.min(1, MAX_FOOD_CELLS / Math.max(stretch, 1 / stretch));
  const width = scale * stretch;
  const height = scale / stretch;
  return (pen) => pen.drawImage(image, -width / 2, -height / 2, width, height);
}

/** Turns the pen so that the piece comes from the left, and keeps it to the stretch that is covered. */
function enterPiece(pen: Pen, { angle, bend, from, to }: Piece): void {
  pen.rotate(angle);
  pen.scale(1, bend || 1);
  pen.beginPath();
  if (bend) {
    pen.moveTo(-0.5, 0.5);
    pen.arc(-0.5, 0.5, 1.5, ((from - 1) * Math.PI) / 2, ((to - 1) * Math.PI) / 2);
  } else {
    pen.rect(from - 0.5, -0.5, to - from, 1);
  }
  pen.clip();
}

/** A theme that paints with these pictures, and as `base` does where one is missing. */
export function withImages(base: Theme, images: ThemeImages<Picture>): Theme {
  const { head, body, corner = body, tail, food, foods = {}, wall, backdrop } = images;
  const foodPainters = Object.entries(foods).map(([kind, image]) => [kind, inProportion(image)]);
  return {
    ...base,
    foods: { ...base.foods, ...Object.fromEntries(foodPainters) },
    ...(head && { head: cell(head, 1.1) }),
    ...(tail && { tail: cell(tail), taper: 0 }),
    ...(food && { food: inProportion(food) }),
    ...(wall && { wall: cell(wall) }),
    ...(body && { taper: 0, palette: { ...base.palette, shade: 'transparent' } }),
    ...((head || body) && { takesSkins: false }),
    body(pen, colors, piece) {
      const image = piece.bend ? corner : body;
      if (!image) return base.body(pen, colors, piece);
      enterPiece(pen, piece);
      cell(image)(pen);
    },
    ...(backdrop && {
      backdrop(pen: Pen, _colors: unknown, width: number, height: number) {
        const scale = Math.max(width / backdrop.width, height / backdrop.height);
        const across = backdrop.width * scale;
        const down = backdrop.height * scale;
        pen.drawImage(backdrop, (width - across) / 2, (height - down) / 2, across, down);
      },
    }),
  };
}
