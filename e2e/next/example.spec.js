// The Next.js example, in a folder outside the checkout, with the package installed from a git URL.
import { execSync, spawn } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { resolveRules } from '../../dist/package/engine.js';
import { writeReplay } from '../../dist/package/replay.js';
import { eat, expect, show, test } from '../support/fixtures.js';

test.describe.configure({ mode: 'default', timeout: 400_000 });

// Without `CI`, Next.js would quietly install whatever the example lacks.
const env = { ...process.env, CI: '1', NEXT_TELEMETRY_DISABLED: '1', FORCE_COLOR: undefined };
let [home, app, server, url] = [];
const run = (command, cwd = app) =>
  execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** A repository of the files as they are now, committed or not. */
function makeRepository(folder) {
  const filter = (path) => !/^(\.git|node_modules|dist|test-results)$/.test(path);
  cpSync('.', folder, { recursive: true, filter });
  run(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test',
    folder,
  );
  return `git+${pathToFileURL(folder)}`;
}

test.beforeAll(async () => {
  test.setTimeout(400_000);
  home = mkdtempSync(join(tmpdir(), 'snake-next-'));
  app = join(home, 'app');
  cpSync('examples/next', app, { recursive: true });
  run(
    `npm install --include=dev --no-audit --prefer-offline ${makeRepository(join(home, 'repository'))}`,
  );
  run('npm run build');
  const start = 'node_modules/next/dist/bin/next start --hostname 127.0.0.1 --port 0';
  server = spawn(process.execPath, start.split(' '), { cwd: app, env });
  let output = '';
  server.stdout.on('data', (text) => (output += text));
  await expect.poll(() => output, { timeout: 30_000 }).toContain('Ready');
  [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(output);
});

test.afterAll(() => {
  server?.kill();
  rmSync(home, { recursive: true });
});

test('the page does not jump, shows the score live, and has its server confirm it', async ({
  page,
  game,
  browser,
}) => {
  const withoutScripts = await browser.newPage({
    javaScriptEnabled: false,
    viewport: page.viewportSize(),
  });
  await withoutScripts.goto(url);
  const before = await withoutScripts.locator('output').boundingBox();
  await withoutScripts.close();
  await page.goto(url);
  await expect.poll(() => game.evaluate((element) => element.game?.width)).toBe(12);
  expect(await page.locator('output').boundingBox()).toEqual(before);
  await eat(game, 1);
  await expect(page.locator('output')).toHaveText('Score so far: 1');
  await show(page, 4000, 20);
  const score = await game.evaluate(({ game }) => game.snakes[0].score);
  await expect(page.locator('output')).toHaveText(`The server confirms a score of ${score}.`);
});

test('the route refuses other rules, a false length, and what is no replay', async ({
  request,
}) => {
  const replayOf = (options, moves) =>
    JSON.stringify({
      ...JSON.parse(
        writeReplay({
          rules: resolveRules({ width: 12, height: 12, ...options }),
          seed: 1,
          turns: [],
          moves: 0,
        }),
      ),
      moves,
    });
  for (const [data, reason] of [
    [replayOf({ points: 1000 }, 5), /not our rules/],
    [replayOf({}, 999), /the game ends after/],
    ['hello', /not valid JSON/],
    [' '.repeat(300_000), /at most 200000 bytes/],
  ]) {
    const response = await request.post(`${url}/api/games`, { data });
    expect([response.status(), (await response.json()).error]).toEqual([
      400,
      expect.stringMatching(reason),
    ]);
  }
});

test('the types are found under `moduleResolution: node` too', () => {
  const options =
    '--noEmit --strict --skipLibCheck --esModuleInterop --jsx react-jsx --target es2022 --module esnext --moduleResolution node';
  expect(run(`npx tsc ${options} app/page.tsx app/api/games/route.ts`)).toBe('');
});
