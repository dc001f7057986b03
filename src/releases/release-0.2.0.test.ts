// The files named 0.2.0 in `testing` were written by that release (commit a604f94). They are never made again.
import { describe, expect, test } from 'vitest';
import { campaignIdOf, campaignLevel } from '../boards/campaign.js';
import { dailyOf, dateOf } from '../boards/daily.js';
import { dailyChallenge } from '../challenges/challenge.js';
import { Progress } from '../challenges/progress.js';
import { resultOf } from '../challenges/public.js';
import { bestIn, runOf, starsOn } from '../challenges/standings.js';
import { createGame, resolveRules, restoreGame } from '../engine/index.js';
import { optionsOf, readLevel } from '../formats/level.js';
import { decodeLink } from '../formats/link.js';
import { keyOfRules, unpackRecord } from '../formats/record.js';
import { readReplay, replayData, writeReplay } from '../formats/replay.js';
import { gameOf, matchRules } from '../match/index.js';
import { objectiveOf, resultOfGame, starsOf } from '../objective/index.js';
import { readLink } from '../site/blend-link.js';
import { freeChallenge, matchChallenge, noModes } from '../site/free-play-options.js';
import { importBackup, writeBackup } from '../storage/backup.js';
import { createGameStore } from '../storage/game-store.js';
import { idOfRules } from '../storage/ids.js';
import { levels } from '../storage/levels.js';
import { replays } from '../storage/replays.js';
import { dayOn } from '../storage/rewards.js';
import { bestOn } from '../storage/scores.js';
import { kinds, unreadableKeys } from '../storage/site-data.js';
import { wrap } from '../storage/store.js';
import { fakeDatabase, fakeStorage, settle, siteOn } from '../storage/testing/memory.js';
import { gameTexts, siteTexts } from '../text/index.js';
import { briefResult } from '../text/results.js';
import backup from './testing/backup-0.2.0.json';
import campaign from './testing/campaign-0.2.0.json';
import dailies from './testing/dailies-0.2.0.json';
import { fingerprint, hashOf } from './testing/fingerprint.js';
import games from './testing/games-0.2.0.json';
import links from './testing/links-0.2.0.json';
import shown from './testing/shown-0.2.0.json';
import snapshots from './testing/snapshots-0.2.0.json';
import storage from './testing/storage-0.2.0.json';

const modeState = ({ items, food, conditions }) => [items, food, conditions];

const keyFor = (options) => hashOf(keyOfRules(resolveRules(options)));

/** As 0.2.0 named it. */
function endOf(game) {
  const endingOf = ({ snakes, endReason }) =>
    snakes[0].crash ?? (['timeUp', 'stuck'].includes(endReason) ? endReason : 'won');
  const ending = game.status === 'playing' ? 'unfinished' : endingOf(game);
  return [game.status, ending, game.moves, ...game.snakes.map((snake) => snake.score)];
}

const starsIn = (game, rules, level, targets = level) =>
  starsOf(resultOfGame(game, objectiveOf(rules, level)), targets);

const text = { ...gameTexts.en, ...siteTexts.en };

const partOf = (link, name) => new URLSearchParams(link.slice(1)).get(name);

test('every game of 0.2.0 is the same on every move, with the same file, link and key', async () => {
  for (const { options, end, states, key, file, link } of games) {
    const data = await decodeLink(link);
    const { record, preset, game } = readReplay(data);
    expect({
      options,
      end: endOf(game),
      states: fingerprint(createGame({ ...options, fixes: [] }), record, modeState),
      key: keyFor({ ...options, fixes: [] }),
      file: hashOf(writeReplay(record, preset)),
      linked: JSON.stringify(replayData({ record, preset })),
    }).toEqual({ options, end, states, key, file, linked: JSON.stringify(data) });
  }
  expect(games).toHaveLength(304);
});

test('a new game with the same options is the same unless a fix marks it, and keeps its scores either way', async () => {
  const marked = new Set();
  for (const { options, states, link } of games) {
    const { record } = readReplay(await decodeLink(link));
    const rules = resolveRules(options);
    expect(idOfRules(rules)).toBe(idOfRules(record.rules));
    if (!rules.fixes) expect(fingerprint(createGame(options), record, modeState)).toBe(states);
    for (const fix of rules.fixes ?? []) marked.add(fix);
  }
  expect([...marked].sort()).toEqual(['arrowsLetGo', 'mirrorStart', 'seats']);
});

test('its crashes into what is no wall now name the thing', async () => {
  const names = { 'locked food': 'lock', 'shut exit': 'exit' };
  const labelled = games.filter(({ into }) => into);
  for (const { into, link } of labelled)
    expect(resultOf(readReplay(await decodeLink(link)).record).ending).toBe(names[into] ?? into);
  expect(new Set(labelled.map(({ into }) => into)).size).toBe(5);
});

