import { botFile, commandLater } from './support/command.js';
import { button, expect, option, press, test } from './support/fixtures.js';
import { botDoing, greedyBot, misbehaviour, programAddress } from './support/programs.js';

test.use({ realTime: true, viewport: { width: 1366, height: 650 } });

async function enter(page, files) {
  await page.goto('/dist/site/#workshop=league');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.locator('.drop-zone').click(),
  ]);
  await chooser.setFiles(
    Object.entries(files).map(([name, code]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(code),
    })),
  );
  await page.locator('input[type=file]').waitFor({ state: 'detached' });
}

async function play(page) {
  await button(page, 'Start the league').click();
  await page.getByText('games were played').waitFor({ timeout: 80_000 });
}

const tableOf = (page) =>
  page
    .locator('.standings tbody tr:has(th)')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].slice(1).map((cell) => cell.textContent.trim())),
    );

test('a league gives the table of `tournament`, and a broken bot costs only itself', async ({
  page,
}) => {
  const files = {
    'ann.js': greedyBot(1),
    '李雷.ts': `\uFEFFconst weight: number = 2;\n${greedyBot('weight')}`.replaceAll('\n', '\r\n'),
    'dice.js': greedyBot('(4 * Math.random())'),
    'late.js': greedyBot('weight', 'await null; const weight = 2 * Math.random();').replace(
      'next',
      'async next',
    ),
    'moody.js': greedyBot(3, "if (game.moves === 30) throw new Error('no');"),
    'loop.js': botDoing('for (;;);'),
    'broken.js': '\nexport default }',
  };
  await enter(page, files);
  await option(page, 'Games a pair', '6').click();
  await page.getByRole('spinbutton', { name: 'First seed' }).fill('41');
  await play(page);

  const bots = Object.entries(files).map(
    ([name, code]) => `${name.slice(0, -3)}=${botFile(code, name)}`,
  );
  const { stdout } = await commandLater(
    'tournament',
    ...bots,
    '--games',
    '6',
    '--seed',
    '41',
    '--timeout',
    '1',
    '--json',
  );
  const expected = JSON.parse(stdout).standings.map(
    ({ bot, rating, uncertainty, wins, draws, losses }) => [
      bot,
      rating === null ? '–' : `${Math.round(rating)} ±${Math.round(uncertainty)}`,
      ...[wins, draws, losses].map(String),
    ],
  );
  expect(await tableOf(page)).toEqual(expected);
  expect(new Set(expected.map(([, rating]) => rating)).size).toBeGreaterThan(4);
  await expect(page.locator('.trouble')).toHaveText([
    /An error lost it \d+ games\. Line 1/,
    /cannot be loaded\. Line 2/,
    /held up three games\. Line 3/,
  ]);
  await expect(page.locator('iframe')).toHaveCount(0);

  await page.reload();
  await expect.poll(() => tableOf(page)).toEqual(expected);
  await page.locator('.standings').getByRole('button', { name: 'loop' }).click();
  await button(page, 'Open its code').click();
  await expect(page.locator('.cm-line:has(.cm-lintRange-error)')).toHaveText('for (;;);');
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.locator('.standings')).toBeVisible();
});

test('what a bot keeps between games changes nothing, and neither does a stop or a reload', async ({
  page,
}) => {
  const counting = `let games = 0;\n${greedyBot(1, "if (game.moves === 0) games++; if (games > 1) return 'up';")}`;
  const slow = greedyBot(
    2,
    'for (const end = Date.now() + 100; game.moves === 0 && Date.now() < end; );',
  );
  // On many cores it would be over before it can be stopped.
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 }),
  );
  await enter(page, { 'ann.js': greedyBot(1), 'count.js': counting, 'slow.js': slow });
  await play(page);
  const table = await tableOf(page);
  const rowOf = (name) => table.find(([bot]) => bot === name).slice(1);
  expect(rowOf('count')).toEqual(rowOf('ann'));

  await button(page, 'Start the league').click();
  await button(page, 'Stop').click();
  await button(page, 'Continue').click();
  await page.reload();
  await button(page, 'Continue').click();
  await page.getByText('60 games were played').waitFor();
  expect(await tableOf(page)).toEqual(table);
});

test('a bot’s games are one stop for Tab, and the one that was watched has the focus again', async ({
  page,
}) => {
  await enter(page, { 'ann.js': greedyBot(1), 'bo.js': greedyBot(2), 'cy.js': greedyBot(3) });
  await option(page, 'Games a pair', '2').click();
  await play(page);
  const rows = page.locator('.standings th button');
  const games = page.locator('.bot-games dd button');
  await rows.first().press('Enter');
  await press(page, 'Tab', 'Tab', 'ArrowRight', 'ArrowDown');
  await expect(games.nth(3)).toBeFocused();
  await press(page, 'Enter');
  await page.getByRole('slider').waitFor();
  await page.goBack();
  await expect(games.nth(3)).toBeFocused();
  await press(page, 'ArrowUp', 'ArrowLeft', 'Tab');
  await expect(rows.nth(1)).toBeFocused();
});

test('a bot from a lesson enters the league under the name that it was shared with', async ({
  page,
}) => {
  await page.goto('/dist/site/#workshop');
  await button(page, 'Share').click();
  const link = page.getByRole('textbox', { name: 'Link' });
  const unnamed = await link.inputValue();
  await page.getByRole('dialog').getByLabel('Name').fill('小明');
  await expect(link).not.toHaveValue(unnamed);
  const named = await link.inputValue();
  await button(page, 'Close').click();
  await page.getByRole('link', { name: 'League' }).click();
  await page.getByPlaceholder('Paste links from Share').fill(named);
  await button(page, 'Add').click();
  await expect(page.locator('.entrants li')).toHaveText(['小明']);
});

