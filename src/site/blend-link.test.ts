import { expect, test } from 'vitest';
import { gameTexts, type Language, siteTexts } from '../text/index.js';
import { type BadParameter, readLink } from './blend-link.js';
import type { Texts } from './context.js';
import { badLinkMessage } from './errors.js';

function complaintAbout(query: string, language: Language = 'en'): string {
  const bad: BadParameter[] = [];
  readLink(new URLSearchParams(query), bad);
  return badLinkMessage(bad)({ ...gameTexts[language], ...siteTexts[language] } as Texts);
}

test('modes that clash are both named', () => {
  expect(complaintAbout('modes=maze,crates')).toBe(
    'Crates cannot be played with Maze, so this link’s game has no Crates.',
  );
  expect(complaintAbout('modes=crates,MAZE', 'zh-CN')).toContain('“迷宫”不能和“推箱子”一起玩');
});

test('one bad value is named once, with the choices unless they would fill a phone', () => {
  expect(complaintAbout('modes=lava,lava')).toMatch(/left out: modes “lava”\.$/);
  expect(complaintAbout('size=0x0')).toMatch(/“0x0”, which does not exist. Choose from/);
});

test('several bad values are all named', () => {
  expect(complaintAbout('modes=maze,crates,lava&size=3x3&seed=x')).toBe(
    'These parts of the link cannot be used, and are left out: Crates (not together with Maze), modes “lava”, size “3x3”, seed “x”.',
  );
});

test('a flood of bad values is cut short, and the rest is counted', () => {
  const words = Array.from({ length: 100 }, (_, index) => `x${index}`);
  expect(complaintAbout(`modes=${words}`)).toMatch(/modes “x11”, and 88 more\.$/);
});
