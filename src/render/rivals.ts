import { MAX_PLAYERS } from '../engine/index.js';
import { black, line, oval, polygon, stroke, white } from './shapes.js';
import type { Skin, Theme } from './theme.js';

const DARK = black(0.6);
const LIGHT = white(0.9);

/** `sign` stands for the mark in text. */
function rival(
  color: string,
  sign: string,
  mark: NonNullable<Skin['mark']>,
): Skin & { sign: string } {
  return { head: color, body: [color], shade: black(0.25), mark, sign };
}

/**
 * By player, from the second. They differ by pattern as well as by colour, and the first few are far
 * from every theme's own snake.
 */
const firstSkins = [
  rival('#2f86ee', '●', (pen) => oval(pen, DARK, 0, 0, 0.17)),
  rival('#c94fd6', '❙', (pen) => line(pen, LIGHT, 0.13, [0, -0.24, 0, 0.24])),
  rival('#f0602c', '❯', (pen) => line(pen, DARK, 0.13, [-0.12, -0.2, 0.1, 0, -0.12, 0.2])),
  rival('#7a62f0', '○', (pen) => {
    oval(pen, 'transparent', 0, 0, 0.17);
    stroke(pen, LIGHT, 0.08);
  }),
  rival('#b8a415', '▶', (pen) => polygon(pen, DARK, [-0.16, -0.2, 0.22, 0, -0.16, 0.2])),
  rival('#8c6d55', '━', (pen) => line(pen, LIGHT, 0.13, [-0.2, 0, 0.2, 0])),
  rival('#7d8b99', '╱', (pen) => line(pen, DARK, 0.13, [-0.15, 0.2, 0.15, -0.2])),
];

/** With those of the first skins they are eleven, which shares no factor with the seven patterns. So no two of a crowd have both alike. */
const colors = [...firstSkins.map(({ head }) => head), '#ff8fb8', '#38bdf0', '#f5a623', '#b0324f'];

export const rivalSkins = Array.from({ length: MAX_PLAYERS - 1 }, (_, index) => {
  const { sign, mark } = firstSkins[index % firstSkins.length];
  return rival(colors[index % colors.length], sign, mark as NonNullable<Skin['mark']>);
});

/** `undefined` for the theme's own colours. */
export const skinOf = (theme: Theme, player: number, players: number): Skin | undefined =>
  players === 1 ? theme.skin : (theme.skins?.[player] ?? rivalSkins[player - 1]);
