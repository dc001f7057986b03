import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import { afterAll, expect, test } from 'vitest';
import { nameSchema } from '../../src/online/protocol.js';
import { NameFilter, parseWords } from './names.js';

const folder = mkdtempSync(join(tmpdir(), 'snake-names-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('rude names and those of bots are refused, however they are spelled, and real ones are not', () => {
  const filter = new NameFilter(folder);
  const refused = [
    'fuck',
    'F.U.C.K',
    'sh1thead',
    'ｂｉｔｃｈ',
    '傻 逼',
    'Bot 3',
    'bot3',
    'Hard bot',
    'B0t 3',
    'B\u043et 3',
    '电脑 2',
    'Player 1',
  ];
  const allowed = [
    '',
    'Ann',
    'Cassandra',
    'Scunthorpe',
    'Josh Italy',
    'Robot',
    'Botan',
    '小蛇',
    '曹操',
    '🐍',
  ];
  expect([...refused, ...allowed].filter((name) => filter.allows(name))).toEqual(allowed);
});

test('the operator blocks words and allows names, and a list that cannot be read leaves the last in force', async () => {
  const filter = new NameFilter(folder);
  writeFileSync(filter.file, '\ufeff# Deutsch\r\nArschloch\r\n\r\n+Dick Bruna\r\n笨蛋，🖕');
  await filter.load();
  writeFileSync(filter.file, Uint8Array.of(0xb1, 0xbf, 0xb5, 0xb0));
  await expect(filter.load()).rejects.toThrow('not UTF-8');
  const names = ['ARSCH-loch', '大笨蛋', 'a🖕', 'Deutsch', 'Dick Bruna'];
  expect(names.filter((name) => filter.allows(name))).toEqual(['Deutsch', 'Dick Bruna']);
  expect(() => parseWords(Buffer.from('word', 'utf16le'))).toThrow('not UTF-8');
});

test('a name that shows nothing is none, and an emoji keeps its joiners', () => {
  const typed = ['\u200b', '\u3164\u2800', '\u200d\ufe0f', 'A\u200bnn', '👩‍👧'];
  expect(typed.map((name) => v.parse(nameSchema, name))).toEqual(['', '', '', 'Ann', '👩‍👧']);
});