test('every snapshot of 0.2.0 goes on as it did', () => {
  for (const { name, snapshot, moves, turns, states, end } of snapshots) {
    const game = restoreGame(snapshot);
    // The moves and the turns count from the snapshot.
    const rest = unpackRecord({ rules: snapshot.rules, moves, turns });
    const outcome = { name, states: fingerprint(game, rest, modeState), end: endOf(game) };
    expect(outcome).toEqual({ name, states, end });
  }
  expect(snapshots).toHaveLength(57);
});

describe('a link of 0.2.0', () => {
  test('to a replay opens the same game', async () => {
    for (const { link, ...wanted } of links.replays) {
      const { record, game, preset, names, skins } = readReplay(
        await decodeLink(partOf(link, 'replay')),
      );
      expect({
        key: keyFor(record.rules),
        seed: record.seed,
        preset,
        names,
        skins,
        level: campaignIdOf(record),
        end: endOf(game),
      }).toEqual(wanted);
    }
  });

  test('to a level opens the same level, which the same turns win', async () => {
    for (const { link, name, key, seed, goal, moves, turns, end, stars } of links.levels) {
      const level = readLevel(await decodeLink(partOf(link, 'level')));
      const rules = resolveRules(optionsOf(level));
      const game = gameOf(unpackRecord({ rules, seed, moves, turns }));
      expect({
        name: level.name,
        key: keyFor(rules),
        seed: level.seed,
        end: endOf(game),
        stars: starsIn(game, rules, level),
      }).toEqual({ name, key, seed, end, stars });
      const [{ kind, foods = 0, ms = 0 }] = objectiveOf(rules, level).goals;
      expect({ kind: kind.replace('exit', 'escape'), count: foods + ms / 1000 }).toEqual(goal);
    }
  });

  test('to a blend gives the same rules and seed', () => {
    for (const { query, key, seed } of links.blends) {
      const challenge = freeChallenge(readLink(new URLSearchParams(query), []));
      expect([keyFor(challenge.rules), challenge.seed ?? null], query).toEqual([key, seed]);
    }
  });

  test("to a daily brings a ghost of that date's challenge", async () => {
    for (const { link, ...wanted } of links.ghosts) {
      const date = partOf(link, 'daily');
      const { record, game } = readReplay(await decodeLink(partOf(link, 'ghost')));
      expect({
        date: dateOf(record),
        key: keyFor(record.rules),
        seed: record.seed,
        end: endOf(game),
        medal: starsIn(game, record.rules, undefined, dailyOf(date).targets),
      }).toEqual({ date, ...wanted });
    }
  });
});

test('every level of the 0.2.0 campaign is the same, and a win in it has the same stars', async () => {
  for (const { win, ...wanted } of campaign) {
    const level = campaignLevel(wanted.id);
    const { record, game } = readReplay(await decodeLink(win.link));
    const keys = Object.keys(wanted.keys).map((difficulty) => [
      difficulty,
      keyFor(matchRules({ ...optionsOf(level), difficulty })),
    ]);
    const { score } = game.snakes[0];
    expect({
      id: campaignIdOf(record),
      seed: level.seed,
      keys: Object.fromEntries(keys),
      stars: level.stars,
      starScores: level.starScores,
      rivals: level.rivals ?? [],
      win: [game.winner, game.moves, score, starsIn(game, record.rules, level)],
    }).toEqual({ ...wanted, win: [0, win.moves, win.score, win.stars] });
  }
  expect(campaign).toHaveLength(48);
});

test('every daily of 2027 is the one that 0.2.0 gave', () => {
  for (const { date, ...wanted } of dailies) {
    const { options, kind: goal, targets: limits } = dailyOf(date);
    // 0.2.0 listed them from bronze up, with a number for bronze in a sprint that nothing used.
    const targets = [...(limits.starScores ?? [...limits.stars, wanted.targets[0]])].reverse();
    const food = createGame(options).food.map(({ x, y }) => [x, y]);
    expect({ date, key: keyFor(options), seed: options.seed, food, goal, targets }).toEqual({
      date,
      ...wanted,
    });
  }
  expect(dailies).toHaveLength(365);
});

function oldBrowser() {
  const database = fakeDatabase();
  for (const [key, text] of Object.entries(storage.indexedDB)) database.items.set(key, text);
  return [fakeStorage(storage.localStorage), database];
}

/** By key, from both stores. */
const oldEntries = Object.fromEntries(
  Object.entries({ ...storage.localStorage, ...storage.indexedDB })
    .filter(([key]) => key !== 'snake-arcade.device')
    .map(([key, text]) => [key.replace('snake-arcade:', ''), JSON.parse(text)]),
);

async function imported(text) {
  const store = await siteOn();
  expect(await importBackup(store, text)).toEqual({ isSaved: true, skipped: [] });
  return store;
}

