import { colord } from 'colord';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { standard } from '../render/index.js';
import { matchingColors } from './matching-colors.js';

const color = fc.nat(0xffffff).map((number) => `#${number.toString(16).padStart(6, '0')}`);
const withChosen = (chosen, theme = standard.palette, isPlain = true) =>
  matchingColors({ ...theme, ...chosen }, new Set(Object.keys(chosen)), isPlain);

test('any one or two brand colours are kept, and give a legible look on a light or a dark page', () => {
  const themes = fc.constantFrom(standard.palette, { ...standard.palette, ...standard.dark });
  const brands = fc.oneof(
    fc.record({ body: color }),
    fc.record({ board: color }),
    fc.record({ body: color, board: color }),
  );
  fc.assert(
    fc.property(themes, brands, (theme, chosen) => {
      const colors = withChosen(chosen, theme);
      const contrast = (one, other) => colord(colors[one]).contrast(colors[other]);
      expect(colors).toMatchObject({ ...chosen, head: colors.body });
      expect(
        Math.min(contrast('ink', 'panel'), contrast('accent', 'panel')),
      ).toBeGreaterThanOrEqual(4.5);
      expect(contrast('wall', 'board')).toBeGreaterThanOrEqual(3);
      expect(contrast('food', 'board')).toBeGreaterThanOrEqual(2);
      expect(contrast('grid', 'board')).toBeLessThan(1.25);
      if (!chosen.body || !chosen.board)
        expect(contrast('body', 'board')).toBeGreaterThanOrEqual(2);
    }),
    { numRuns: 300 },
  );
});

test('a snake’s colour leaves a board that has a look of its own', () => {
  const { board, wall } = standard.palette;
  expect(withChosen({ body: '#6d28d9' }, standard.palette, false)).toMatchObject({
    board,
    wall,
    best: '#6d28d9',
  });
});

test('such a board gives way to a snake that it would hide', () => {
  const { board } = withChosen(
    { body: '#0a2540' },
    { ...standard.palette, board: '#16171b' },
    false,
  );
  expect(colord(board).contrast('#0a2540')).toBeGreaterThan(3);
});

test('a snake’s colour that is too pale for a button leaves that to the board’s', () => {
  expect(withChosen({ body: '#ffdb00', board: '#0058a3' }).accent).toBe('#0058a3');
});