test('a bot that freezes its sandbox loses that game, and no other bot is blamed', async ({
  page,
}) => {
  const [freezing] = misbehaviour['blocks outside its own loops'];
  await enter(page, {
    'ann.js': greedyBot(1),
    'ice.js': freezing.replace('Array', 'if (player === 1 && game.moves === 2) Array'),
  });
  await option(page, 'Games a pair', '2').click();
  await play(page);
  expect((await tableOf(page)).map(([bot, , wins]) => [bot, wins])).toEqual([
    ['ann', '2'],
    ['ice', '0'],
  ]);
  await expect(page.locator('.trouble')).toHaveText([
    /lost it 1 game\. The code stopped answering/,
  ]);
});

test('files and pasted links enter, each refusal says why, and the list outlasts a reload', async ({
  page,
}) => {
  await enter(page, {
    'ann.js.txt': greedyBot(1),
    'gbk.js': Buffer.from([0x2f, 0x2f, 0xc9, 0xdf]),
    'wide.js': Buffer.from(greedyBot(1), 'utf16le'),
    'snake.py': 'pass',
    'class.zip': 'PK',
    'empty.js': '\n',
    'huge.js': '/'.repeat(100_001),
    'mode.js': 'export default defineMode({})',
    '._ann.js': '\0',
  });
  await expect(page.locator('.refusals li')).toHaveText([
    /gbk.js.*UTF-8/,
    /wide.js.*UTF-8/,
    /Python/,
    /archive/,
    /empty/,
    /at most/,
    /a mode/,
  ]);

  const link = (name) => `https://example.com/${programAddress(name, greedyBot(2))}`;
  const cut = link('Cy').slice(0, -7);
  const field = page.getByRole('textbox', { name: 'Paste links from Share' });
  await field.fill(`9:41 here is mine ${link('<b>Bo')}。\nthanks!\n${cut}`);
  await button(page, 'Add').click();
  await expect(page.locator('.refusals li').last()).toHaveText(/Line 3.*cut/);
  await expect(field).toHaveValue(cut);

  const dataTransfer = await page.evaluateHandle((code) => {
    const data = new DataTransfer();
    data.items.add(new File([code], 'ann.js'));
    return data;
  }, greedyBot(3));
  await page.dispatchEvent('.results', 'drop', { dataTransfer });
  await page.getByRole('combobox').selectOption('Easy (built in)');
  await button(page, 'Enter').click();
  await expect(page.locator('.entrants li')).toHaveCount(4);
  await page.reload();
  await expect(page.locator('.entrants li')).toHaveText([
    '<b>Bo',
    'ann',
    'ann (2)',
    'Easy (built in)',
  ]);
});

test('any game can be watched, and the show leads through the final to the podium', async ({
  page,
  game,
}) => {
  await enter(page, {
    'ann.js': greedyBot(1),
    'bo.js': greedyBot(2),
    'cy.js': greedyBot(0.5),
    'di.js': botDoing(''),
  });
  await play(page);
  const table = await tableOf(page);
  await page.locator('.standings').getByRole('button', { name: 'ann' }).click();
  const won = page.locator('.bot-games .won').first();
  const [, own, other, moves] = (await won.getAttribute('title'))
    .match(/(\d+) to (\d+), in (\d+)/)
    .map(Number);
  await won.click();
  await game.locator('.board').waitFor();
  const watched = await game.evaluate((element) => {
    element.seek(1e6);
    const { moves, snakes, winner } = element.game;
    return [element.names[winner], snakes[winner].score, snakes[1 - winner].score, moves];
  });
  expect(watched).toEqual(['ann', own, other, moves]);
  await page.goBack();
  await expect.poll(() => tableOf(page)).toEqual(table);

  await button(page, 'Show on the big screen').click();
  await expect(page.getByRole('heading', { name: /Best games: 1 of/ })).toBeVisible();
  await page.waitForFunction(() => document.fullscreenElement !== null);
  const final = page.getByRole('heading', { name: 'The final' });
  while (!(await final.isVisible())) await button(page, 'Next').click();
  expect((await page.locator('.corner b').allInnerTexts()).sort()).toEqual(
    [table[0][0], table[1][0]].sort(),
  );
  await game.evaluate((element) => Object.assign(element, { pace: 64 }) && undefined);
  await expect(page.locator('.podium b')).toHaveText(
    table.slice(0, 3).map(([bot]) => bot),
    { timeout: 30_000 },
  );
  await page.keyboard.press('Escape');
  await expect(page.locator('.standings')).toBeVisible();
});

test('a league can be stopped, and ends when its page is left', async ({ page }) => {
  const slow = (weight) =>
    greedyBot(weight, 'for (const end = Date.now() + 5; Date.now() < end; );');
  await enter(page, { 'ann.js': slow(1), 'bo.js': slow(2), 'cy.js': slow(3) });
  await button(page, 'Start the league').click();
  await button(page, 'Stop').click();
  await expect(page.getByText('so this table is not final')).toBeVisible();
  await button(page, 'Start the league').click();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.locator('iframe')).toHaveCount(0);
});
