import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { serveFolder } from '../scripts/server.js';
import { eat, expect, press, show, stateOf, test } from './support/fixtures.js';
import { samples } from './support/samples.js';
import { build } from './support/vite.js';

// One worker, in order: they share a folder outside the checkout.
test.describe.configure({ mode: 'default', timeout: 300_000 });

const INSTALL = 'npm install --no-audit --no-fund --prefer-offline';
let home;
const run = (command, cwd = home) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
const node = (...args) =>
  spawnSync(process.execPath, args, {
    cwd: home,
    env: { ...process.env, FORCE_COLOR: undefined },
    encoding: 'utf8',
  });
const command = 'node_modules/snake-arcade/dist/package/cli.js';

function writeSamples(language) {
  const found = samples(language);
  for (const { name, code } of found) writeFileSync(join(home, name), code);
  expect(found.length).toBeGreaterThan(0);
  return found.map(({ name }) => name);
}

test.beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), 'snake-consumer-'));
  // From a copy, since packing builds again, and other tests are reading `dist`.
  const source = join(home, 'source');
  const { scripts: _, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
  cpSync('dist', join(source, 'dist'), { recursive: true });
  writeFileSync(join(source, 'package.json'), JSON.stringify(manifest));
  writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
  run(`${INSTALL} ./${run('npm pack --silent ./source').trim()}`);
  cpSync('e2e/consumer', home, { recursive: true });
});

test.afterAll(() => rmSync(home, { recursive: true }));

test('with no React or Vue, each other entry imports on a server, and the docs’ scripts run', () => {
  const imports = ['/element', '/canvas']
    .map((entry) => `await import('snake-arcade${entry}');`)
    .join('');
  expect(node('--input-type=module', '-e', imports)).toMatchObject({ status: 0, stderr: '' });
  expect(run('npm ls --all --parseable')).not.toMatch(/node_modules.(react|vue)/);
  for (const name of writeSamples('js'))
    expect(node(name), name).toMatchObject({ status: 0, stderr: '' });
});

test('an install is at most 15 packages', () => {
  // The first line is the folder itself.
  expect(run('npm ls --all --parseable').trim().split('\n').length - 1).toBeLessThanOrEqual(15);
});

test('the command serves the whole game on loopback, and names a port that is taken', async ({
  page,
  game,
}) => {
  expect(run('npx --no-install snake-arcade --help')).toMatch(/--port.*--host/s);
  const server = spawn(process.execPath, [command, '--port', '0'], { cwd: home });
  try {
    const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(
      (await once(server.stdout, 'data'))[0],
    );
    await page.goto(`${url}?preset=garden`);
    // Only the garden, which loads on demand, has this.
    await expect(game.locator('.backdrop:not([hidden])')).toBeAttached();
    await press(page, 'Space');
    expect((await stateOf(game)).phase).toBe('running');
    expect(node(command, '--port', port)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`port ${port} is already in use`),
    });
    expect(node(command, '--port', 'x').stderr).toContain('whole number from 0 to 65535');
  } finally {
    server.kill();
  }
});

test('the command plays the docs’ Python bot', () => {
  test.skip(spawnSync('python3', ['--version']).status !== 0, 'This machine has no Python.');
  const { code } = samples('python').find(({ code }) => code.startsWith('def next_move'));
  writeFileSync(join(home, 'mine.py'), code);
  const { stdout } = node(command, 'bench', '--bot', 'mine.py', '--games', '1', '--json');
  expect(JSON.parse(stdout)).toMatchObject({ faults: [], lost: 1 });
});

test('the docs’ pages play, from a copy of the jsdelivr folder', async ({ page, game }) => {
  const { jsdelivr } = JSON.parse(
    readFileSync(join(home, 'node_modules/snake-arcade/package.json'), 'utf8'),
  );
  cpSync(join(home, 'node_modules/snake-arcade', jsdelivr, '..'), join(home, 'embed'), {
    recursive: true,
  });
  const server = await serveFolder(home);
  const complaints = [];
  page.on(
    'console',
    (message) => message.text().startsWith('<snake-game>') && complaints.push(message.text()),
  );
  for (const name of writeSamples('html')) {
    await page.goto(`${server.url}/${name}`, { waitUntil: 'networkidle' });
    await game.evaluate((element) => element.start() ?? window.show(0));
    // Several snakes wait for a countdown.
    if (await game.evaluate((element) => element.game.snakes.length > 1)) await show(page, 2150);
    expect([name, (await stateOf(game)).moves, complaints]).toEqual([name, 1, []]);
  }
  server.close();
});

for (const version of [18, 19]) {
  test(`React ${version} and Vue: types, server rendering, hydration and re-renders`, async ({
    page,
    game,
  }) => {
    const react = ['react', 'react-dom', '@types/react', '@types/react-dom'].map(
      (name) => `${name}@${version}`,
    );
    run(`${INSTALL} ${react.join(' ')} vue@3`);
    const files = [...writeSamples('ts'), ...writeSamples('tsx'), 'wrong-types.tsx'];
    const options = '--noEmit --strict --jsx react-jsx --module nodenext --target es2022'.split(
      ' ',
    );
    expect(
      node(join(process.cwd(), 'node_modules/typescript/bin/tsc'), ...options, ...files),
    ).toMatchObject({ status: 0, stdout: '' });

    mkdirSync(join(home, 'out'), { recursive: true });
    const input = ['client.js', ...writeSamples('vue')].map((name) => join(home, name));
    await build({
      root: home,
      configFile: false,
      logLevel: 'error',
      plugins: [vue()],
      // Only development builds run Strict Mode's double effects, and warn of a bad hydration.
      define: { 'process.env.NODE_ENV': '"development"' },
      build: { outDir: 'out', rolldownOptions: { input, output: { entryFileNames: '[name].js' } } },
    });
    expect(node('server.js')).toMatchObject({ status: 0, stderr: '' });

    const server = await serveFolder(join(home, 'out'));
    const warnings = [];
    page.on(
      'console',
      (message) =>
        /warning|error/.test(message.type()) &&
        !/404/.test(message.text()) &&
        warnings.push(message.text()),
    );
    for (const name of ['react', 'vue']) {
      await page.route(
        '**/client.js',
        (route) => route.fulfill({ contentType: 'text/javascript' }),
        { times: 1 },
      );
      await page.goto(`${server.url}/${name}.html`);
      const roomBeforeScript = await game.evaluate((element) => element.offsetHeight);
      await page.reload();
      await expect.poll(async () => (await stateOf(game)).width).toBe(12);
      expect((await game.boundingBox()).height).toBe(roomBeforeScript);
      for (const eaten of ['1', '2', '3']) {
        await eat(game, 1);
        await expect(page.locator('output')).toHaveText(eaten);
      }
      await expect(page.getByText('3 eaten')).toBeVisible();
      expect(await stateOf(game)).toMatchObject({ phase: 'running', score: 3 });
      expect(await page.evaluate(() => window.viaRef.matches('snake-game#game.wide'))).toBe(true);
    }
    server.close();
    expect(warnings).toEqual([]);
  });
}
