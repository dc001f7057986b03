// Paints the yellow handheld around the game's own picture.
import { gameTexts, type Pen, type Phase } from 'snake-arcade/canvas';
import type { Box, ButtonName, Layout, Point } from './layout.js';

export const texts = gameTexts['zh-CN'];

const toggleLabels: Record<Phase, string> = {
  ready: texts.start,
  running: texts.pause,
  paused: texts.resume,
  over: texts.again,
};
const arrowQuarterTurns = { right: 0, down: 1, left: 2, up: 3 };
const dark = { face: '#33373f', edge: '#14161a' };
const red = { face: '#d92c45', edge: '#8d1426' };

export function paintHandheld(
  pen: Pen,
  { screen, unit, title, cross, buttons }: Layout,
  phase: Phase,
  held: readonly ButtonName[],
): void {
  const plastic = pen.createLinearGradient(0, 0, screen.width, screen.height);
  plastic.addColorStop(0, '#ffdd5e');
  plastic.addColorStop(1, '#f4b61e');
  pen.fillStyle = plastic;
  pen.fillRect(0, 0, screen.width, screen.height);
  write(pen, texts.name, title, 20 * unit, dark.face);

  const depth = 4 * unit;
  for (const [color, y] of [
    [dark.edge, cross.y + depth],
    [dark.face, cross.y],
  ] as const) {
    fillRounded(pen, { ...cross, y, width: cross.width / 3 }, 10 * unit, color);
    fillRounded(pen, { ...cross, y, height: cross.height / 3 }, 10 * unit, color);
  }
  for (const name of ['up', 'down', 'left', 'right'] as const) {
    if (held.includes(name)) fillRounded(pen, buttons[name], 10 * unit, dark.edge);
    paintArrow(pen, buttons[name], arrowQuarterTurns[name], 10 * unit);
  }

  const labels = { toggle: toggleLabels[phase], restart: texts.restart, boost: texts.boost };
  for (const name of ['toggle', 'restart', 'boost'] as const) {
    const box = buttons[name];
    const { face, edge } = name === 'boost' ? red : dark;
    const lowered = { ...box, y: box.y + depth };
    const top = held.includes(name) ? lowered : box;
    fillRounded(pen, lowered, box.height / 2, edge);
    fillRounded(pen, top, box.height / 2, face);
    write(pen, labels[name], top, (name === 'boost' ? 22 : 14) * unit, '#fff');
  }
}

function fillRounded(pen: Pen, { x, y, width, height }: Box, radius: number, color: string): void {
  const across = width / 2 - radius;
  const down = height / 2 - radius;
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x + across, y + down, radius, 0, Math.PI / 2);
  pen.arc(x - across, y + down, radius, Math.PI / 2, Math.PI);
  pen.arc(x - across, y - down, radius, Math.PI, Math.PI * 1.5);
  pen.arc(x + across, y - down, radius, Math.PI * 1.5, Math.PI * 2);
  pen.fill();
}

function paintArrow(pen: Pen, { x, y }: Point, quarterTurns: number, size: number): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate((quarterTurns * Math.PI) / 2);
  pen.fillStyle = '#fff';
  pen.beginPath();
  pen.moveTo(size, 0);
  pen.lineTo(-size / 2, size);
  pen.lineTo(-size / 2, -size);
  pen.fill();
  pen.restore();
}

function write(pen: Pen, words: string, { x, y }: Point, size: number, color: string): void {
  pen.fillStyle = color;
  pen.font = `bold ${Math.round(size)}px sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillText(words, x, y);
}
