import { deflateSync } from 'node:zlib';
import { resolveRules } from 'snake-arcade';
import { embed, expect, phone, stateOf, test, visit } from './support/fixtures.js';

const options = { peaceful: true, flying: true, foodCount: 1000, width: 100, height: 100 };
/** Just within the limit on work, which takes many seconds. */
const slowRecord = { seed: 1, moves: 90_000, rules: resolveRules(options), turns: [''] };
const slowReplay = { format: 'snake-replay/1', ...slowRecord };
const hash = `#replay=${deflateSync(JSON.stringify(slowReplay)).toString('base64url')}e`;

const savedGame = (record) => ({
  format: 'snake-entry/1',
  kind: 'game',
  data: { id: 'slow', record, seeded: false, toBeat: 0, at: 1 },
});

async function giveFile(page, menu, name, content) {
  await visit(page);
  const word = (key) => page.locator('snake-site').evaluate(({ text }, key) => text[key], key);
  await page.getByRole('button', { name: await word('menu'), exact: true }).tap();
  await page
    .getByRole('dialog')
    .getByText(await word(menu), { exact: true })
    .tap();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: await word(name), exact: true }).tap();
  const buffer = Buffer.from(JSON.stringify(content));
  await (await chooser).setFiles({ name: 'a.json', mimeType: 'application/json', buffer });
}

const doors = {
  'a link': (page) => page.goto(`/dist/site/${hash}`),
  'a file': (page) => giveFile(page, 'levels', 'openFile', slowReplay),
  'a ghost': async (page) => {
    await visit(page);
    await page.evaluate(
      (data) => history.pushState({ data, isRace: true }, '', '#here=1'),
      slowReplay,
    );
    await page.reload();
  },
  'a backup': (page) =>
    giveFile(page, 'settings', 'import', {
      format: 'snake-backup/2',
      entries: [savedGame(slowRecord)],
    }),
};

for (const [locale, viewport, opening, cancel, cancelled] of [
  ['en', { width: 568, height: 320 }, 'Opening…', 'Cancel', /Cancelled|was stopped/],
  ['zh-CN', { width: 320, height: 568 }, '正在打开…', '取消', /已取消|已停止/],
]) {
  test.describe(`in ${locale}`, () => {
    test.use({ ...phone, locale, viewport });

    for (const [name, open] of Object.entries(doors)) {
      test(`${name} that is slow shows its progress, and stops on Cancel`, async ({ page }) => {
        await open(page);
        const dialog = page.getByRole('dialog', { name: opening });
        await expect(dialog.getByRole('progressbar')).toHaveAttribute('value', /^0\./);
        await expect(dialog).toBeInViewport({ ratio: 1 });
        await dialog.getByRole('button', { name: cancel }).tap();
        await expect(page.getByRole('alert')).toHaveText(cancelled);
        expect(new URL(page.url()).hash).toBe('');
      });
    }
  });
}

test('a slow replay stops on Back', async ({ page }) => {
  const dialog = page.getByRole('dialog', { name: 'Opening…' });
  await visit(page);
  await page.evaluate((hash) => location.assign(hash), hash);
  await expect(dialog).toBeVisible();
  await page.goBack();
  await expect(dialog).toHaveCount(0);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a slow saved game shows its progress, outlasts keys and Cancel, and comes back whole', async ({
  page,
  game,
}) => {
  const script = `<script type="module">
    document.querySelector('snake-game').options = ${JSON.stringify(options)};
  </script>`;
  const open = () => embed(page, `<snake-game autofocus storage-key="k"></snake-game>${script}`);
  /** Stores the game as if it had gone on for so many moves, and opens it. */
  const openAt = async (moves) => {
    await page.evaluate((moves) => {
      const key = Object.keys(localStorage).find((key) => key.startsWith('k:game/'));
      const entry = JSON.parse(localStorage[key]);
      entry.data.record.moves = moves;
      localStorage[key] = JSON.stringify(entry);
    }, moves);
    await open();
  };
  await open();
  await game.evaluate(async (element) => {
    element.start();
    await window.show(1000);
    element.pause();
  });
  await openAt(slowRecord.moves);
  await expect(game.getByRole('progressbar')).toHaveAttribute('value', /^0\.0*[1-9]/);
  await page.keyboard.press('ArrowUp');
  expect((await stateOf(game)).phase).toBe('ready');
  await game.getByRole('button', { name: 'Cancel' }).click();
  await expect(game.locator('.go')).toHaveText('Play');
  await openAt(1000);
  await expect.poll(() => stateOf(game)).toMatchObject({ phase: 'paused', moves: 1000 });
});

test("a script after the element's own hears its first ready and error", async ({ page }) => {
  const script = `window.heard = [];
    for (const type of ['error', 'ready'])
      document.querySelector('snake-game').addEventListener('snake-' + type, () => heard.push(type));`;
  await embed(
    page,
    `<snake-game preset="none"></snake-game><script type="module">${script}</script>`,
  );
  expect(await page.evaluate(() => window.heard)).toEqual(['error', 'ready']);
});
