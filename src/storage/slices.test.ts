import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { defineMode } from '../engine/index.js';
import { packRecord } from '../formats/record.js';
import { newRecord } from '../match/index.js';
import { importBackup } from './backup.js';
import { savedGames } from './saved-games.js';
import { nextTask, playInSlices } from './slices.js';
import { wrap } from './store.js';
import { storeOn } from './testing/memory.js';

// The last test's slice ends with its task.
beforeEach(() => nextTask());

const idle = (options, moves) => ({ ...newRecord({ seed: 1, peaceful: true, ...options }), moves });

/** A game whose moves each take 10 ms on a clock of the test's own. */
function slowGame(moves) {
  const seen = { moves: 0 };
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => seen.moves * 10);
  onTestFinished(() => clock.mockRestore());
  const slow = defineMode({
    name: 'slow',
    version: 1,
    afterMove(game) {
      seen.moves = game.moves;
      game.countWork(500_000);
    },
  });
  return { record: idle({ modes: [slow] }, moves), seen };
}

test('few moves that are slow are cut into slices by time, with progress', async () => {
  const shares = [];
  const { record } = slowGame(10);
  const game = await playInSlices(record, { onProgress: (share) => shares.push(share) });
  expect([game.moves, shares]).toEqual([10, [0.3, 0.7]]);
});

test('no move is made once the waiter has given up', async () => {
  const { record, seen } = slowGame(1000);
  const life = new AbortController();
  const onProgress = () => life.abort('left');
  await expect(playInSlices(record, { signal: life.signal, onProgress })).rejects.toBe('left');
  expect(seen.moves).toBeLessThan(5);
});

const saved = (record) => ({
  id: 'a',
  record: packRecord(record),
  seeded: false,
  toBeat: 0,
  at: 1,
});
const backups = {
  1: (games) => ({ sections: [{ format: 'snake-games/1', data: games }] }),
  2: (games) => ({ entries: games.map((game) => wrap(savedGames, game)) }),
};
const backupOf = (version, games) =>
  JSON.stringify({ format: `snake-backup/${version}`, ...backups[version](games) });

test.each([1, 2])(
  'a backup of version %i comes in less its game of too much work',
  async (version) => {
    // Each of its moves looks through all the foods.
    const costly = idle(
      { magnet: true, foodCount: 1000, width: 99, height: 99, edges: 'wrap' },
      5e6,
    );
    const store = storeOn();
    const { skipped } = await importBackup(
      store,
      backupOf(version, [costly, idle({}, 9)].map(saved)),
    );
    expect(skipped).toHaveLength(1);
    expect(store.list(savedGames).map(({ record }) => record.moves)).toEqual([9]);
  },
);

test.each([1, 2])(
  'a backup of version %i that is cancelled keeps nothing as unreadable',
  async (version) => {
    const store = storeOn();
    const backup = backupOf(version, [saved(idle({}, 9))]);
    const signal = AbortSignal.abort('left');
    await expect(importBackup(store, backup, undefined, { signal })).rejects.toBe('left');
    expect(store.keys()).toEqual([]);
  },
);