const ways = {
  'in the browser': () => siteOn(...oldBrowser()),
  'in the browser, on the second visit': async () => {
    const places = oldBrowser();
    await siteOn(...places);
    return siteOn(...places);
  },
  'from its backup': () => imported(JSON.stringify(backup)),
  'from a backup of today': async () => imported(writeBackup(await siteOn(...oldBrowser()))),
};

/** The scoreboard of a game in `shown`. */
function boardOf(store, { options, level, ownLevel, daily, difficulty }) {
  if (daily) return { rules: resolveRules(dailyOf(daily).options), name: daily };
  if (options) return { rules: resolveRules(options) };
  const content = level
    ? campaignLevel(level)
    : store.list(levels).find((kept) => kept.level.name === ownLevel).level;
  return { rules: resolveRules({ difficulty, ...optionsOf(content) }) };
}

describe.each(Object.keys(ways))('what 0.2.0 stored, %s,', (way) => {
  test('reads whole, each entry under its key', async () => {
    const store = await ways[way]();
    const read = Object.keys(oldEntries).map((key) => {
      const kind = kinds.find(({ name }) => name === oldEntries[key].kind);
      const data = store.read(kind, key);
      return [key, data && wrap(kind, data)];
    });
    expect(Object.fromEntries(read)).toEqual(oldEntries);
    expect(new Set(Object.values(oldEntries).map(({ kind }) => kind)).size).toBe(19);
    // 0.2.0 itself had set one damaged part of a backup aside.
    expect(unreadableKeys(store, true)).toEqual([expect.stringMatching(/^unreadable\//)]);
  });

  test('is found by the games that it belongs to', async () => {
    const store = await ways[way]();
    const progress = createGameStore(store);
    for (const best of shown.bests)
      expect(progress.best(boardOf(store, best)), best.what).toBe(best.score);
    for (const { what, seed, seeded, moves, score, ...game } of shown.unfinished) {
      const found = progress.findGames(boardOf(store, game), seeded ? seed : undefined);
      expect(
        found.map(({ record }) => endOf(gameOf(record))),
        what,
      ).toEqual([['playing', 'unfinished', moves, score]]);
    }
    for (const { options, seats, wins } of shown.matches) {
      const rules = matchRules({ ...options, players: seats.length });
      expect(progress.findWins({ rules, seats: seats.join(' ') })).toEqual(wins);
    }
    for (const { level, stars } of shown.stars) expect(starsOn(store, level), level).toBe(stars);
    for (const { date, score, medal } of shown.days)
      expect(dayOn(store, date)).toEqual({ date, score, medal, isOnTime: true });
    for (const { record, score } of store.list(replays))
      expect(gameOf(unpackRecord(record)).snakes[0].score).toBe(score);
  });

  /** On a desktop, with nothing chosen but the bot of its match. */
  async function progressOf() {
    const store = await ways[way]();
    const chosen = { ...noModes, preset: 'standard', difficulty: 'normal', shape: 'square' };
    const guesses = () => [matchChallenge(chosen, ['person', 'easy'])];
    const progress = new Progress(store, { guesses });
    progress.upgrade();
    await settle();
    return { store, progress };
  }

  test('can all be continued', async () => {
    const { progress } = await progressOf();
    const listed = progress.unfinished.map(({ challenge, saved, tally }) =>
      [challenge.title(text), challenge.rules.difficulty, saved?.record.moves ?? tally.wins].join(),
    );
    expect(listed.sort()).toEqual([
      '4. Tide pools,easy,60',
      'Classic · Normal,normal,30',
      'Daily 2027-01-12,normal,50',
      'Standard · Normal · 12×20,normal,40',
      'Standard · Normal,normal,50',
      'Versus · Standard · Normal,normal,1,2',
      '钥匙和地雷,normal,25',
    ]);
  });

  test('has every score listed, by its name wherever anything tells that', async () => {
    const { store, progress } = await progressOf();
    const { scored, unnamed } = progress.scores;
    for (const { what, board, score, hasNoReplay, level, ownLevel, daily } of shown.bests) {
      const found = scored.find(({ scoreboards }) => scoreboards.has(board));
      const kind = (level && 'campaign') ?? (ownLevel && 'level') ?? (daily && 'daily') ?? 'free';
      expect([found?.challenge.source.kind, bestOn(store, board)], what).toEqual([
        hasNoReplay ? undefined : kind,
        score,
      ]);
    }
    expect(unnamed).toEqual(
      shown.bests.filter((best) => best.hasNoReplay).map(({ board }) => board),
    );
    const titles = scored.map(({ challenge }) => challenge.source.level);
    expect(titles).toEqual(expect.arrayContaining(shown.stars.map(({ level }) => level)));
    const bestOfDay = ({ date }) => briefResult(bestIn(store, dailyChallenge(date)), text);
    expect(shown.days.map(bestOfDay)).toEqual(['47', '91 moves', '15', '5/14']);
    const named = store.list(replays).map((kept) => runOf(kept).challenge.source.kind);
    expect(named.filter((kind) => kind === 'level')).toHaveLength(1);
  });
});
