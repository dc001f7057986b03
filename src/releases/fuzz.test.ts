// Our own parsers, fed with released files that have been spoilt at random.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, OptionError } from '../engine/index.js';
import { FormatError } from '../formats/errors.js';
import { decodeLink } from '../formats/link.js';
import { readReplay } from '../formats/replay.js';
import { importBackup, writeBackup } from '../storage/backup.js';
import { siteOn } from '../storage/testing/memory.js';
import version1 from '../storage/testing/version-1.json';
import games from './testing/games-0.1.0.json';

const many = { numRuns: 500 };

/** The text with up to three short stretches replaced by some of these signs. */
function spoilt(text, signs) {
  const edit = fc.tuple(
    fc.nat(text.length),
    fc.nat(3),
    fc.string({ unit: fc.constantFrom(...signs), maxLength: 3 }),
  );
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (before, [at, cut, put]) => before.slice(0, at) + put + before.slice(at + cut),
        text,
      ),
    );
}

/** Runs the property, which must be met by both outcomes: read, and refused with an error of ours. */
async function expectReadOrRefused(inputs, read) {
  const outcomes = new Set();
  const attempt = async (input) => {
    try {
      await read(input);
      outcomes.add('read');
    } catch (error) {
      if (!(error instanceof FormatError || error instanceof OptionError)) throw error;
      outcomes.add('refused');
    }
  };
  await fc.assert(fc.asyncProperty(inputs, attempt), many);
  expect(outcomes).toEqual(new Set(['read', 'refused']));
}

const { link } = games.find(({ end: [, , moves] }) => moves > 100 && moves < 400);

test('a map plays, or is refused with a reason', async () => {
  const map = '....1...\n..>..*..\n.##...1.\n........';
  await expectReadOrRefused(spoilt(map, [...'..#*><^v120x \t\n\r贪🐍']), (text) => {
    const game = createGame({ map: text.split('\n'), seed: 1 });
    for (let move = 0; move < 10; move++) game.step();
  });
});

test('turns play, or are refused with a reason', async () => {
  const replay = await decodeLink(link);
  await expectReadOrRefused(spoilt(replay.turns[0], [...'0199RDLUrx -.e']), (turns) =>
    readReplay({ ...replay, turns: [turns] }),
  );
});

test('a link opens, or is refused with a reason', async () => {
  const links = fc.oneof(spoilt(link, [...'Az09-_.%= ']), fc.constant(link));
  await expectReadOrRefused(links, async (text) => readReplay(await decodeLink(text)));
});

test('a backup of either version is imported as far as it can be, or refused with a reason', async () => {
  const old = JSON.stringify({ format: 'snake-backup/1', sections: Object.values(version1) });
  const store = await siteOn();
  await importBackup(store, old);
  const backups = [old, writeBackup(store)].map((text) => spoilt(text, [...'019-e.a#"{}[],']));
  await expectReadOrRefused(fc.oneof(...backups), async (text) => {
    const fresh = await siteOn();
    await importBackup(fresh, text);
    await importBackup(await siteOn(), writeBackup(fresh));
  });
});
