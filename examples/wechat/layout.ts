// Where everything is, in the logical pixels that touches are measured in.
import type { Direction } from 'snake-arcade';

export type ButtonName = Direction | 'boost' | 'toggle' | 'restart';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `x` and `y` are its centre. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Layout {
  readonly screen: Box;
  /** 1 on a phone that is 390 wide, and less on a smaller one. */
  readonly unit: number;
  readonly title: Point;
  readonly display: Box;
  readonly cross: Box;
  readonly buttons: Record<ButtonName, Box>;
}

export function layOut({ windowWidth, windowHeight, safeArea }: WechatMinigame.WindowInfo): Layout {
  const unit = Math.min(windowWidth / 390, windowHeight / 780);
  const middle = windowWidth / 2;
  // WeChat's own menu lies over the top right corner. Some phones report no safe area.
  const menu = wx.getMenuButtonBoundingClientRect();
  const bottom = Math.min(safeArea?.bottom ?? windowHeight, windowHeight) - 12 * unit;
  const key = 56 * unit;
  const cross = { x: middle - 86 * unit, y: bottom - 1.5 * key, width: 3 * key, height: 3 * key };
  const nearCross = (right: number, down: number, width = 56, height = width): Box => ({
    x: cross.x + right * unit,
    y: cross.y + down * unit,
    width: width * unit,
    height: height * unit,
  });
  const top = menu.bottom + 8;
  const height = bottom - cross.height - 10 * unit - top;
  return {
    screen: { x: middle, y: windowHeight / 2, width: windowWidth, height: windowHeight },
    unit,
    title: { x: middle, y: (menu.top + menu.bottom) / 2 },
    display: { x: middle, y: top + height / 2, width: Math.min(windowWidth, height * 0.6), height },
    cross,
    buttons: {
      up: nearCross(0, -56),
      down: nearCross(0, 56),
      left: nearCross(-56, 0),
      right: nearCross(56, 0),
      toggle: nearCross(134, -58, 80, 42),
      restart: nearCross(222, -58, 80, 42),
      boost: nearCross(186, 30, 96),
    },
  };
}

export function buttonAt({ buttons }: Layout, point: Point): ButtonName | undefined {
  return (Object.keys(buttons) as ButtonName[]).find((name) => {
    const { x, y, width, height } = buttons[name];
    return Math.abs(point.x - x) <= width / 2 && Math.abs(point.y - y) <= height / 2;
  });
}
