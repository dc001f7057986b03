import { expect, test } from 'vitest';
import { dailyChallenge } from '../../challenges/challenge.js';
import { createGame } from '../../engine/index.js';
import { foodsNeeded, resultOfGame } from '../../objective/index.js';
import { gameTexts, siteTexts } from '../../text/index.js';
import { chatLines } from './daily.js';

test('a won sprint is told to a chat in lines that begin with a capital', () => {
  const date = '2027-01-04';
  const { rules, objective } = dailyChallenge(date);
  const start = resultOfGame(createGame(rules), objective);
  const win = { ...start, ending: 'won', meals: foodsNeeded(objective), moves: 230 } as const;
  const lines = chatLines(date, win, 1, { ...gameTexts.en, ...siteTexts.en });
  expect(lines[2]).toMatch(/^A win in 230 moves/);
  expect(lines.filter((line) => /^[a-z]/.test(line))).toEqual([]);
});
