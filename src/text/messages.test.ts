import { expect, test } from 'vitest';
import { defineMode, type GameOptions } from '../engine/index.js';
import { defineLook, type ModeLook } from '../looks/look.js';
import { Match, newRecord } from '../match/index.js';
import { objectiveOf, resultOfGame, type Targets } from '../objective/index.js';
import { LocalSession } from '../session/index.js';
import { fill, gameTexts, type Language, siteTexts } from './index.js';
import { headline, modeRules } from './messages.js';
import { endingText, ownTexts } from './modes.js';

interface Setting {
  level?: Targets;
  looks?: ModeLook[];
  language?: Language;
}

function rulesOf(options: GameOptions, { level, looks = [], language = 'en' }: Setting = {}) {
  const session = new LocalSession(new Match(newRecord(options)));
  const text = { ...gameTexts[language], ...ownTexts(looks, language) };
  return modeRules(session, objectiveOf(session.rules, level), text);
}

test('a minute is Time attack, and another limit goes by its seconds', () => {
  expect(rulesOf({ timeLimitMs: 60_000 })).toEqual([
    { name: 'Time attack', hint: 'Eat all you can in one minute, with no boost or dash.' },
  ]);
  expect(rulesOf({ timeLimitMs: 75_000 })).toEqual([
    { name: '75 seconds', hint: 'Eat all you can before the time is up.' },
  ]);
});

test('a time limit that is a way to win is not listed as a mode', () => {
  expect(rulesOf({ timeLimitMs: 60_000 }, { level: {} })).toEqual([]);
  expect(rulesOf({ timeLimitMs: 60_000, goal: 10 })).toEqual([]);
});

test('a mode from outside is listed with whatever words it has', () => {
  const modes = ['lava', 'fog', 'rain'].map((name) => defineMode({ name, version: 1 }));
  const looks = [
    defineLook({
      mode: modes[0],
      text: { en: { name: 'Lava', hint: 'It burns.' }, 'zh-CN': { name: '岩浆' } },
    }),
    defineLook({ mode: modes[1], text: { en: { name: 'Fog', hint: '' } } }),
  ];
  expect(rulesOf({ modes }, { looks, language: 'zh-CN' })).toEqual([
    { name: '岩浆', hint: 'It burns.' },
    { name: 'Fog', hint: undefined },
    { name: 'rain', hint: undefined },
  ]);
});

test.each(Object.entries(siteTexts))('in %s, more news points to a page by its name', (_, text) => {
  expect(text.moreNews).toContain(text.rewards);
});

test('a cause is told in English where it is not translated, and of "it" to a watcher', () => {
  const mode = defineMode({ name: 'weather', version: 1, causes: ['lava', 'ice'] });
  const en = { causes: { lava: 'You burned', ice: { you: 'You froze', it: 'It froze' } } };
  const look = defineLook({ mode, text: { en, 'zh-CN': { causes: { lava: '烧着了' } } } });
  const told = (cause, isWatched) =>
    endingText({ ...gameTexts['zh-CN'], ...ownTexts([look], 'zh-CN', isWatched) }, cause);
  expect([told('lava'), told('ice'), told('ice', true)]).toEqual([
    '烧着了',
    'You froze',
    'It froze',
  ]);
});

test("a win by a mode's own goal names no flag", () => {
  const afterMove = (game) => game.end('goal', [game.snakes[1]]);
  const modes = [defineMode({ name: 'sudden', version: 1, afterMove })];
  const session = new LocalSession(new Match(newRecord({ players: 2, modes })));
  session.names = ['Ann', 'Bo'];
  session.stepOnce();
  const result = resultOfGame(session.game, objectiveOf(session.rules));
  expect(headline(session, result, gameTexts.en)).toBe(
    fill(gameTexts.en.winsRound, { name: 'Bo' }),
  );
});

test('a misspelt field deep in a mode or a look is refused by name', () => {
  const plain = { name: 'lava', version: 1, causes: ['burnt'] };
  const lookWith = (en) => () => defineLook({ mode: defineMode(plain), text: { en } });
  expect(() => defineMode({ ...plain, bots: { change: 'nothing' } })).toThrow('not "change"');
  const pieces = [{ sign: 'G', kind: 'geyser', solid: true }];
  expect(() => defineMode({ ...plain, pieces })).toThrow('not "solid"');
  expect(lookWith({ hnit: 'Hot.' })).toThrow('not "hnit"');
  expect(lookWith({ causes: { burnt: { yuo: 'You burned' } } })).toThrow('not "yuo"');
});
