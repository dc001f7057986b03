// Canvases, time and storage, as WeChat provides them.
import type { Clock } from 'snake-arcade/canvas';

const BEST_KEY = 'snake-best';

/** The first canvas that is made is the screen. All later ones are off screen. */
export function createCanvas(width: number, height: number): WechatMinigame.Canvas {
  const canvas = wx.createCanvas();
  canvas.width = width;
  canvas.height = height;
  return canvas;
}

let lastDateMs = Date.now();
let clockMs = 0;

/** Never goes back, even if the phone's clock is set back. */
function now(): number {
  const dateMs = Date.now();
  clockMs += Math.max(0, dateMs - lastDateMs);
  lastDateMs = dateMs;
  return clockMs;
}

export const clock: Clock = {
  // WeChat documents no time argument for a frame's callback.
  requestFrame: (callback) => requestAnimationFrame(() => callback(now())),
  cancelFrame: (id) => cancelAnimationFrame(id),
};

export function loadBest(): number {
  try {
    const stored: unknown = wx.getStorageSync(BEST_KEY);
    return typeof stored === 'number' && Number.isSafeInteger(stored) ? Math.max(stored, 0) : 0;
  } catch (error) {
    console.warn('无法读取最高分', error);
    return 0;
  }
}

export function saveBest(best: number): void {
  try {
    wx.setStorageSync(BEST_KEY, best);
  } catch (error) {
    console.warn('无法保存最高分', error);
  }
}
